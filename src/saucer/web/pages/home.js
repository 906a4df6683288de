/** The home page: first what a child comes for, and the tools folded away at the end. */

/** @import { Shortcut } from "../game-types.js" */
/** @import { Page } from "../types.js" */

import { alien, STARTING_FACES } from "../art/aliens.js";
import { missionsPicture, puzzlesPicture } from "../art/home.js";
import { guide, icon } from "../art/icons.js";
import { logo } from "../art/logo.js";
import { ask } from "../core/announce.js";
import { button, linkButton, orShowRefusal } from "../core/controls.js";
import { art, fill, h, redraw } from "../core/dom.js";
import { say } from "../core/i18n.js";
import {
  allPlayers,
  currentPlayerIfAny,
  makeCurrent,
  nameOf,
  onPlayersChange,
} from "../core/players.js";
import { unreachable } from "../core/refused.js";
import { readStored } from "../core/storage.js";
import { gameNames, infoOf, loadCover, partsOf } from "../games.js";
import { tally } from "../missions/stars.js";
import { SERVED } from "../net/transport.js";
import { editPlayer, pencil, playerButton } from "../players/buttons.js";
import { MyGames } from "../room/my-games.js";
import { openLesson } from "../room/open.js";
import { codeForm } from "./join.js";

/** A grown-up who comes back from a tool finds the others still unfolded. */
let toolsOpen = false;

/** @type {Page} */
export default async function (main) {
  const boxes = await Promise.all(gameNames().map(box));
  const offline = SERVED ? "" : await (await import("../offline/home-strip.js")).offlineStrip();
  const { unfinished, finished } = new MyGames();
  const players = h("div", { class: "who", role: "group", "aria-label": say("app.setup.who") });
  const earned = h("span");
  function drawPlayers() {
    redraw(players, playerButtons());
    fill(earned, tally(currentPlayerIfAny()));
  }
  drawPlayers();
  main.append(
    h(
      "div",
      { class: "home-top" },
      h("h1", { class: "logo" }, art(logo()), h("span", { class: "visually-hidden" }, "Saucer")),
      players,
    ),
    unfinished,
    h(
      "div",
      { class: "activities" },
      h(
        "div",
        { class: "posters" },
        poster("#/missions", missionsPicture(), say("app.home-page.missions"), earned),
        poster("#/puzzles", puzzlesPicture(), say("app.home-page.puzzles")),
      ),
      h("div", { class: "boxes" }, boxes),
    ),
    SERVED
      ? h("section", { class: "panel join-strip" }, h("h2", say("app.join.title")), codeForm())
      : "",
    finished,
    offline,
    tools(),
  );
  let greeted = greet(main);
  return onPlayersChange(() => {
    drawPlayers();
    if (currentPlayerIfAny()?.id !== greeted) greeted = greet(main);
  });
}

/**
 * Returns the ID of the player who was greeted, if there is one.
 * @param {HTMLElement} main
 */
function greet(main) {
  const player = currentPlayerIfAny();
  const point = [...main.querySelectorAll(".first-player, .activities .button.primary")];
  ask("", { spoken: say("voice.home", { name: player && nameOf(player) }), point });
  return player?.id;
}

/** A tap chooses a player. A tap on the one who is playing opens their editor. */
function playerButtons() {
  const current = currentPlayerIfAny();
  const add = async () => {
    const player = await editPlayer(null);
    if (player) makeCurrent(player);
  };
  if (!current) {
    const faces = STARTING_FACES.slice(0, 3).map((face) => art(alien(face)));
    return button([faces, h("span", say("app.players.pick"))], add, { kind: "quiet first-player" });
  }
  const buttons = allPlayers().map((player) => {
    if (player.id !== current.id)
      return playerButton(player, () => makeCurrent(player), { "aria-pressed": false });
    const chosen = playerButton(player, () => editPlayer(player), {
      "aria-pressed": true,
      "aria-haspopup": "dialog",
      title: say("app.players.change-name", { name: nameOf(player) }),
    });
    chosen.append(pencil());
    return chosen;
  });
  const label = say("app.players.add");
  const named = { "aria-label": label, title: label, "data-key": "add" };
  return [...buttons, button(null, add, { icon: "plus", kind: "quiet add-player", ...named })];
}

/** @type {(href: string, picture: string, title: string, badge?: Element) => HTMLElement} */
const poster = (href, picture, title, badge) =>
  h(
    "a",
    { class: "poster panel", href },
    h("span", { class: "cover" }, art(picture)),
    h("span", { class: "button primary" }, art(icon("play")), title),
    badge,
  );

/** @param {string} game */
async function box(game) {
  const title = `${game}-title`;
  const [lesson] = infoOf(game).lessons;
  const about = { "aria-describedby": title };
  return h(
    "section",
    { class: "game-box panel", "aria-labelledby": title },
    h(
      "a",
      { class: "cover", href: `#/new/${game}`, tabindex: -1, "aria-hidden": true },
      art(await loadCover(game)),
    ),
    h("h2", { id: title }, say(`${game}.name`)),
    h("p", say(`${game}.blurb`)),
    h(
      "div",
      { class: "box-buttons" },
      linkButton(say("app.home-page.play"), `#/new/${game}`, {
        kind: "primary",
        icon: "play",
        ...about,
      }),
      lesson &&
        button([art(guide()), say("app.home-page.learn")], () => openLesson(game, lesson), {
          kind: "learn",
          ...about,
        }),
    ),
  );
}

function tools() {
  /** @type {Shortcut[]} */
  const others = [
    { href: "#/progress", icon: "chart", label: "app.home-page.progress", order: 1 },
    { href: "#/players", icon: "person", label: "app.players.title", order: 2 },
    { href: "#/print", icon: "print", label: "app.home-page.print", order: 50 },
    ...(SERVED ? [{ href: "#/class", icon: "class", label: "teacher.title", order: 80 }] : []),
    { href: "#/replay", icon: "open", label: "app.replay.open", order: 90 },
    ...gameNames().flatMap((game) => partsOf(game).shortcuts ?? []),
  ];
  others.sort((a, b) => a.order - b.order);
  /** @type {(href: string, glyph: Shortcut["icon"], text: string) => HTMLElement} */
  const tile = (href, glyph, text) => h("li", h("a", { href }, art(icon(glyph)), text));
  const title = say("app.home-page.grown-ups");
  const fold = h(
    "details",
    { class: "grown-ups", open: toolsOpen },
    h("summary", title),
    h(
      "nav",
      { "aria-label": title },
      h(
        "ul",
        { class: "shortcuts" },
        others.map(({ href, icon: glyph, label }) => tile(href, glyph, say(label))),
        gameNames().map((game) =>
          tile(
            `#/rules/${game}`,
            "rules",
            say("app.home-page.rules", { game: say(`${game}.name`) }),
          ),
        ),
      ),
    ),
  );
  fold.addEventListener("toggle", () => {
    toolsOpen = fold.open;
    if (!SERVED || !readStored("owner", "")) return;
    orShowRefusal(async () => {
      const { addOwnerPanel } = await import("../frame/owner-panel.js").catch(unreachable);
      await addOwnerPanel(fold);
    });
  });
  return h(
    "div",
    fold,
    !SERVED && h("p", { class: "credit" }, say("app.home-page.no-server")),
    h("p", { class: "credit muted" }, say("app.home-page.credit")),
  );
}
