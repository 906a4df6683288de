/** Acts out a showdown while its cards still lie in the centre. */

import { say } from "../../../../web/core/i18n.js";
import { animate, pause } from "../../../../web/core/motion.js";
import { playSound } from "../../../../web/sound/player.js";
/** @import { Stage } from "./stage.js" */
/** @import { Showdown } from "../types.js" */
import { SOUNDS } from "../sounds.js";
import { parity } from "../widgets/cards.js";
import { acting, SHUDDER } from "../widgets/motion.js";
import { seemsAt, spotOf } from "./overlay.js";
import { markOf } from "./story.js";

const GLANCE_MS = 750;
const READING_MS = 1100;
const SURPRISE_MS = 2600;

/**
 * @param {Stage} stage
 * @param {Showdown} showdown
 */
export async function actOut(stage, showdown) {
  const { result, why, eaten, showing, numbers, surprise } = showdown;
  for (const seat of eaten) {
    await gobble(stage, showing.indexOf(`${parity(numbers[seat] ?? 0)}-eater`), seat);
  }
  if (why === "inedible") await recoil(stage, showdown, say("hotshots.shout.yuck"));
  if (why === "uneaten") await recoil(stage, showdown, say("hotshots.shout.cannot"));
  if (why === "germ-proof") await recoil(stage, showdown, say("hotshots.shout.medicine"));
  for (const [seat, slot] of stage.slots.entries()) slot.mark(markOf(showdown, seat));
  if (result === "germ") await sicken(stage, showdown);
  if (result === "war") {
    playSound(SOUNDS.war);
    stage.overlay.shout(say("hotshots.shout.war"), stage.centre, "cry");
  }
  await pause(surprise ? SURPRISE_MS : why === "highest" ? GLANCE_MS : READING_MS);
}

/**
 * @param {Stage} stage
 * @param {number} eater
 * @param {number} victim
 */
async function gobble({ slots }, eater, victim) {
  const [mouth, meal] = [slots[eater].face, slots[victim].face];
  const [home, table] = [spotOf(mouth), spotOf(meal)];
  const beside = { ...table, x: table.x + Math.sign(home.x - table.x) * table.width * 0.55 };
  const lunge = {
    transform: [
      seemsAt(home, home),
      ...[1.25, 1.1, 1.35, 1.15].map((scale) => seemsAt(home, beside, scale)),
      seemsAt(home, home),
    ],
    offset: [0, 0.25, 0.42, 0.6, 0.78, 1],
  };
  const shrink = {
    transform: [1, 1, 0, 0].map((scale) => seemsAt(table, scale ? table : beside, scale)),
    offset: [0, 0.3, 0.72, 1],
  };
  playSound(SOUNDS.gobble);
  await acting(mouth, [
    animate(mouth, lunge, { duration: 950, easing: "ease-in-out" }),
    animate(meal, shrink, { duration: 950 }),
  ]);
  slots[victim].mark("eaten");
}

/**
 * Each Eater or Germ lunges at the winner, and backs off.
 * @param {Stage} stage
 * @param {Showdown} showdown
 * @param {string} cry
 */
async function recoil({ slots, overlay }, { seats, showing, numbers, why }, cry) {
  const winner = slots[seats[0]].face;
  const foils = slots.filter((_, seat) =>
    why === "germ-proof" ? showing[seat] === "germ" : showing[seat] && numbers[seat] === null,
  );
  const tries = foils.map(async ({ face }) => {
    const [home, goal] = [spotOf(face), spotOf(winner)];
    const near = { ...home, x: goal.x + Math.sign(home.x - goal.x) * goal.width * 0.8 };
    const transform = [home, near, home].map((spot) =>
      seemsAt(home, spot, spot === near ? 1.15 : 1),
    );
    await acting(face, [animate(face, { transform }, { duration: 550, easing: "ease-in-out" })]);
    animate(face, SHUDDER, { duration: 450 });
  });
  await Promise.all(tries);
  playSound(SOUNDS.pop);
  overlay.shout(cry, why === "germ-proof" ? winner : foils[0].face);
}

/**
 * @param {Stage} stage
 * @param {Showdown} showdown
 */
function sicken({ slots }, { seats, showing }) {
  playSound(SOUNDS.germ);
  const shudders = seats.map((seat) => animate(slots[seat].face, SHUDDER, { duration: 700 }));
  return acting(slots[showing.indexOf("germ")].face, shudders);
}
