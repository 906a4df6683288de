/** Choosing who plays, and how. The default is one person against an easy bot. */

/** @import { Page } from "../types.js" */
import { icon } from "../art/icons.js";
import { form } from "../core/controls.js";
import { art, fill, h, loadStylesheet } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { showNotice } from "../core/notice.js";
import { isInstalled, loadCover, loadSetup, loadTable } from "../games.js";
import { Lineup } from "../room/lineup.js";
import { openRoom } from "../room/open.js";
import { keepOptions, moreOptions, offeredOptions } from "../room/options.js";

/** @type {Page} */
export default async function (main, game) {
  if (!isInstalled(game)) return showNotice(main, say("app.lost.title"), say("app.lost.text"));
  const [setup, cover] = await Promise.all([
    loadSetup(game),
    loadCover(game),
    loadStylesheet(new URL("setup.css", import.meta.url)),
  ]);
  // Fetched while the player chooses, so that the game is there the moment it starts.
  Promise.allSettled([import("./room.js"), loadTable(game)]);
  const options = offeredOptions(game, setup);
  const mainOptions = h("div", { class: "main-options" });
  const lineup = new Lineup(game, (names) => fill(mainOptions, setup.main(options, names)));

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
      h("div", { class: "cover" }, art(cover)),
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
