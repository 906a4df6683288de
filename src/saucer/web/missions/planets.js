// The worlds' planets. Each is drawn round the origin, with a radius of about 100.

import { cheeks, eye, eyes, grin, smile } from "../art/faces.js";
import {
  at,
  BLUE,
  BROWN,
  ball,
  both,
  dots,
  fluff,
  GREEN,
  gleam,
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
  patch,
  picture,
  polar,
  RED,
  SAND,
  SILVER,
  SKY,
  SUN,
  shade,
  shape,
  slab,
  sparkle,
  times,
  tube,
  WHITE,
} from "../art/pen.js";

/** Stands on the rim, so many degrees from the top. @type {(degrees: number, ...parts: string[]) => string} */
const onRim = (degrees, ...parts) => at([0, 0, 1, degrees], at([0, -96], outlined(4, ...parts)));

/** @type {(colour: string, ...surface: string[]) => string} */
const globe = (colour, ...surface) =>
  patch(oval(0, 0, 100), colour) +
  surface.join("") +
  shade("M71-71A100 100 0 0 1-71 71Q84 84 71-71z") +
  gleam("M-80-30Q-72-56-50-70", 7) +
  line(oval(0, 0, 100));

/** @type {(x: number, y: number, r: number) => string} */
const crater = (x, y, r) =>
  patch(oval(x, y, r, r * 0.75), INK, 0.2) +
  patch(oval(x + r / 6, y + r / 5, r * 0.7, r * 0.5), WHITE, 0.25);

/** @param {string} colour */
const flower = (colour) => outlined(2.5, shape(fluff(5, 9, 5), colour), ball(0, 0, 4.5, SUN));

/** @param {string} fruit */
const tree = (fruit) =>
  tube("M0 0V-20", 7, BROWN, 4) +
  at([0, -32], shape(fluff(8, 18, 8), GREEN), dots(fruit, [-8, -4, 4], [8, -8, 4], [3, 8, 4]));

/** @param {string} colour */
const lollipop = (colour) =>
  tube("M0 0V-22", 4, PAPER, 3.5) +
  ball(0, -33, 16, colour) +
  line("M0-33a3 3 0 0 1 6 0 7 7 0 0 1-14 0 9 9 0 0 1 12-9", 3.5, WHITE);

const cactus = () => tube("M0 0V-38M0-12H-8Q-15-12-15-26M0-18H8Q15-18 15-31", 9, GREEN, 4);

/** @param {number} look */
const eyestalk = (look) =>
  tube("M0 0Q-7-14 0-26", 6, LIME, 4) + eye(0, -33, 12, { look: [look, 0] });

/** @type {(colour: string, look: number) => string} */
const twin = (colour, look) =>
  outlined(
    8,
    ball(0, 0, 100, colour),
    shade("M70-70A98 98 0 0 1-70 70Q84 84 70-70z"),
    crater(-20, -66, 16) + crater(24, 70, 13),
    eyes(34, -10, 24, { look: [look, 0] }),
    cheeks(62, 26, 14),
    grin(0, 26, 24),
  );

const RING = "M-142 0A142 36 0 0 0 142 0";

