// The pictures of the plain questions. A dot's colour is set by the style sheet.

import { cheeks, eyes, grin } from "../art/faces.js";
import {
  at,
  ball,
  dots,
  INK,
  LILAC,
  LIME,
  line,
  ORANGE,
  outlined,
  oval,
  PAPER,
  PINK,
  part,
  patch,
  picture,
  polar,
  SKY,
  SUN,
  shape,
  slab,
  sparkle,
  star,
  times,
  tube,
  WHITE,
} from "../art/pen.js";

/** From one dot to the next. */
export const PITCH = 44;

/** A dot with a face, round the origin. */
export const dot = (colour = LIME) =>
  part("dot-body", outlined(3, ball(0, 0, 17, colour))) +
  part("dot-face", dots(INK, [-6, -3, 2.6], [6, -3, 2.6]), line("M-5 5q5 5 10 0", 2.5));

/** A place in a ten-frame. It is square, so that nobody counts it as a dot. @param {string} colour */
export const cell = (colour) => patch(slab(-20.5, -20.5, 41, 41, 7), colour);

/** What holds a pair of dots, one above the other, round the origin. */
export const pod = () => outlined(3, shape(slab(-20.5, -42, 41, 84, 20.5), PAPER));

/** The empty place beside a dot that is left over. */
export const gap = (colour = LILAC, radius = 15) =>
  `<path d="${oval(0, 0, radius)}" stroke="${colour}" stroke-width="3" stroke-dasharray="4 7"/>`;

/** @type {(colour: string) => string} */
const pair = (colour) => pod() + at([0, -20], dot(colour)) + at([0, 20], dot(colour));

/** Pairs with one dot left over, or pairs alone, round the origin. @param {string} parity */
export const parityEmblem = (parity, gapColour = INK) =>
  parity === "odd"
    ? at([-46, 0], pair(ORANGE)) +
      pair(ORANGE) +
      at([48, -22], gap(gapColour)) +
      at([48, 20], outlined(3, shape(star(11, 26, 20), SUN)), dot(ORANGE))
    : times(3, (i) => at([46 * i - 46, 0], pair(SKY)));

/** @type {typeof parityEmblem} */
export const parityPicture = (parity, gapColour) =>
  picture("parity-art", "-78 -50 156 100", parityEmblem(parity, gapColour));

/** What a number stands on: as on the cards, odd is orange and spiky, and even is blue and round. */
export const badge = () =>
  picture(
    "number-art",
    "-55 -55 110 110",
    outlined(
      4,
      part("plain", shape(slab(-44, -44, 88, 88, 22), PAPER)),
      part("odd", shape(star(11, 52, 41), ORANGE)),
      part("even", ball(0, 0, 46, SKY)),
    ),
  );

/** A round alien, 100 across. @param {string} colour */
export const blob = (colour) =>
  ball(0, 0, 48, colour) + outlined(4, eyes(17, -10, 13)) + cheeks(31, 12, 7) + grin(0, 12, 14);

const ARROW = "M0 32V-30M-20-10 0-32 20-10";

/** A big alien with an arrow up, or a tiny one with an arrow down. @param {string} kind */
export const sizePicture = (kind) =>
  picture(
    "size-art",
    "-92 -55 184 110",
    kind === "biggest"
      ? at([-32, 0], blob(LIME)) + at([58, 0], tube(ARROW, 10, SUN, 4))
      : at([-32, 0], gap(LILAC, 46)) +
          at([-32, 27, 0.38], outlined(8, blob(LIME))) +
          at([58, 0, 1, 180], tube(ARROW, 10, SUN, 4)),
  );

/** Sparks that fly round the guide. */
export const cheer = () =>
  picture(
    "cheer-art",
    "-60 -60 120 120",
    times(7, (i) => {
      const [x, y] = polar(58, 51 * i + 25)
        .split(" ")
        .map(Number);
      return sparkle(x, y, i % 2 ? 8 : 12, [SUN, WHITE, PINK][i % 3]);
    }),
  );
