/** @import { Shortcut } from "../game-types.js" */
/** @import { Page } from "../types.js" */

import { guide, icon } from "../art/icons.js";
import { logo } from "../art/logo.js";
import { button, linkButton } from "../core/controls.js";
import { art, h, loadStylesheet } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { gameNames, infoOf, loadCover, partsOf } from "../games.js";
import { SERVED } from "../net/transport.js";
import { MyGames } from "../room/my-games.js";
import { knownNames } from "../room/names.js";
import { openRoom } from "../room/open.js";
import { codeForm } from "./join.js";

/** @type {Page} */
export default async function (main) {
  const [boxes] = await Promise.all([
    Promise.all(gameNames().map(box)),
    loadStylesheet(new URL("home.css", import.meta.url)),
  ]);
  const { unfinished, finished } = new MyGames();
  main.append(
    h("h1", { class: "logo" }, art(logo()), h("span", { class: "visually-hidden" }, "Saucer")),
    unfinished,
    h("div", { class: "boxes" }, boxes),
    SERVED
      ? h("section", { class: "panel join-strip" }, h("h2", say("app.join.title")), codeForm())
      : h("p", { class: "panel" }, say("app.home-page.no-server")),
    finished,
    shortcuts(),
    h("p", { class: "credit muted" }, say("app.home-page.credit")),
  );
}

/** @param {string} game */
async function box(game) {
  const title = `${game}-title`;
  const name = knownNames()[0] ?? say("app.cadet");
  const [lesson] = infoOf(game).lessons;
  const learn = () => openRoom({ game, lesson, seats: [{ kind: "person", name }] });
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
        kind: "primary big",
        icon: "play",
        ...about,
      }),
      lesson &&
        button([art(guide()), say("app.home-page.learn")], learn, { kind: "learn", ...about }),
    ),
  );
}

function shortcuts() {
  /** @type {Shortcut[]} */
  const others = [
    { href: "#/print", icon: "print", label: "app.home-page.print", order: 50 },
    ...(SERVED ? [{ href: "#/class", icon: "class", label: "app.class.title", order: 80 }] : []),
    { href: "#/replay", icon: "open", label: "app.replay.open", order: 90 },
    ...gameNames().flatMap((game) => partsOf(game).shortcuts ?? []),
  ];
  others.sort((a, b) => a.order - b.order);
  /** @type {(href: string, glyph: Shortcut["icon"], text: string) => HTMLElement} */
  const tile = (href, glyph, text) => h("li", h("a", { href }, art(icon(glyph)), text));
  return h(
    "nav",
    { "aria-labelledby": "extras-title" },
    h("h2", { id: "extras-title" }, say("app.home-page.more")),
    h(
      "ul",
      { class: "shortcuts" },
      gameNames().map((game) =>
        tile(`#/rules/${game}`, "rules", say("app.home-page.rules", { game: say(`${game}.name`) })),
      ),
      others.map(({ href, icon: glyph, label }) => tile(href, glyph, say(label))),
    ),
  );
}
