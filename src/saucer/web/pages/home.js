/** @import { Page } from "../types.js" */
import { cover, logo } from "../art/covers.js";
import { guide, icon } from "../art/icons.js";
import { button, linkButton } from "../core/controls.js";
import { art, h, sheet } from "../core/dom.js";
import { say } from "../core/words.js";
import { GAMES } from "../room/games.js";
import { myGames } from "../room/mine.js";
import { knownNames } from "../room/names.js";
import { openRoom } from "../room/open.js";
import { SERVED } from "../wire.js";
import { codeForm } from "./join.js";

/** @type {Page} */
export default async function (main) {
  await sheet(new URL("home.css", import.meta.url));
  const { unfinished, finished } = myGames();
  main.append(
    h("h1", { class: "logo" }, art(logo()), h("span", { class: "visually-hidden" }, "Saucer")),
    unfinished,
    h("div", { class: "boxes" }, GAMES.map(box)),
    SERVED
      ? h("section", { class: "panel join-strip" }, h("h2", say("app.join.title")), codeForm())
      : h("p", { class: "panel" }, say("app.home-page.no-server")),
    finished,
    extras(),
    h("p", { class: "credit muted" }, say("app.home-page.credit")),
  );
}

/** @param {string} game */
function box(game) {
  const title = `${game}-title`;
  const name = knownNames()[0] ?? say("app.cadet");
  const learn = () => openRoom({ game, lesson: "first", seats: [{ kind: "person", name }] });
  const about = { "aria-describedby": title };
  return h(
    "section",
    { class: "game-box panel", "aria-labelledby": title },
    h(
      "a",
      { class: "cover", href: `#/new/${game}`, tabindex: -1, "aria-hidden": true },
      art(cover(game)),
    ),
    h("h2", { id: title }, say(`${game}.name`)),
    h("p", say(`${game}.blurb`)),
    h(
      "div",
      { class: "box-buttons" },
      linkButton(say("app.home-page.play"), `#/new/${game}`, {
        kind: "primary big",
        icon: "play",
        ...about,
      }),
      button([art(guide()), say("app.home-page.learn")], learn, { kind: "learn", ...about }),
    ),
  );
}

function extras() {
  /** @type {(href: string, name: Parameters<typeof icon>[0], label: string) => HTMLElement} */
  const tile = (href, name, label) => h("li", h("a", { href }, art(icon(name)), label));
  return h(
    "nav",
    { "aria-labelledby": "extras-title" },
    h("h2", { id: "extras-title" }, say("app.home-page.more")),
    h(
      "ul",
      { class: "shortcuts" },
      GAMES.map((game) =>
        tile(`#/rules/${game}`, "rules", say("app.home-page.rules", { game: say(`${game}.name`) })),
      ),
      tile("#/referee", "referee", say("app.home-page.referee")),
      tile("#/soundboard", "soundboard", say("app.home-page.soundboard")),
      tile("#/print", "print", say("app.home-page.print")),
      tile("#/deck", "deck", say("app.home-page.deck")),
      SERVED && tile("#/class", "class", say("app.class.title")),
      tile("#/replay", "open", say("app.replay.open")),
    ),
  );
}
