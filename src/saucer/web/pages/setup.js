/** Choosing who plays, and how. Left as it comes, it is one person against an easy bot. */

/** @import { Page } from "../types.js" */
import { cover } from "../art/covers.js";
import { icon } from "../art/icons.js";
import { form } from "../core/controls.js";
import { art, fill, h, sheet } from "../core/dom.js";
import { showNotice } from "../core/notice.js";
import { say } from "../core/words.js";
import { GAMES, loadSetup, loadTable } from "../room/games.js";
import { Lineup } from "../room/lineup.js";
import { openRoom } from "../room/open.js";
import { keepOptions, moreOptions, offeredOptions } from "../room/options.js";

/** @type {Page} */
export default async function (main, game) {
  if (!GAMES.includes(game)) return showNotice(main, say("app.lost.title"), say("app.lost.text"));
  const [setup] = await Promise.all([
    loadSetup(game),
    sheet(new URL("setup.css", import.meta.url)),
  ]);
  // Fetched while the player chooses, so that the game is there the moment it starts.
  Promise.allSettled([import("./room.js"), loadTable(game)]);
  const options = offeredOptions(game, setup);
  const mainOptions = h("div", { class: "main-options" });
  const lineup = new Lineup(game, setup, (names) => fill(mainOptions, setup.main(options, names)));

  async function start() {
    await openRoom({ game, options, seats: lineup.seats() });
    lineup.keep();
    keepOptions(game, options);
  }

  const startButton = h(
    "button",
    { class: "button primary big" },
    art(icon("play")),
    say("app.setup.start"),
  );
  main.append(
    h(
      "header",
      { class: "setup-title" },
      h("div", { class: "cover" }, art(cover(game))),
      h("div", h("h1", say(`${game}.name`)), h("p", say("app.setup.who"))),
    ),
    form(
      start,
      { class: "stack" },
      lineup.element,
      h("div", { class: "panel stack" }, mainOptions, moreOptions(setup, options)),
      h("div", { class: "setup-start" }, startButton),
    ),
  );
}
