// The UFO, seen from a little above: six slices of one disc round the module, in a box 240 × 180.

import {
  at,
  dots,
  gleam,
  INK,
  line,
  outlined,
  oval,
  part,
  patch,
  pick,
  RED,
  round,
  shape,
  times,
  WHITE,
} from "../../../../web/art/pen.js";

const [CX, CY] = [120, 86];
const [RIM, HUB] = [112, 40];
const SQUASH = 0.58;
/** How far the hub stands above the rim, and how thick the rim is. */
const [RISE, THICK] = [12, 20];

/** @type {Record<string, {top: string, band: string, side: string, trim: string, lamp: string}>} */
const METALS = {
  gold: { top: "#ffd23f", band: "#ffeb9c", side: "#f0a21e", trim: "#d9741a", lamp: "#6ff2dc" },
  silver: { top: "#cbd6ea", band: "#f4f8ff", side: "#9aa8c9", trim: "#66769f", lamp: "#ff9ecb" },
};

/** Where each slice points, in degrees clockwise from the back. Listed back to front.
 * @type {Record<string, number>} */
const SLICES = {
  "piece-1": 0,
  "piece-2": 300,
  "piece-3": 60,
  "piece-4": 240,
  "piece-5": 120,
  "piece-6": 180,
};

export const PIECES = [...Object.keys(SLICES), "module"];

/** A point on the hull, or `drop` beneath it.
 * @type {(radius: number, degrees: number, drop?: number) => [number, number]} */
function hull(radius, degrees, drop = 0) {
  const angle = (degrees * Math.PI) / 180;
  const rise = (RISE * (RIM - radius)) / (RIM - HUB);
  return [
    round(CX + radius * Math.sin(angle)),
    round(CY - radius * SQUASH * Math.cos(angle) - rise + drop),
  ];
}

/** @type {(radius: number, to: number, clockwise: 0 | 1, drop?: number) => string} */
const arc = (radius, to, clockwise, drop = 0) =>
  `A${radius} ${round(radius * SQUASH)} 0 0 ${clockwise} ${hull(radius, to, drop)}`;

/** @type {(middle: number, inner: number, outer: number, half?: number) => string} */
const sector = (middle, inner, outer, half = 30) =>
  `M${hull(outer, middle - half)}${arc(outer, middle + half, 1)}L${hull(inner, middle + half)}${arc(inner, middle - half, 0)}z`;

/** @type {(radius: number, middle: number) => string} */
const curvedWall = (radius, middle) =>
  `M${hull(radius, middle - 30)}${arc(radius, middle + 30, 1)}v${THICK}${arc(radius, middle - 30, 0, THICK)}z`;

/** @param {number} degrees */
const cutWall = (degrees) =>
  `M${hull(HUB, degrees)}L${hull(RIM, degrees)}v${THICK}L${hull(HUB, degrees, THICK)}z`;

/** @type {(middle: number, metal: string) => string} */
function slice(middle, metal) {
  const { top, band, side, trim, lamp } = pick(METALS, metal);
  const inFront = middle > 90 && middle < 270;
  const walls = [cutWall(middle - 30), cutWall(middle + 30)].map((wall) => shape(wall, trim));
  const vents = times(3, (i) => `M${hull(inFront ? RIM : HUB, middle + 14 * (i - 1), 8)}v5`);
  return outlined(
    4,
    ...walls,
    shape(curvedWall(inFront ? RIM : HUB, middle), side),
    line(vents, 3.5, band),
    patch(sector(middle, HUB, RIM), top),
    patch(sector(middle, HUB, 56), band),
    patch(sector(middle, 70, 99), trim),
    line(sector(middle, HUB, RIM), 4),
    part(
      "lamp",
      outlined(
        2.5,
        ...[-13, 13].map((turn) => shape(oval(...hull(85, middle + turn, -1), 8.5, 7), lamp)),
      ),
    ),
  );
}

const controlModule = () =>
  at(
    [CX, CY - RISE],
    outlined(
      4,
      shape(oval(0, 0, 42, 23), "#7f8fd0"),
      patch("M-40-2C-44-72 44-72 40-2 30 20-30 20-40-2z", "#c9f3ff", 0.85),
      outlined(
        3,
        shape(oval(0, 2, 21, 10), WHITE),
        part("light", shape("M-14 0C-17-36 17-36 14 0Q0 8-14 0z", RED)),
      ),
      gleam("M-6-10q0-8 4-10", 3.5),
      line("M-40-2C-44-72 44-72 40-2 30 20-30 20-40-2z", 4),
      line("M-29-18Q-26-38-10-44", 5, WHITE),
    ),
    part(
      "glow",
      patch(oval(0, -14, 56), RED, 0.3),
      patch(oval(0, -14, 32), RED, 0.55),
      dots(WHITE, [0, -14, 8]),
    ),
  );

/** @type {(piece: string, drawing: string) => string} */
const named = (piece, drawing) => `<g data-piece="${piece}">${drawing}</g>`;

/** @type {(piece: string, metal: string) => string} */
export const saucerPiece = (piece, metal) =>
  named(piece, piece === "module" ? controlModule() : slice(pick(SLICES, piece), metal));

/** The whole saucer, round the origin. @param {string} metal */
export const saucer = (metal) =>
  at([-CX, -CY], ...PIECES.map((piece) => saucerPiece(piece, metal)));

/** @param {string} piece */
export const socket = (piece) =>
  named(
    piece,
    `<path d="${piece === "module" ? oval(CX, CY - RISE, HUB - 9, (HUB - 9) * SQUASH) : sector(SLICES[piece], HUB, RIM)}" fill="${INK}" fill-opacity=".35" stroke="#cfc8f7" stroke-width="2.5" stroke-dasharray="1 6"/>`,
  );

/** @type {(piece: string) => [number, number]} */
export function middleOf(piece) {
  if (piece === "module") return [CX, CY - RISE - 16];
  const degrees = pick(SLICES, piece);
  return hull(degrees % 180 ? 76 : 73, degrees, THICK / 2);
}
