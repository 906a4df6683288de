// Each skill has a planet, on which a plant grows.

import { cheeks, eyes, grin } from "../art/faces.js";
import {
  at,
  backdrop,
  ball,
  dots,
  fluff,
  GREEN,
  INK,
  LILAC,
  LIME,
  line,
  MINT,
  ORANGE,
  outlined,
  oval,
  PAPER,
  PINK,
  PURPLE,
  part,
  patch,
  SAND,
  SKY,
  SUN,
  shape,
  slab,
  stars,
  times,
  tube,
  WHITE,
} from "../art/pen.js";
import { blob, dot, parityEmblem } from "./art.js";
import { SCORES, TOP_LEVEL } from "./history.js";

const ANSWERS_A_FLOWER = 5;
/** Where the small flowers stand, in the order in which they come. */
const FLOWER_BEDS = [226, 164, 24, 128, 58, 96];

/** @typedef {{leaves: number, flowers: number}} Growth */

/**
 * A leaf for each level up to the highest that was right unaided, and flowers for practising.
 * @type {(answers: [level: number, score: number][]) => Growth}
 */
export const growthOf = (answers) => ({
  leaves: Math.max(0, ...answers.map(([level, score]) => (score === SCORES.right ? level : 0))),
  flowers: Math.min(Math.floor(answers.length / ANSWERS_A_FLOWER), FLOWER_BEDS.length),
});

/** @type {(x: number, y: number, scale: number, colour: string) => string} */
const alien = (x, y, scale, colour) => at([x, y, scale], outlined(3.5 / scale, blob(colour)));

const zones = () =>
  outlined(
    3,
    times(6, (i) => shape(slab(36 * (i % 3) - 54, 36 * Math.floor(i / 3) - 36, 34, 34, 7), SAND)),
  );

const magnifier = () =>
  tube("M22 22 44 44", 8, PURPLE, 3.5) +
  outlined(4, ball(0, 0, 31, SUN), ball(0, 0, 24, PAPER)) +
  line("M-8-7C-8-19 10-18 9-7 8-1 0-1 0 5M0 14v.1", 6);

/** @type {Record<string, {sky: string, ground: string, emblem: () => string}>} */
const PLANETS = {
  comparing: {
    sky: "#14587a",
    ground: MINT,
    emblem: () => alien(-16, 4, 0.92, LIME) + alien(50, 31, 0.38, PINK),
  },
  "odd-even": {
    sky: "#4a2fa8",
    ground: LILAC,
    emblem: () => at([0, 4, 0.95], parityEmblem("odd", LILAC)),
  },
  adding: {
    sky: "#7a2159",
    ground: PINK,
    emblem: () =>
      at([-46, -16], dot()) +
      at([-46, 22], dot()) +
      tube("M-14 3H14M0-11V17", 7, SUN, 3.5) +
      at([46, 3], dot(PINK)),
  },
  deducing: {
    sky: "#1f4796",
    ground: ORANGE,
    emblem: () => at([-4, 8], zones()) + at([14, -4], magnifier()),
  },
};

const LEAF = "M0 0Q6-17 27-13Q22 5 0 0z";

/** Stands on the origin, and blooms at the top level. @param {number} leaves */
function plant(leaves) {
  const top = -14 - 9 * leaves;
  const head =
    leaves === TOP_LEVEL
      ? shape(fluff(9, 19, 7), PINK) +
        ball(0, 0, 15, SUN) +
        outlined(1.5, eyes(5.5, -3, 4.5)) +
        cheeks(10, 4, 2.5) +
        grin(0, 4, 4.5)
      : at([0, 0, 0.5 + 0.03 * leaves], dot(SUN));
  const leaf = (/** @type {number} */ nth) =>
    `<g transform="translate(0 ${-4 - 8.5 * nth}) scale(${nth % 2 ? -1 : 1} 1)">${shape(LEAF, LIME)}</g>`;
  return outlined(
    3,
    times(leaves, leaf),
    tube(`M0 4V${top}`, 4, GREEN, 2.5),
    at([0, top - 4], head),
  );
}

/** @param {number} nth */
const flower = (nth) =>
  at(
    [FLOWER_BEDS[nth], 156 + 5 * (nth % 2)],
    line("M0 0V9", 3),
    outlined(2, shape(fluff(5, 5.5, 3.5), [WHITE, SUN, SKY][nth % 3])),
    dots(INK, [0, 0, 2.2]),
  );

/** @type {(skill: string, growth: Growth) => string} */
export function planetPicture(skill, { leaves, flowers }) {
  const { sky, ground, emblem } = PLANETS[skill];
  return backdrop(
    "planet-art",
    "0 0 250 180",
    patch("M0 0H250V180H0z", sky),
    stars(18, 250, 130),
    outlined(4, shape(oval(125, 230, 230, 94), ground)),
    at([84, 82], emblem()),
    at([198, 150], part("plant", plant(leaves))),
    times(flowers, flower),
  );
}
