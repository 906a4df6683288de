// The characters on the power cards, drawn round the origin like the aliens.

import { cheeks, eye, eyes, grin } from "../../../../web/art/faces.js";
import {
  at,
  ball,
  both,
  dots,
  fluff,
  GREEN,
  gleam,
  hinged,
  INK,
  LILAC,
  LIME,
  line,
  ORANGE,
  outlined,
  oval,
  PINK,
  PURPLE,
  part,
  patch,
  RED,
  SKY,
  SUN,
  shade,
  shape,
  sparkle,
  star,
  times,
  tube,
  WHITE,
} from "../../../../web/art/pen.js";
import { badge } from "./numerals.js";

const GULLET = "#5a1040";

/** All spikes, like the odd numbers that it eats. */
export const oddEater = (plain = false, coat = plain ? LILAC : ORANGE) =>
  [
    hinged("jaw", [0, 60], both(shape("M20 70 14 98 32 90 42 100 52 90 68 96 54 64z", coat))),
    both(shape("M70 6 104-14 98 6 110 16 74 32z", coat)),
    shape("M-72-22H72L66 44H-66z", GULLET),
    hinged("jaw", [0, 60], patch("M-68 20H68L60 66H-60z", GULLET), patch(oval(0, 60, 44, 22), RED)),
    at([0, 16, 0.62, 6], badge(7, plain)),
    hinged(
      "jaw",
      [0, 60],
      outlined(
        4,
        shape("M-70 44-56 26-44 56-30 40-16 64 0 50 16 64 30 40 44 56 56 26 70 44 0 80z", WHITE),
      ),
      shape("M-78 30Q-50 62 0 64T78 30Q80 88 0 88T-78 30z", coat),
    ),
    outlined(
      4,
      shape("M-72-22-58 6-46-22-32-4-18-28 0-14 18-28 32-4 46-22 58 6 72-22 0-50z", WHITE),
    ),
    shape(
      "M-82-8-92-44-72-48-76-80-48-74-38-102-16-86 0-108 16-86 38-102 48-74 76-80 72-48 92-44 82-8Q60-30 0-30T-82-8z",
      coat,
    ),
    eye(-42, -50, 13, { lid: RED, tilt: 22, look: [0.6, 0.7] }),
    eye(42, -50, 13, { lid: RED, tilt: -22, look: [-0.6, 0.7] }),
    eye(0, -60, 19, { look: [0, 0.8] }),
  ].join("");

/** All curves, like the even numbers that it eats. */
export const evenEater = (plain = false, coat = plain ? LILAC : SKY) =>
  [
    hinged("jaw", [0, 60], both(shape("M16 98C10 66 70 66 68 98z", coat))),
    both(tube("M74 16Q98 14 98-8", 14, coat)),
    shape("M-76-22H76V36H-76z", GULLET),
    hinged(
      "jaw",
      [0, 60],
      patch("M-74 20H74Q70 70 0 70T-74 20z", GULLET),
      patch(oval(0, 60, 44, 22), RED),
    ),
    at([0, 17, 0.6, 10], badge(8, plain)),
    hinged(
      "jaw",
      [0, 60],
      outlined(
        4,
        both(shape("M40 60V44a11 11 0 0 1 22 0v12zM16 68V60a11 11 0 0 1 22 0v6z", WHITE)),
      ),
      shape("M-82 22Q-60 64 0 64T82 22C92 72 44 90 0 90S-92 72-82 22z", coat),
    ),
    outlined(
      4,
      both(shape("M44-30v20a11 11 0 0 0 22 0v-14zM20-34v14a11 11 0 0 0 22 0v-12z", WHITE)),
    ),
    both(ball(36, -72, 28, coat)),
    shape("M-84 0C-96-56-50-76 0-76S96-56 84 0Q66-30 0-30T-84 0z", coat),
    dots(WHITE, [-70, -36, 4], [70, -36, 4]),
    eye(-36, -72, 20, { look: [0.5, 0.8] }),
    eye(36, -72, 20, { look: [-0.5, 0.8] }),
    dots(INK, [-7, -46, 3.5], [7, -46, 3.5]),
  ].join("");

