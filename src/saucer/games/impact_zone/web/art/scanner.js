// The pictures of the scanner. The parts are centred on the origin, and about 200 units across.

import {
  at,
  ball,
  dots,
  gleam,
  INK,
  LIME,
  line,
  MINT,
  ORANGE,
  outlined,
  oval,
  PAPER,
  part,
  patch,
  pick,
  picture,
  polar,
  RED,
  SAND,
  SKY,
  SUN,
  shape,
  slab,
  times,
  tube,
} from "../../../../web/art/pen.js";
import { middleOf, saucerPiece } from "./ufo.js";
import { cactus } from "./wildlife.js";

const SQUARE = "-104 -104 208 208";
const GLASS = "#0f3f4a";

/** Each digit's strokes, and the colour that it has on the board. */
const DIGITS = {
  0: [oval(0, 0, 13, 21), "#b9aee0"],
  1: ["M-10-11 3-21V21", SKY],
  2: ["M-13-11C-10-27 16-24 13-7 11 3-6 10-13 21H14", LIME],
};

/** @type {(radius: number, from: number, to: number) => string} */
const wedge = (radius, from, to) =>
  `M0 0L${polar(radius, from)}A${radius} ${radius} 0 0 1 ${polar(radius, to)}z`;

/** The scanner: a round screen with a beam and two blips, and an aerial. */
export const scannerDevice = () =>
  tube("M38-52 56-84", 5, PAPER) +
  ball(58, -87, 11, RED) +
  line("M78-96q8 11 2 23M38-99q-7 6-7 15", 5, SUN) +
  shape(slab(-70, -60, 140, 158, 34), ORANGE) +
  gleam("M-58-24q0-24 24-25") +
  at(
    [0, 6],
    ball(0, 0, 54, GLASS),
    line(`${oval(0, 0, 34)}${oval(0, 0, 15)}M-50 0H50M0-50V50`, 2, "#2c8a86"),
    part(
      "beam",
      times(3, (i) => patch(wedge(51, -20 + 24 * i, 52), MINT, 0.28)),
      line(`M0 0L${polar(49, 52)}`, 4, MINT),
    ),
    dots(SUN, [14, -31, 7], [-25, 21, 6]),
    dots(PAPER, [0, 0, 4]),
  ) +
  outlined(4, ball(-34, 78, 8, LIME), ball(34, 78, 8, SKY), line("M-12 78H12", 7));

/**
 * The round sign that shows a number.
 * @param {number} count From 0 to 2.
 */
export function reading(count) {
  const [strokes, colour] = pick(DIGITS, count);
  return ball(0, 0, 40, colour) + line(strokes, 11, INK);
}

/**
 * A cactus that shows a number.
 * @param {0 | 1 | 2} count
 */
const scannedCactus = (count) => at([-18, -4, 0.95], cactus()) + at([42, 40, 1.3], reading(count));

/** @type {(piece: string) => string} */
export function loosePiece(piece) {
  const [x, y] = middleOf(piece);
  return at([-x, -y], saucerPiece(piece, "gold"));
}

/** Nine zones. Two of them hold a piece, so the one in the middle shows 2. */
function scannedZones() {
  /** @type {Record<number, string>} */
  const pieces = { 2: "piece-2", 3: "module" };
  const zone = (/** @type {number} */ i) => {
    const [x, y] = [((i % 3) - 1) * 63, (Math.floor(i / 3) - 1) * 63];
    const fill = i === 4 ? "#5a3060" : pieces[i] ? "#8a78d8" : SAND;
    const piece = pieces[i] ? at([0, 0, 0.48], loosePiece(pieces[i])) : "";
    return at([x, y], outlined(3, shape(slab(-29, -29, 58, 58, 16), fill)), piece);
  };
  return (
    shape(slab(-100, -100, 200, 200, 24), "#87506a") +
    line(slab(-97, -97, 194, 194, 21), 5, MINT) +
    times(9, zone) +
    at([0, 0, 0.36], scannedCactus(2))
  );
}

export const scanner = () => picture("scanner-art", SQUARE, outlined(6, scannerDevice()));

export const scanExample = () => picture("scanner-art", SQUARE, scannedZones());
