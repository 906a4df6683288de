// The cards of Alien Hotshots, 250 × 350. The top left corner alone tells which card it is.

import {
  at,
  ball,
  DUSK,
  dots,
  INK,
  LILAC,
  LIME,
  line,
  NIGHT,
  ORANGE,
  outlined,
  oval,
  PAPER,
  PINK,
  PURPLE,
  part,
  patch,
  pick,
  picture,
  polar,
  SKY,
  SUN,
  shade,
  shape,
  slab,
  sparkle,
  star,
  stars,
  times,
  tube,
  WHITE,
} from "../../../../web/art/pen.js";
import { alien } from "./aliens.js";
import { badge, dotRow, emblem, isOdd, numeral, pairs } from "./numerals.js";
import { blackHole, evenEater, germ, minusaur, oddEater, plustoid } from "./powers.js";

/**
 * @typedef {string[] | null} Cues What tells odd from even besides the numeral: any of "colour" and
 *   "dots". Null is the card as it is printed, with its colour and small dots.
 */

const MOST_DOTS = 20;

/** @param {Cues} cues */
const isPlain = (cues) => cues !== null && !cues.includes("colour");

/** @type {(ground: string, ...parts: string[]) => string} */
const card = (ground, ...parts) =>
  picture(
    "card-art",
    "0 0 250 350",
    part("card-edge", shape(slab(2.5, 2.5, 245, 345, 18), PAPER)),
    part("card-ground", patch(slab(13, 13, 224, 324, 10), ground)),
    ...parts,
  );

const starry = () => part("tint", at([22, 22], stars(26, 206, 306)));

/** Spikes and orange for odd, curves and blue for even, or a `plain` night for both.
 * @type {(number: number, plain: boolean) => [ground: string, scenery: string]} */
function setting(number, plain) {
  const foot = "q0 10-10 10H23q-10 0-10-10z";
  if (plain) {
    const hill = patch(`M13 300Q125 262 237 300v27${foot}`, PURPLE);
    return ["#ddd2ff", sparkle(200, 56, 22, WHITE) + sparkle(166, 96, 11, WHITE) + hill];
  }
  if (isOdd(number)) {
    const spikes = patch(`M13 300l${times(4, () => "28-22 28 22 ")}v27${foot}`, ORANGE);
    return ["#ffd699", at([125, 205], patch(star(11, 112, 86), "#fff0cf")) + spikes];
  }
  const waves = patch(`M13 298${times(4, () => "q28-34 56 0")}v29${foot}`, SKY);
  return ["#b2ebff", patch(oval(125, 205, 104), "#e2f8ff") + waves];
}

/** @type {(number: number, cues: Cues) => string} */
function alienCard(number, cues) {
  const plain = isPlain(cues);
  const hasRow = Boolean(cues?.includes("dots")) && number <= MOST_DOTS;
  const corner =
    number > 12 ? at([203, 47, 0.52], outlined(7, emblem(number))) : at([216, 23], pairs(number));
  return card(
    ...setting(number, plain),
    at(hasRow ? [146, 182, 0.8] : [126, 228, 1.04], alien(number, plain)),
    hasRow ? part("dots", at([125, 297], dotRow(number, plain))) : "",
    at([74, 75, 1.16], outlined(4, badge(number, plain))),
    cues ? "" : corner,
  );
}

/** @type {(ground: string, corner: string, character: string) => string} */
const powerCard = (ground, corner, character) =>
  card(ground, starry(), at([125, 220, 0.98], character), corner);

/** What an Eater eats. @type {(numbers: number[], plain?: boolean) => string} */
const menu = (numbers, plain = false) =>
  numbers
    .map((number, i) =>
      at([128 + 42 * i, i % 2 ? 72 : 44, 0.46], outlined(7, badge(number, plain))),
    )
    .join("");

/** @param {string} sign */
const corner = (sign) => at([60, 60], ball(0, 0, 42, PAPER), sign);

/** A toothy mouth, spiky or round. @param {boolean} odd */
const jawsEmblem = (odd) =>
  outlined(
    4,
    odd ? shape(star(11, 36, 28), ORANGE) : ball(0, 0, 32, SKY),
    shape(slab(-21, -15, 42, 32, 13), INK),
  ) +
  patch(
    odd
      ? "M-18-13l6 12 6-12 6 12 6-12 6 12 6-12zM-12 15l6-10 6 10 6-10 6 10z"
      : `M-15-13${times(3, () => "v5a5 5 0 0 0 10 0v-5")}zM-10 15${times(2, () => "v-3a5 5 0 0 1 10 0v3")}z`,
    WHITE,
  );

const germEmblem = () =>
  times(
    8,
    (i) => line(`M0 0L${polar(27, 45 * i)}`) + tube(`M${polar(28, 45 * i)}h.1`, 7, PINK, 3),
  ) +
  ball(0, 0, 19, LIME) +
  dots(INK, [-6, -4, 4], [7, 5, 3]);

const spores = () =>
  at([158, 66, 0.7, 20], germEmblem()) +
  at([206, 44, 0.5], germEmblem()) +
  at([210, 96, 0.4], germEmblem());

const holeEmblem = () =>
  line("M0 0a4 4 0 0 1 8 0 9 9 0 0 1-18 0 14 14 0 0 1 28 0 20 20 0 0 1-39 0 25 25 0 0 1 46-14", 6);