export const germ = () =>
  part(
    "wobble",
    times(10, (i) =>
      at(
        [0, 0, 1, 36 * i + 12],
        tube(`M0-56V${i % 2 ? -78 : -86}`, 8, GREEN),
        ball(0, i % 2 ? -80 : -90, i % 2 ? 9 : 11, PINK),
      ),
    ),
    shape(fluff(9, 64, 34), LIME),
    dots(GREEN, [-46, 22, 8], [44, 30, 7], [10, -52, 7], [-14, -54, 4], [-28, 50, 5], [54, 8, 4]),
    eye(-23, -16, 20, { lid: GREEN, tilt: 20, look: [0.4, 0.5], pupil: 0.4 }),
    eye(24, -14, 16, { lid: GREEN, tilt: -20, look: [-0.4, 0.5], pupil: 0.4 }),
    shape("M-34 14Q0 26 34 12C30 58-30 58-34 14z", INK),
    patch("M-30 18l7 13 7-10 8 13 8-11 8 11 8-14 7 9 7-13Q0 28-30 18z", WHITE),
  );

export const blackHole = () =>
  [
    part(
      "swirl",
      times(6, (i) =>
        at(
          [0, 0, 1, 60 * i],
          shape("M-46 14C-84-50-20-118 66-84 24-78 10-58 22-38z", [PURPLE, PINK, LILAC][i % 3]),
        ),
      ),
      times(3, (i) =>
        at([0, 0, 1, 120 * i + 52], at([0, -96], outlined(3, shape(star(5, 11, 5.5), SUN)))),
      ),
    ),
    ball(0, 0, 50, INK),
    line(oval(0, 0, 48), 3, WHITE),
    eyes(19, -12, 15, { lid: INK, tilt: 18, look: [0, 0.5], pupil: 0.4 }),
    patch("M-24 12Q0 22 24 12C22 44-22 44-24 12z", PINK),
    patch("M-19 13l6 12 6-9zM19 13l-6 12-6-9z", WHITE),
  ].join("");

/** A cheerful plus sign, with a rocket to orbit by. */
export const plustoid = () =>
  at(
    [0, -4, 0.94, -8],
    shape("M-24 80Q-26 100-14 96L0 112 14 96Q26 100 24 80z", ORANGE),
    both(tube("M14-84 26-100", 3, LIME, 3.5), outlined(4, ball(28, -102, 7, SUN))),
    shape(
      "M-32-70Q-32-88-14-88H14Q32-88 32-70V-32H70Q88-32 88-14V14Q88 32 70 32H32V70Q32 88 14 88H-14Q-32 88-32 70V32H-70Q-88 32-88 14V-14Q-88-32-70-32H-32z",
      LIME,
    ),
    shade("M88 8Q88 32 70 32H32V70Q32 88 14 88H-14Q20 82 20 62V20H66Q84 20 88 8z"),
    gleam("M-20-52V-68Q-20-76-10-76M-76-6Q-76-20-62-20"),
    eyes(19, -14, 16, { look: [0.2, -0.2] }),
    cheeks(42, 6, 9),
    sparkle(-66, -62, 13),
    sparkle(68, 62, 11),
    sparkle(70, -64, 8, WHITE),
    grin(0, 12, 19, "row"),
  );

/** A dinosaur with a minus sign for a stripe, and a bite always in mind. */
export const minusaur = () =>
  [
    shape("M-2-70 22-82 20-58 42-56 30-36 50-24 36-10 60-4 52 14 76 20 62 38z", SUN),
    shape("M34 92C28 60 70 62 72 92zM-40 92C-44 62 0 62 0 92z", RED),
    shape(
      "M-34-84C4-88 22-66 22-36 22-4 52 10 62 34Q86 40 98 14C104 60 76 80 46 80H-14C-52 78-50 30-34-4-60-4-92-10-92-38-92-62-70-60-62-68Q-52-82-34-84z",
      RED,
    ),
    shade("M98 14C104 60 76 80 46 80H-14Q84 72 98 14z"),
    shape("M-34 26h62a11 11 0 0 1 0 22h-62a11 11 0 0 1 0-22z", WHITE),
    outlined(3.5, shape("M-78-25l7 13 7-10zM-58-22l8 13 7-14z", WHITE)),
    line("M-88-28Q-52-14-22-30"),
    tube("M-36 6-58 14", 8, RED),
    dots(INK, [-78, -46, 3.5]),
    dots(PINK, [4, -26, 5], [10, -8, 4], [-4, -10, 3], [50, 54, 5], [66, 52, 3]),
    eye(-22, -56, 17, { look: [-0.6, 0.2] }),
  ].join("");
