// The numbered aliens. Each stands round the origin, within 100 of it, with its feet at y = 90.

import { cheeks, eye, eyes, grin } from "../../../../web/art/faces.js";
import {
  at,
  BLUE,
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
  RED,
  SILVER,
  SKY,
  SUN,
  shade,
  shape,
  slab,
  star,
  tube,
  WHITE,
} from "../../../../web/art/pen.js";
import { customAlien } from "./custom-aliens.js";

const SLIME = "#a9c72f";
const MUCK = "#6f9422";

/** @type {(x: number, y: number) => string} */
const fly = (x, y) =>
  at([x, y], outlined(2.5, both(shape("M0-2C4-20 22-10 0-2z", WHITE))), dots(INK, [0, 1, 5.5]));

/** The 2: slime, warts, a runny nose and its own flies. Nothing will eat it. */
const slimeball = () =>
  [
    line("M28-72q-9-8 0-15t0-15M52-58q-9-8 0-15t0-15M-78-8q-9-8 0-15t0-15", 5, MUCK),
    shape(
      "M-70 70C-104 72-100 92-66 91-50 101-22 94 0 96 30 102 44 93 64 93 104 94 102 70 68 70z",
      MUCK,
    ),
    shape(
      "M-74 76C-84 58-66 46-66 20-68-30-40-62 0-60 44-60 62-26 64 14 66 44 86 56 76 76 68 88 54 78 44 84 30 94 18 82 4 86-14 94-24 80-38 84-52 90-68 88-74 76z",
      SLIME,
    ),
    shade("M48-34Q62-14 64 14C66 44 86 56 76 76 68 88 54 78 44 84Q64 40 48-34z"),
    tube("M60 22Q84 24 88 2", 13, SLIME),
    outlined(
      3.5,
      shape("M90 22q-9 16 0 17t0-17z", SLIME),
      ball(-52, 52, 8, PINK),
      ball(52, 58, 6, PINK),
      ball(18, -56, 7, PINK),
    ),
    dots(MUCK, [-36, 68, 5], [-54, 18, 4], [40, 70, 4], [50, 4, 5], [-8, -48, 4]),
    eye(-25, -22, 22, { look: [-0.6, 0.6], lid: MUCK, tilt: -12, pupil: 0.36 }),
    eye(26, -22, 15, { look: [0.9, -0.7], pupil: 0.36 }),
    shape("M-40 24Q-20 16 0 24T42 18C44 62-38 66-40 24z", INK),
    patch("M-30 22l13-1v14h-12zM20 25l12-3-1 14h-10z", SUN),
    shape("M-12 42Q6 32 24 42C30 84-12 86-12 42z", PINK),
    line("M6 44v16", 3.5),
    outlined(3.5, shape("M-9 6C-8 18-16 30-7 32S0 16 0 6z", "#e6f77a")),
    shape("M-13 4C-14-12 18-12 17 4Q2 14-13 4z", SLIME),
    dots(INK, [-4, 3, 2.5], [8, 3, 2.5]),
    fly(82, -42),
    fly(-82, 34),
  ].join("");

/** The 4: a doctor, with the medicine that no Germ can stand. */
const doctor = () =>
  [
    at(
      [-14, 0],
      both(shape("M8 92C6 70 46 70 46 92z", MINT)),
      tube("M-34 30Q-62 40-66 18", 12, MINT),
      tube("M34 36Q60 50 74 36", 12, MINT),
      shape("M-32 10H32Q48 44 46 78 0 88-46 78-48 44-32 10z", WHITE),
      line("M-20 20Q-22 52 0 52T20 20M0 52v10", 4),
      outlined(4, ball(0, 67, 7, SILVER)),
      both(tube("M26-62 38-82", 5, MINT, 4), ball(40, -85, 8, PINK)),
      shape(oval(0, -24, 58, 48), MINT),
      shape("M-53-44Q0-62 53-44L45-55Q0-72-45-55z", WHITE),
      ball(0, -64, 14, SILVER),
      dots(INK, [0, -64, 3.5]),
      eyes(22, -24, 15, { look: [0.6, 0.2] }),
      cheeks(41, -5, 8),
      grin(0, -2, 14),
    ),
    at(
      [70, 30, 1, 10],
      shape(slab(-13, -52, 26, 16, 4), PAPER),
      shape("M-10-36h20v6Q27-26 27-12V24Q27 34 17 34H-17Q-27 34-27 24V-12Q-27-26-10-30z", RED),
      outlined(3.5, ball(0, 4, 19, WHITE)),
      outlined(2, shape("M-4-9h8v9h9v8H4v9h-8V8h-9V0h9z", GREEN)),
    ),
    at(
      [-82, 8, 1, -10],
      tube("M0 14V-18", 4, SILVER, 4),
      outlined(4, shape(oval(0, -30, 11, 15), SILVER)),
      patch(oval(0, -30, 6, 10), RED),
    ),
    ball(-80, 16, 9, MINT),
  ].join("");

