/** Choosing what everyone does. */

/** @import { Child } from "../core/dom.js" */
/** @import { Journey } from "../missions/progress.js" */
/** @import { Json } from "../types.js" */
/** @import { TeacherClient } from "./client.js" */
import { icon } from "../art/icons.js";
import { choices, form, submitButton, toggle } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { art, fill, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { readStored, writeStored } from "../core/storage.js";
import { isInstalled, levelsOf, wayOf, waysOf } from "../games.js";
import { SKILLS } from "../learning/history.js";
import { journeyOf, titleOf } from "../missions/progress.js";
import { levelLabel } from "../room/levels.js";
import { gamePicker } from "./game-picker.js";

const ICONS = { game: "play", mission: "star", practice: "hint", check: "check", wait: "clock" };
const USUAL_SKILL = "odd-even";

/**
 * @typedef {object} Plan One kind of activity, while it is being set up.
 * @property {Child} [controls]
 * @property {() => Json} [fields] For the request.
 * @property {() => void} [keep] Remembers the choices for next time.
 */

/** @param {Json} activity */
export function describeActivity({ kind, game, options, mission, skills }) {
  if (kind === "game" && isInstalled(game)) {
    const way = wayOf(game, options);
    const name = say(`${game}.name`);
    return way && way !== waysOf(game)[0] ? `${name}: ${say(way.label)}` : name;
  }
  const [owner, name] = mission?.split("/") ?? [];
  const detail = isInstalled(owner)
    ? say(`${owner}.mission.title`, { mission: name })
    : skills?.length === 1 && say("learning.progress.skill", { skill: skills[0] });
  return [say("teacher.activity.kind", { kind }), detail].filter(Boolean).join(": ");
}

/** @param {TeacherClient} client */
export async function openActivities(client) {
  const after = client.state.activity.number;
  const [game, journey] = await Promise.all([gamePlan(), journeyOf(null)]);
  /** @type {Record<string, Plan>} */
  const plans = {
    game,
    mission: missionPlan(journey),
    practice: practicePlan(),
    check: {},
    wait: {},
  };
  const details = h("div", { class: "stack" });
  let chosen = "game";

  /** @param {string} kind */
  function choose(kind) {
    chosen = kind;
    fill(details, h("p", say("teacher.activity.about", { kind })), plans[kind].controls);
  }

  async function start() {
    const { fields, keep } = plans[chosen];
    await client.ask("activity", { activity: { kind: chosen, ...fields?.() }, after });
    keep?.();
    dialog.close();
  }

  /** @type {[string, Child][]} */
  const kinds = Object.entries(ICONS).map(([kind, glyph]) => [
    kind,
    [art(icon(glyph)), say("teacher.activity.kind", { kind })],
  ]);
  choose(chosen);
  const dialog = openDialog(
    say("teacher.activity.choose"),
    form(
      start,
      { class: "stack" },
      choices("kind", say("teacher.activity.what"), kinds, chosen, choose),
      details,
      h(
        "div",
        { class: "row answers dialog-foot" },
        submitButton(say("teacher.activity.start"), { icon: "play", kind: "primary" }),
      ),
    ),
  );
  dialog.classList.add("wide");
}

/** @returns {Promise<Plan>} */
async function gamePlan() {
  const robots = h("div");
  const picker = await gamePicker(offerRobots, readStored("class-game", ""));
  let robot = "";

  function offerRobots() {
    const levels = levelsOf(picker.game);
    if (!levels.includes(robot)) robot = levels[0] ?? "random";
    /** @type {[string, Child][]} */
    const ladder = levels.map((level) => [level, levelLabel(level)]);
    fill(
      robots,
      ladder.length > 1 &&
        choices("robot", say("teacher.activity.robot"), ladder, robot, (level) => {
          robot = level;
        }),
    );
  }

  offerRobots();
  return {
    controls: [h("div", { class: "class-plan" }, picker.games), picker.settings, robots],
    fields: () => ({ game: picker.game, options: picker.options(), robot }),
    keep() {
      picker.form.keep();
      writeStored("class-game", picker.game);
    },
  };
}

/** @type {(journey: Journey) => Plan} */
function missionPlan({ worlds }) {
  let mission = worlds[0]?.missions[0].id;
  const controls = worlds.map(({ game, name, missions }) =>
    choices(
      "mission",
      `${say(`${game}.mission.world`, { world: name })} (${say(`${game}.name`)})`,
      missions.map((stop) => [stop.id, titleOf(stop)]),
      mission,
      (id) => {
        mission = id;
      },
    ),
  );
  return { controls, fields: () => ({ mission }) };
}

/** @returns {Plan} */
function practicePlan() {
  const skills = new Set([USUAL_SKILL]);
  const chips = SKILLS.map((skill) =>
    toggle(skill, say("learning.progress.skill", { skill }), "", skills.has(skill), (on) => {
      if (on) skills.add(skill);
      else skills.delete(skill);
      const problem = skills.size > 0 ? "" : say("teacher.activity.no-skill");
      chips[0].querySelector("input")?.setCustomValidity(problem);
    }),
  );
  const legend = h("legend", say("teacher.activity.skills"));
  return {
    controls: h("fieldset", legend, h("div", { class: "choices" }, chips)),
    fields: () => ({ skills: [...skills] }),
  };
}