/** The two cards that a Black Hole takes from everyone. */
const lostCards = () =>
  times(2, (i) =>
    at(
      [158 + 42 * i, 66 - 8 * i, 1, 38 * i - 14],
      outlined(4, shape(slab(-19, -27, 38, 54, 6), PAPER)),
      patch(slab(-13, -21, 26, 42, 3), PURPLE),
      sparkle(0, 0, 10),
    ),
  );

/** @param {string} name */
function orbitCard(name) {
  const adds = name.startsWith("+");
  return card(
    adds ? "#1c6b55" : "#7a2159",
    starry(),
    at([125, 230, 1.02], adds ? plustoid() : minusaur()),
    shape(slab(18, 18, 138, 96, 30), adds ? LIME : PINK),
    at([86, 65, 1.6], numeral(name)),
    at(
      [198, 58, 1, -25],
      outlined(4, ball(0, 0, 17, LILAC)),
      tube("M-19-7C-44 2-28 11 0 10S44 2 19-7", 3, SUN, 3),
    ),
  );
}

/** @type {Record<string, {character: () => string, ground: string, top: () => string}>} */
const POWERS = {
  "odd-eater": {
    character: oddEater,
    ground: "#8a2f2a",
    top: () => corner(jawsEmblem(true)) + menu([1, 3, 5]),
  },
  "even-eater": {
    character: evenEater,
    ground: "#2148a8",
    top: () => corner(jawsEmblem(false)) + menu([4, 6, 8]),
  },
  germ: { character: germ, ground: "#857a12", top: () => spores() + corner(germEmblem()) },
  "black-hole": {
    character: blackHole,
    ground: "#43349c",
    top: () => lostCards() + corner(holeEmblem()),
  },
};

/** Without its colour, an Eater shows what it eats in dots: pairs, or pairs and one left over.
 * @param {boolean} odd */
const plainEater = (odd) =>
  powerCard(
    DUSK,
    corner(at([0, 0, 0.8], dotRow(odd ? 3 : 4, true))) + menu(odd ? [1, 3, 5] : [4, 6, 8], true),
    odd ? oddEater(true) : evenEater(true),
  );

const ALIEN = /^[1-9]\d?$/;
const ORBIT_CARD = /^[+-][1-9]$/;

/**
 * @param {string} name as the engine has it: "7", "odd-eater", "+2"
 * @param {Cues} [cues]
 */
export function cardFace(name, cues = null) {
  if (ALIEN.test(name)) return alienCard(Number(name), cues);
  if (name.endsWith("-eater") && isPlain(cues)) return plainEater(name === "odd-eater");
  if (ORBIT_CARD.test(name)) return orbitCard(name);
  const { character, ground, top } = pick(POWERS, name);
  return powerCard(ground, top(), character());
}

/** A card's character with no card, round the origin. @param {string} name */
export function character(name) {
  if (ALIEN.test(name)) return alien(Number(name));
  if (ORBIT_CARD.test(name)) return name.startsWith("+") ? plustoid() : minusaur();
  return pick(POWERS, name).character();
}

/** @param {string} name */
export const creature = (name) => picture("creature-art", "-115 -115 230 230", character(name));

const planet = () =>
  at(
    [0, 0, 1, -22],
    tube("M-88 0A88 24 0 0 1 88 0", 8, SUN),
    shape("M-54 0A54 54 0 0 1 54 0z", ORANGE),
    shape("M-54 0A54 54 0 0 0 54 0Q0 16-54 0z", SKY),
    patch("M-51-2Q0 14 51-2L40-14H-40z", ORANGE),
    shade("M34-42A54 54 0 1 1-40 36 62 62 0 0 0 34-42z"),
    dots(PAPER, [-22, -26, 7], [2, -36, 4]),
    tube("M-88 0A88 24 0 0 0 88 0", 8, SUN),
  );

export const cardBack = () =>
  card(
    "#8a45e6",
    patch("M13 210C90 250 170 60 237 60V140C160 100 80 290 13 290z", PINK, 0.4),
    starry(),
    line(slab(24, 24, 202, 302, 8), 3, SUN),
    patch(oval(125, 175, 80), NIGHT),
    at([125, 175], planet()),
    sparkle(62, 66, 20),
    sparkle(98, 48, 9, WHITE),
    sparkle(188, 284, 20),
    sparkle(152, 302, 9, WHITE),
  );

/** The upturned lid of the box, where a Black Hole's cards go for good. */
export const boxTop = () =>
  picture(
    "box-art",
    "0 0 200 160",
    shape("M34 22H166L194 96H6z", LILAC),
    patch("M34 58H166L184 96H16z", DUSK),
    line("M34 22V58H166V22M34 58 16 96M166 58l18 38", 3),
    shape("M6 92H194L188 146H12z", PURPLE),
    line("M16 101H184", 3, LILAC),
    at([100, 120, 0.32], outlined(9, planet())),
    sparkle(40, 122, 10),
    sparkle(160, 122, 10, WHITE),
  );

/** For any whole number. @type {(number: number, cues?: Cues) => string} */
export const numberBadge = (number, cues = null) =>
  picture("badge-art", "-55 -55 110 110", badge(number, isPlain(cues)));
