/** Choosing how to play, and who. The default is the current player against the gentlest bot. */

/** @import { Page } from "../types.js" */
import { ask } from "../core/announce.js";
import { form, submitButton } from "../core/controls.js";
import { art, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { showNotice } from "../core/notice.js";
import { isInstalled, loadCover, loadSetup, loadTable, loadWayPictures } from "../games.js";
import { Lineup } from "../room/lineup.js";
import { openLesson, openRoom } from "../room/open.js";
import { OptionsForm } from "../room/options.js";

/** @type {Page} */
export default async function (main, game, way) {
  if (!isInstalled(game)) return showNotice(main, say("app.lost.title"), say("app.lost.text"));
  const [setup, cover, pictures] = await Promise.all([
    loadSetup(game),
    loadCover(game),
    loadWayPictures(game),
  ]);
  // Fetched while the player chooses, so that the game is there the moment it starts.
  Promise.allSettled([loadTable(game)]);
  const options = new OptionsForm(game, setup, way);
  const lineup = new Lineup(game, (occupants) => options.draw(occupants));

  async function start() {
    await openRoom({ game, options: options.options, seats: lineup.seats() }, () => lineup.keep());
    options.keep();
  }

  const startButton = submitButton(say("app.setup.start"), { icon: "play", kind: "primary big" });
  main.append(
    h(
      "header",
      { class: "setup-title" },
      h("div", { class: "cover" }, art(cover)),
      h("h1", say(`${game}.name`)),
    ),
    form(
      start,
      { class: "stack" },
      options.ways(pictures, (lesson) => openLesson(game, lesson, lineup.learner())),
      h("h2", { class: "visually-hidden" }, say("app.setup.who")),
      lineup.element,
      h("div", { class: "panel stack setup-options" }, options.controls),
      h("div", { class: "setup-start" }, startButton),
    ),
  );
  ask("", { spoken: say("voice.setup", { game: say(`${game}.name`) }), point: startButton });
}