/** The 5: five points and one eye, always mid-cartwheel. */
const starfish = () =>
  at(
    [0, 4, 0.97, 10],
    shape(
      "M-13-88Q0-108 13-88L35-44 84-37Q106-31 92-13L56 21 64 69Q65 92 43 84L0 62-43 84Q-65 92-64 69L-56 21-92-13Q-106-31-84-37L-35-44z",
      SUN,
    ),
    shade("M92-13 56 21 64 69Q65 92 43 84L0 62Q40 62 48 70L44 18z"),
    dots(
      ORANGE,
      [0, -76, 6],
      [-6, -60, 4],
      [74, -24, 6],
      [58, -22, 4],
      [-74, -24, 6],
      [-58, -22, 4],
      [-46, 66, 6],
      [-38, 52, 4],
      [46, 66, 6],
    ),
    eye(0, -16, 27, { look: [-0.2, 0] }),
    cheeks(37, 12, 8),
    grin(0, 22, 22, "buck"),
  );

/** The 7: a masked daredevil, crackling with lightning. */
const daredevil = () =>
  [
    shape("M30-10Q80-6 102 30L80 36 90 60 66 58 64 80 20 60z", PURPLE),
    both(tube("M22 60V80", 14, RED), shape("M8 92C6 72 50 70 52 92z", PURPLE)),
    at([8, -4], outlined(4, shape("M-14-46-4-72-18-72 14-104 8-82 26-84 6-46z", SUN))),
    tube("M52 22Q76 36 54 50", 12, RED),
    tube("M-50 14Q-82 12-82-16", 12, RED),
    ball(-82, -22, 13, RED),
    both(shape("M44-46 72-52 58-22z", SUN)),
    shape("M0-60C44-60 62-34 60 6 58 48 36 70 0 70S-58 48-60 6C-62-34-44-60 0-60z", RED),
    shade("M50-34Q62-16 60 6C58 48 36 70 0 70Q58 44 50-34z"),
    shape("M-59-26Q-30-42 0-28 30-42 59-26L60-2Q30 12 0-4-30 12-60-2z", PURPLE),
    eyes(26, -14, 16, { look: [0.3, 0.3], lid: PURPLE, tilt: 16 }),
    at([0, 22, 1, -8], grin(0, 0, 27, "row")),
  ].join("");

/** The 8: eight arms, and two round halves like its number. */
const octopus = () =>
  [
    both(
      tube("M34 14Q78 22 76-12 76-30 90-28", 13, PURPLE),
      tube("M30 28Q62 56 82 42 94 32 90 22", 13, PURPLE),
      tube("M22 34Q36 84 62 82 74 80 72 70", 13, PURPLE),
      tube("M9 36Q6 84 26 88", 13, PURPLE),
      dots(
        PINK,
        [74, 0, 3],
        [66, 12, 3],
        [72, 45, 3],
        [58, 44, 3],
        [46, 76, 3],
        [36, 63, 3],
        [14, 76, 3],
        [10, 62, 3],
      ),
    ),
    shape(
      "M0-86C44-86 64-54 60-18 57 8 46 18 42 34Q0 56-42 34C-46 18-57 8-60-18-64-54-44-86 0-86z",
      PURPLE,
    ),
    dots(LILAC, [22, -66, 8], [40, -52, 5], [4, -72, 4]),
    gleam("M-44-50Q-38-68-20-73"),
    eyes(24, -18, 19, { look: [0, 0], pupil: 0.6 }),
    both(line("M38-32l9-7M31-37l5-9", 3.5)),
    cheeks(38, 10, 8),
    grin(0, 12, 13),
  ].join("");

