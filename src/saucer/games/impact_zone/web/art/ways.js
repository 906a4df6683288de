// The set-up page's pictures of the two ways to play.

import {
  at,
  backdrop,
  ball,
  inner,
  LIME,
  line,
  MINT,
  outlined,
  oval,
  PAPER,
  patch,
  SAND,
  SUN,
  shape,
  slab,
  sparkle,
  times,
} from "../../../../web/art/pen.js";
import { desert, ufoPiece } from "./desert.js";
import { scannerDevice } from "./scanner.js";
import { saucer } from "./ufo.js";
import { cactus, coyote, rattlesnake } from "./wildlife.js";

const [ACROSS, DOWN, STEP] = [4, 3, 60];
const QUESTION = "M-9-8C-9-22 11-21 10-9 9-1 0-2 0 6M0 16v.1";
const DIGITS = [oval(0, 0, 7, 11), "M-6-6 2-11V11", "M-7-6C-6-15 14-12 3 1L-7 11H8"];

/** @type {(zone: number, ...parts: string[]) => string} Zones count from 0, in rows of four. */
const on = (zone, ...parts) =>
  at([150 + STEP * (zone % ACROSS), 40 + STEP * Math.floor(zone / ACROSS)], ...parts);

/** @type {(colourOf: (zone: number) => string, ...parts: string[]) => string} */
const board = (colourOf, ...parts) =>
  backdrop(
    "cover-art",
    "0 0 480 200",
    at([0, 0, 0.4], desert()),
    outlined(
      3.5,
      times(ACROSS * DOWN, (zone) => on(zone, shape(slab(-27, -27, 54, 54, 11), colourOf(zone)))),
    ),
    ...parts,
  );

const marker = () => at([0, -2, 0.27], outlined(10, cactus()));

/** @param {number} count */
const reading = (count) =>
  outlined(3.5, ball(0, 0, 21, count ? SUN : PAPER)) + line(DIGITS[count], 5);

const piece = () => at([0, 0, 0.72, -8], at([-120, -135], inner(ufoPiece("piece-6", "gold"))));

/** @type {Record<string, () => string>} */
export const pictures = {
  // Any zone may hold a piece, a snake or nothing.
  classic: () =>
    board(
      (zone) => (zone === 5 ? "#fff3a8" : SAND),
      ...[0, 7, 9].map((zone) => on(zone, marker())),
      ...[2, 4, 10].map((zone) => on(zone, line(QUESTION, 6, "#a9643a"))),
      on(11, at([0, -2, 0.3], outlined(9, rattlesnake()))),
      on(5, piece(), sparkle(-30, -28, 12, PAPER), sparkle(34, 22, 9, PAPER)),
      at([58, 138, 0.56], coyote()),
      at([424, 104, 0.42, 10], saucer("gold")),
    ),
  // The numbers are true of pieces in the zones 6 and 11.
  scanner: () =>
    board(
      (zone) => ([6, 11].includes(zone) ? LIME : SAND),
      at(
        [240, 100],
        patch("M0 0 96-84A128 128 0 0 1 126 22z", MINT, 0.45),
        line(oval(0, 0, 50) + oval(0, 0, 90) + oval(0, 0, 128), 3, MINT),
        line("M0 0 126 22", 5, MINT),
      ),
      ...Object.entries({ 0: 0, 8: 0, 1: 1, 9: 1, 3: 1, 10: 2 }).map(([zone, count]) =>
        on(Number(zone), reading(count)),
      ),
      on(6, piece()),
      on(11, line(QUESTION, 6)),
      at([60, 128, 0.56], scannerDevice()),
      at([424, 104, 0.42, 10], saucer("gold")),
    ),
};