/** @type {Record<string, () => string>} */
const PLANETS = {
  meadow: () =>
    onRim(-58, tree(RED)) +
    onRim(50, tree(SUN)) +
    onRim(82, tube("M0 0V-18", 3, GREEN, 3), at([0, -25], flower(PINK))) +
    onRim(-92, tube("M0 0V-16", 3, GREEN, 3), at([0, -23], flower(LILAC))) +
    globe(
      LIME,
      patch("M-99 14Q-60-20-20 8T99-14A100 100 0 0 1-99 14z", GREEN),
      outlined(4, shape("M-46 48C-50 22-10 26 8 32S56 26 50 52-40 84-46 48z", SKY)),
      line("M-22 50q7-6 14 0t14 0", 4, WHITE),
      at([-40, -38, 1.2], flower(WHITE)) + at([8, -60], flower(PINK)),
      at([44, -26, 1.4], flower(RED)) + at([-66, 30], flower(LILAC)),
    ),
  twins: () =>
    both(tube("M-24 34Q-10 62 0 56", 7, PAPER, 4)) +
    outlined(4, ball(0, 57, 10, PAPER)) +
    at([-68, -4, 0.64, -8], twin(SKY, 1)) +
    at([68, -4, 0.64, 8], twin(ORANGE, -1)) +
    both(outlined(3, ball(84, 92, 9, SUN), ball(104, 80, 9, SUN)), sparkle(118, -84, 11, WHITE)),
  slime: () =>
    onRim(-52, eyestalk(1)) +
    onRim(-74, at([0, 0, 0.75], eyestalk(0.4))) +
    onRim(56, eyestalk(-1)) +
    tube("M-24 90V118M22 90V106", 12, LIME, 4) +
    globe(
      PURPLE,
      crater(-44, 56, 15) + crater(34, 62, 12),
      outlined(
        4,
        shape(
          "M-99-12A100 100 0 0 1 99-12Q84-22 78-4V14a12 12 0 0 1-24 0V2a10 10 0 0 0-20 0V30a14 14 0 0 1-28 0V0a11 11 0 0 0-22 0V10a12 12 0 0 1-24 0V-2Q-58-22-66-2V22a10 10 0 0 1-20 0V0Q-88-12-99-12z",
          LIME,
        ),
      ),
      dots(GREEN, [-24, -44, 10], [36, -48, 13], [6, -70, 6], [62, -30, 5]),
    ) +
    outlined(3, ball(-24, 140, 6, LIME), ball(124, -10, 9, LIME), ball(134, -38, 5, LIME)),
  rings: () =>
    onRim(-52, lollipop(SKY)) +
    onRim(42, lollipop(RED)) +
    at([0, 8, 1, -16], tube("M-142 0A142 36 0 0 1 142 0", 14, PAPER)) +
    globe(
      PINK,
      patch("M-80-60Q0-36 62-78L84-54Q0-6-95-30z", PAPER, 0.8),
      patch("M-70 71Q20 84 90 43L74 67Q10 104-52 85z", PURPLE, 0.6),
      line("M-50-4l10 5M30-18l9-7", 6, MINT) + line("M-8 4l11-3M62-10l5 9", 6, SUN),
    ) +
    at(
      [0, 8, 1, -16],
      tube(RING, 14, PAPER),
      `<path d="${RING}" stroke="${RED}" stroke-width="14" stroke-dasharray="16 18" stroke-linecap="butt"/>`,
    ),
  desert: () =>
    onRim(-50, cactus()) +
    onRim(-84, at([0, 0, 0.7], cactus())) +
    onRim(
      58,
      at(
        [0, -14, 1, 38],
        shape("M-17-4a17 19 0 0 1 34 0z", SKY),
        shape(oval(0, 2, 36, 11), SUN),
        dots(RED, [-18, 3, 3], [0, 5, 3], [18, 3, 3]),
      ),
    ) +
    globe(
      SAND,
      patch("M-100 0Q-50-34-6-6T99-16A100 100 0 0 1-100 0z", ORANGE),
      patch("M-88 48Q-30 20 10 48T92 40A100 100 0 0 1-88 48z", "#e07a3f"),
      crater(-28, -52, 16) + crater(36, -44, 10) + crater(-52, 16, 11),
      at([26, 42, 0.9], outlined(4, cactus())),
    ),
  metal: () =>
    times(9, (i) => onRim(40 * i + 20, shape(slab(-13, -16, 26, 24, 5), BLUE))) +
    onRim(-48, tube("M0 0V-34", 4, SILVER, 3), ball(0, -40, 8, RED)) +
    globe(
      SILVER,
      line("M-86-50Q0-30 86-50M-86 50Q0 70 86 50M0-100V-40M-34 58-26 96M34 58 26 96", 3),
      times(12, (i) => line(`M${polar(87, 30 * i + 15)}h.1`, 6)),
      shape(slab(-62, -24, 124, 64, 26), INK),
      dots(MINT, [-26, 2, 11], [26, 2, 11]),
      smile(0, 18, 12).replace(INK, MINT),
    ),
};

/** @param {string} name One that this release lacks looks like the first. */
export const planet = (name) =>
  picture(
    "planet-art",
    "-155 -155 310 310",
    PLANETS[Object.hasOwn(PLANETS, name) ? name : "meadow"](),
  );
