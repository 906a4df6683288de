/** For grown-ups: what each child has learned, and what is next. */

/** @import { Player } from "../core/players.js" */
/** @import { Standing } from "../learning/history.js" */
/** @import { Page } from "../types.js" */
import { alien } from "../art/aliens.js";
import { icon } from "../art/icons.js";
import { linkButton, toggle } from "../core/controls.js";
import { art, h, loadStylesheet } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { allPlayers, nameOf, setWants, wants } from "../core/players.js";
import { hasOutgrown, KEEP_CUES } from "../learning/cues.js";
import { growthOf, planetPicture } from "../learning/garden.js";
import { ANSWERS_KEPT, historyOf, SKILLS, standingsOf } from "../learning/history.js";
import { missionsSummary } from "../missions/progress.js";
import { isolated } from "../widgets/players.js";

const STAGES = 3;

/** @type {Page} */
export default async function (main) {
  const [reports] = await Promise.all([
    Promise.all(allPlayers().map(report)),
    loadStylesheet(new URL("progress.css", import.meta.url)),
  ]);
  const start = linkButton(say("app.home-page.puzzles"), "#/puzzles", { icon: "play" });
  const nobody = h("div", { class: "panel" }, h("p", say("learning.progress.nobody")), start);
  main.append(
    h("h1", say("app.home-page.progress")),
    h(
      "div",
      { class: "stack" },
      reports.length > 0 ? reports : nobody,
      h("p", { class: "well muted" }, say("learning.progress.how")),
    ),
  );
}

/** @param {Player} player */
async function report(player) {
  const [standings, missions] = await Promise.all([standingsOf(player), missionsSummary(player)]);
  const name = isolated(nameOf(player));
  const history = historyOf(player);
  const facts = { name, outgrown: hasOutgrown(player, "colour") };
  return h(
    "section",
    { class: "panel child-report stack", "aria-label": name },
    h(
      "header",
      art(alien(player.face)),
      h("div", h("h2", name), h("p", say("learning.progress.missions", missions))),
    ),
    h(
      "ul",
      { class: "skill-reports" },
      SKILLS.map((skill) => skillReport(skill, standings[skill], history[skill])),
    ),
    toggle(
      `${player.id}-cues`,
      say("learning.progress.keep", facts),
      say("learning.progress.keep-detail", facts),
      wants(player, KEEP_CUES),
      (on) => setWants(player, KEEP_CUES, on),
    ),
  );
}

/** @type {(skill: string, standing: Standing, answers: [number, number][]) => HTMLElement} */
function skillReport(skill, standing, answers) {
  const { learned, enough, helped } = standing;
  const facts = { ...standing, skill };
  const stages = Array.from({ length: STAGES }, (_, nth) =>
    h("i", nth < learned && art(icon("check"))),
  );
  const meter = {
    class: "stages",
    role: "img",
    "aria-label": say("learning.progress.stages", facts),
  };
  const tally = [
    say(
      answers.length < ANSWERS_KEPT ? "learning.progress.all" : "learning.progress.latest",
      facts,
    ),
    helped > 0 ? say("learning.progress.helped", facts) : "",
  ];
  /** @type {(label: string, text: string) => HTMLElement[]} */
  const row = (label, text) => [h("dt", say(label)), h("dd", text)];
  const shown = enough ? "learning.progress.learned" : "learning.progress.too-few";
  return h(
    "li",
    { class: "well", "data-skill": skill },
    h(
      "header",
      h("span", { class: "cover" }, art(planetPicture(skill, growthOf(answers)))),
      h("div", h("h3", say("learning.progress.skill", facts)), h("span", meter, stages)),
    ),
    h(
      "dl",
      row("learning.progress.learned-label", say(shown, facts)),
      row("learning.progress.next-label", say("learning.progress.next", facts)),
      row("learning.progress.home-label", say("learning.progress.home", facts)),
    ),
    answers.length > 0 && h("p", { class: "muted" }, tally.join(" ")),
  );
}
