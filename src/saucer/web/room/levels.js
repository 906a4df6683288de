/** The robots as a ladder that can be read without words. */

import { robot } from "../art/icons.js";
import { at, outlined, picture, SUN, shape, times } from "../art/pen.js";
import { art, h } from "../core/dom.js";
import { say } from "../core/i18n.js";

const LADDER = ["gentle", "easy", "hard"];
const BOLT = "M-2-13-9 3h7l-3 10L9-4H2l5-9z";

/** @param {number} count */
const bolts = (count) =>
  picture(
    "bolts-art",
    "-36 -14 72 28",
    times(count, (nth) => at([20 * nth - 10 * (count - 1), 0], outlined(2, shape(BOLT, SUN)))),
  );

/** @param {string} level One of a game's own is not on the ladder, and has no bolts. */
export const levelLabel = (level) => [
  h(
    "span",
    { class: "rung", "data-level": level },
    art(robot(level)),
    art(bolts(LADDER.indexOf(level) + 1)),
  ),
  say("app.level", { level }),
];