/** The 10: a huge, gentle ball of fur. */
const furball = () =>
  [
    both(
      shape("M12 92C8 62 66 62 66 92z", SUN),
      line("M38 92v-8M52 92v-8", 4),
      tube("M20-60Q22-86 44-84", 5, SUN, 4),
      ball(48, -84, 9, SUN),
    ),
    at([0, 6], shape(fluff(16, 73, 17), PINK)),
    at([0, 52, 0.9], patch("M-36 22Q-40-14 0-14T36 22Q0 34-36 22z", WHITE, 0.45)),
    both(shape("M62 8C104 10 100 62 70 54Q56 48 52 34", PINK)),
    line("M-10-52l4 9M2-55v10M14-52l-4 9", 4),
    eyes(21, -16, 17, { look: [0, -0.3] }),
    cheeks(46, 6, 9),
    outlined(4, shape("M-22 20l2 16 11-11zM22 20l-2 16-11-11z", WHITE)),
    line("M-32 14Q0 40 32 14"),
    shape(oval(0, 4, 7, 4), INK),
  ].join("");

/** The 11: two tall eye stalks, like its number, which never agree. */
const lookout = () =>
  [
    tube("M-24 0Q-34-30-26-56M24 0Q34-26 36-62", 13, LIME),
    both(tube("M26 60V82", 10, LIME), shape("M14 93 22 76H36L60 93z", RED)),
    tube("M-50 34Q-84 44-86 14M50 34Q80 28 86 52", 10, LIME),
    at([-86, 6], shape(star(5, 17, 9), LIME)),
    at([87, 60], shape(star(5, 17, 9), LIME)),
    shape("M0-18C40-18 60 8 60 36 60 62 34 72 0 72S-60 62-60 36C-60 8-40-18 0-18z", LIME),
    shade("M50 6Q60 20 60 36C60 62 34 72 0 72Q58 58 50 6z"),
    dots(GREEN, [-6, -6, 4], [8, -4, 3], [-46, 48, 4]),
    eye(-24, -60, 23, { look: [0.9, 0.4] }),
    eye(36, -72, 23, { look: [-0.9, 0.5] }),
    grin(0, 14, 36, "row"),
  ].join("");

/** The 12: the highest of them all, and knows it. */
const monarch = () =>
  [
    shape("M-44-4Q-84 40-92 88H92Q84 40 44-4z", RED),
    both(shape("M8 93C6 72 48 72 48 93z", SUN)),
    shape("M0-60C40-60 50-30 54 4 62 56 44 80 0 80S-62 56-54 4C-50-30-40-60 0-60z", BLUE),
    patch(oval(0, 58, 30, 18), SKY),
    shape("M-58 18Q0 46 58 18 70 30 60 40 0 66-60 40-70 30-58 18z", WHITE),
    dots(INK, [-44, 35, 3], [-22, 42, 3], [22, 42, 3], [44, 35, 3]),
    outlined(4, ball(0, 45, 9, SUN)),
    at(
      [4, -52, 1, 6],
      shape("M-32 0-42-38-18-22 0-46 18-22 42-38 32 0Q0-8-32 0z", SUN),
      dots(RED, [0, -17, 6]),
    ),
    eyes(21, -22, 16, { look: [0, 0.6], lid: SKY, tilt: -6 }),
    grin(0, 10, 12),
    both(outlined(4, shape("M0 0C16-10 24 8 42-4 40 20 10 18 0 8z", WHITE))),
    tube("M80 70V-16", 5, SUN, 4),
    at([80, -28], outlined(4, shape(star(5, 19, 10), SUN))),
    ball(78, 40, 11, BLUE),
  ].join("");

/** @type {Record<number, () => string>} */
const ALIENS = {
  2: slimeball,
  4: doctor,
  5: starfish,
  7: daredevil,
  8: octopus,
  10: furball,
  11: lookout,
  12: monarch,
};

/** @type {(number: number, plain?: boolean) => string} */
export const alien = (number, plain = false) => ALIENS[number]?.() ?? customAlien(number, plain);
