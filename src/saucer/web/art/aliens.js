// The aliens that a player can have for a face. Each is drawn round the origin, 120 across.

import { cheeks, eye, eyes, grin, smile, squint } from "./faces.js";
import {
  at,
  BLUE,
  ball,
  both,
  dots,
  fluff,
  GREEN,
  gleam,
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
  picture,
  RED,
  SKY,
  SUN,
  shape,
  sparkle,
  tube,
  WHITE,
} from "./pen.js";

/** The first four have the seats' colours. @type {Record<string, () => string>} */
const STARTING = {
  cadet: () =>
    tube("M0-30V-44", 4, SUN, 4) +
    ball(0, -47, 8, RED) +
    shape(oval(0, 11, 47, 43), SUN) +
    eye(0, 0, 19) +
    cheeks(30, 20, 7) +
    grin(0, 27, 14),
  hopper: () =>
    both(tube("M16 0 25-30", 9, MINT)) +
    shape(oval(0, 22, 50, 32), MINT) +
    eyes(26, -34, 17) +
    cheeks(35, 18, 7) +
    grin(0, 15, 22, "buck"),
  fuzz: () =>
    both(shape("M16-30Q36-34 40-54 58-30 38-12z", PAPER)) +
    at([0, 9], shape(fluff(11, 42, 14), PINK)) +
    eyes(16, 0, 13) +
    grin(0, 21, 17, "fangs"),
  trio: () =>
    both(shape("M34-8 56-24Q58 10 34 20z", PURPLE)) +
    shape("M0-48C52-48 52 10 26 40Q0 66-26 40C-52 10-52-48 0-48z", LILAC) +
    eyes(19, 2, 12) +
    eye(0, -22, 12) +
    smile(0, 26, 13),
  sprout: () =>
    both(shape("M0-28Q2-58 36-52 32-26 0-28z", LIME)) +
    shape("M0-30C30-28 52 0 48 26S20 55 0 55-44 52-48 26-30-28 0-30z", GREEN) +
    eyes(18, 8, 13) +
    cheeks(34, 27, 7) +
    grin(0, 27, 13, "buck"),
  jelly: () =>
    both(tube("M12 20q10 14 0 30M33 20q0 22 15 24", 8, BLUE, 4)) +
    shape("M-50 18C-58-74 58-74 50 18Q38 34 25 24 12 36 0 26-12 36-25 24-38 34-50 18z", SKY) +
    gleam("M-32-28q8-12 20-14") +
    eyes(19, -11, 13) +
    cheeks(35, 6, 7) +
    grin(0, 5, 10),
  blaze: () =>
    shape("M4-56Q26-40 24-22L40-36C66 20 40 55 0 55S-66 20-40-34L-26-18Q-22-42 4-56z", RED) +
    patch("M0-26Q40 8 34 30C26 56-26 56-34 30Q-40 8 0-26z", ORANGE) +
    eyes(17, 6, 13) +
    grin(0, 26, 16, "row"),
  whiskers: () =>
    tube("M0-26q-8-14 4-20", 3, ORANGE, 3.5) +
    outlined(4, ball(6, -48, 7, MINT)) +
    shape("M-44-44-18-24Q0-29 18-24L44-44Q50-20 47-2C62 70-62 70-47-2Q-50-20-44-44z", ORANGE) +
    both(patch("M39-32 26-20 40-10z", PINK), line("M38 22l19-4M38 30l17 6", 3.5)) +
    eyes(19, 5, 14, { pupil: 0.62 }) +
    both(line("M0 26q6 12 14 2", 4)) +
    outlined(3, shape("M-5 21H5L0 27z", PINK)),
};

/** The missions rescue these. @type {Record<string, () => string>} */
const RESCUED = {
  comet: () =>
    tube("M-16-4Q-4-38 22-50", 13, PINK, 4) +
    tube("M4 20Q40 10 50-18", 13, SKY, 4) +
    tube("M-6 6Q26-14 46-46", 15, SUN, 4) +
    at(
      [-14, 16, 1, -10],
      ball(0, 0, 38, WHITE),
      eye(-14, -7, 12),
      squint(15, -3, 8),
      cheeks(25, 10, 6),
      grin(0, 11, 14),
    ) +
    sparkle(-42, -38, 12),
  halo: () =>
    at(
      [0, 2, 1, -14],
      tube("M-52 12C-52-10 52-10 52 12", 7, SUN, 4),
      ball(0, 0, 43, PURPLE),
      dots(LILAC, [-8, 36, 4], [10, 35, 3], [0, -34, 4]),
      eyes(16, -15, 12),
      cheeks(30, -1, 6),
      grin(0, 1, 11),
      tube("M-52 12C-52 34 52 34 52 12", 7, SUN, 4),
    ) + sparkle(46, -44, 11, SKY),
  luna: () =>
    ball(-4, 13, 42, PAPER) +
    dots("#e3d2a8", [-14, 44, 5], [22, 38, 4]) +
    shape("M-42-10C-36-62 40-66 50-22L32-28 32-10z", BLUE) +
    tube("M-42-8Q-4-26 33-8", 8, SKY, 4) +
    outlined(4, ball(48, -16, 9, SUN)) +
    sparkle(-2, -38, 8) +
    at([-4, 0], eyes(17, 13, 11, { lid: LILAC }), cheeks(28, 27, 6), smile(0, 31, 8)),
  truffle: () =>
    shape("M-28-4C-50 72 50 72 28-4z", PAPER) +
    shape("M-54-6C-54-68 54-68 54-6Q0 10-54-6z", RED) +
    dots(WHITE, [-30, -20, 9], [2, -36, 10], [32, -18, 8], [0, -10, 5]) +
    eyes(14, 18, 10) +
    cheeks(23, 33, 5) +
    grin(0, 33, 9),
  gem: () =>
    shape("M-30-44H30L55-10 0 56-55-10z", MINT) +
    patch("M-28-41H0L-24-10H-51z", WHITE, 0.55) +
    patch("M24-10H51L0 52z", BLUE, 0.45) +
    eyes(17, -13, 13, { pupil: 0.6 }) +
    grin(0, 9, 13, "row") +
    sparkle(-42, 34, 13) +
    sparkle(47, -44, 10, PINK),
  draco: () =>
    both(
      shape("M30 6 56-24Q50-6 58 6 48 8 52 24z", PURPLE),
      shape("M14-32Q22-42 24-55 42-38 32-20z", SUN),
    ) +
    shape("M-10-34 0-52 10-34z", RED) +
    shape("M0-38C34-38 42-14 38 12 58 68-58 68-38 12-42-14-34-38 0-38z", LIME) +
    eyes(17, -9, 13) +
    dots(GREEN, [-9, 15, 3.5], [9, 15, 3.5]) +
    grin(0, 25, 20, "fangs"),
};

const ALIENS = { ...STARTING, ...RESCUED };

export const STARTING_FACES = Object.keys(STARTING);
export const RESCUED_FACES = Object.keys(RESCUED);

/** @param {string} face One that this release lacks looks like the first. */
export const alien = (face) =>
  picture(
    "avatar-art",
    "-60 -60 120 120",
    part("bob", ALIENS[Object.hasOwn(ALIENS, face) ? face : STARTING_FACES[0]]()),
  );
