// The pictures of Impact Zone.

import {
  at,
  backdrop,
  dots,
  line,
  NIGHT,
  outlined,
  oval,
  PAPER,
  patch,
  pick,
  picture,
  stars,
} from "../../../../web/art/pen.js";
import { middleOf, PIECES, saucerPiece, socket } from "./ufo.js";
import { cactus, coyote, mine, rattlesnake } from "./wildlife.js";

const THINGS = { coyote, mine, rattlesnake, cactus };
const UFO_BOX = "0 0 240 180";

/** @param {string} name coyote, mine, rattlesnake or cactus */
export const thing = (name) =>
  picture(`${name}-art`, "-104 -104 208 208", outlined(6, pick(THINGS, name)()));

/** One piece, filling a square.
 * @type {(piece: string, metal: string) => string} */
export function ufoPiece(piece, metal) {
  const [x, y] = middleOf(piece);
  const half = piece === "module" ? 48 : 59;
  return picture(
    "piece-art",
    `${x - half} ${y - half} ${2 * half} ${2 * half}`,
    saucerPiece(piece, metal),
  );
}

/** One piece where it belongs. Stacked from piece-1 to the module, they make `ufo`.
 * @type {(piece: string, metal: string) => string} */
export const placedPiece = (piece, metal) => picture("ufo-art", UFO_BOX, saucerPiece(piece, metal));

/** @param {string} metal gold or silver */
export const ufo = (metal) =>
  picture("ufo-art", UFO_BOX, ...PIECES.map((piece) => saucerPiece(piece, metal)));

/** The six pieces with no module, filling a box of 3 × 2 squares to be cut apart on paper.
 * @param {string} metal */
export const ufoJigsaw = (metal) =>
  picture(
    "ufo-art",
    "-18 4 276 184",
    ...PIECES.slice(0, -1).map((piece) => saucerPiece(piece, metal)),
  );

export const ufoOutline = () => picture("ufo-art", UFO_BOX, ...PIECES.map(socket));

/** The middle of each piece, as fractions of the UFO's box. */
export const UFO_SPOTS = Object.fromEntries(
  PIECES.map((piece) => {
    const [x, y] = middleOf(piece);
    return [piece, { x: x / 240, y: y / 180 }];
  }),
);

/** @type {(x: number, y: number, scale: number, colour: string) => string} */
const farCactus = (x, y, scale, colour) =>
  at([x, y, scale], line("M0 0V-84M0-30H-14Q-26-30-26-42V-60M0-44H14Q26-44 26-56V-72", 15, colour));

/** The desert at night, 1200 × 800. It is muted, since boards and text lie over it. */
export const desert = () =>
  [
    patch("M0 0H1200V800H0z", NIGHT),
    patch("M0 170Q600 90 1200 170V400H0z", "#2f1f72"),
    patch("M0 250Q600 180 1200 250V400H0z", "#472884"),
    patch("M0 300Q600 250 1200 300V400H0z", "#6b3390"),
    stars(70, 1200, 270, 1.2),
    at(
      [1100, 70, 0.8],
      patch(oval(0, 0, 78), PAPER, 0.08),
      dots(PAPER, [0, 0, 50]),
      dots("#eadcc0", [-16, -14, 11], [18, 16, 8], [16, -18, 5], [-14, 22, 5]),
    ),
    patch(
      "M0 350V250H60L76 214H190L204 262 250 300 330 322 440 316 462 270H490L496 246H520L530 312 700 326 760 306 778 262H868L884 304 990 318 1040 284 1056 206H1150L1164 250H1200V400H0z",
      "#2c1b63",
    ),
    patch("M0 336Q200 306 480 342T1200 326V800H0z", "#4a2c78"),
    farCactus(330, 372, 0.5, "#2c1b63"),
    farCactus(850, 366, 0.42, "#2c1b63"),
    patch("M0 470Q260 390 620 452T1200 420V800H0z", "#5a3379"),
    patch("M0 600Q320 660 680 590T1200 600V800H0z", "#693b78"),
    line(
      "M150 520q40-12 80-4M880 520q50 8 90-4M420 700q60 8 110-4M780 730q40-12 90-6M560 400q30 8 70 6",
      5,
      "#7d4a82",
    ),
    farCactus(70, 640, 1.7, "#2c1b63"),
    farCactus(1130, 720, 2, "#2c1b63"),
    patch("M150 740l16-30 40-8 30 38zM980 640l12-20 28-4 16 24z", "#40266d"),
  ].join("");

export const desertScene = () => backdrop("scene-art", "0 0 1200 800", desert());
