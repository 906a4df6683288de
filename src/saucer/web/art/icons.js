// The small pictures: icons, the players' faces, reactions and the guide.

import { alien, STARTING_FACES } from "./aliens.js";
import { cheeks, eye, eyes, grin, squint } from "./faces.js";
import { GLYPHS } from "./glyphs.js";
import {
  at,
  BLUE,
  ball,
  both,
  dots,
  gleam,
  hinged,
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
  part,
  patch,
  pick,
  picture,
  RED,
  SILVER,
  SKY,
  SUN,
  shade,
  shape,
  slab,
  sparkle,
  star,
  tube,
  WHITE,
} from "./pen.js";

/** @typedef {string | {path: string}} Icon A name in `GLYPHS`, or a game's own path like those. */

/** @param {Icon} glyph */
export function icon(glyph) {
  const path = typeof glyph === "string" ? pick(GLYPHS, glyph) : glyph.path;
  return picture("icon", "0 0 24 24", line(path, 2.5, "currentColor"));
}

/** @type {(name: string, ...parts: string[]) => string} */
const portrait = (name, ...parts) =>
  picture(`${name}-art`, "-60 -60 120 120", part("bob", ...parts));

/** The face of a person who has chosen none. @param {number} seat */
export const avatar = (seat) => alien(STARTING_FACES[seat]);

/** @param {string} colour */
const bolts = (colour) => both(shape(slab(40, -2, 14, 28, 5), colour));

/** @type {Record<string, () => string>} */
const ROBOTS = {
  random: () =>
    at(
      [0, 2, 1, -8],
      tube("M0-30l-8-6 16-5-8-6", 3, SILVER, 2.5),
      ball(2, -49, 6, PINK),
      bolts(PINK),
      part("paint", shape(slab(-42, -30, 84, 80, 14), PAPER)),
      eye(-17, -2, 16, { look: [-0.8, -0.8] }),
      eye(20, 0, 11, { look: [0.8, 0.8] }),
      line("M-22 30l9-6 9 8 9-8 9 8 8-6"),
    ),
  gentle: () =>
    tube("M0-20V-30", 4, SILVER, 3) +
    outlined(4, shape("M0-29C-30-46-10-64 0-50 10-64 30-46 0-29z", RED)) +
    both(ball(42, 18, 10, PINK)) +
    part("paint", shape(oval(0, 16, 42, 38), PINK)) +
    outlined(4, shape(oval(0, 18, 31, 25), PAPER)) +
    line("M-20 15q6-10 12 0M8 15q6-10 12 0M-6 27q6 7 12 0", 4) +
    cheeks(20, 25, 6),
  easy: () =>
    tube("M0-30V-44", 4, SILVER, 3) +
    ball(0, -47, 8, SUN) +
    bolts(SUN) +
    part("paint", shape(slab(-44, -30, 88, 82, 30), SKY)) +
    shape(slab(-32, -14, 64, 50, 18), INK) +
    dots(LIME, [-14, 4, 7], [14, 4, 7]) +
    line("M-11 19q11 10 22 0", 5, LIME),
  hard: () =>
    both(shape("M22-30 44-54 42-20z", RED)) +
    bolts(RED) +
    part("paint", shape("M-30-34H30L44-18V30L24 52H-24L-44 30V-18z", SILVER)) +
    shape("M-35-14H35V6L26 14H-26L-35 6z", INK) +
    both(patch("M6 0 28-8V7H8z", SUN)) +
    outlined(4, shape(slab(-19, 25, 38, 15, 4), WHITE)) +
    line("M-6 26v13M6 26v13", 3),
};

/** @param {string} level A level of a game's own looks like the easy robot. */
export const robot = (level) =>
  portrait("robot", ROBOTS[Object.hasOwn(ROBOTS, level) ? level : "easy"]());

/** @param {string} colour */
const head = (colour) =>
  both(tube("M16-30 25-46", 3, colour, 3.5), outlined(4, ball(26, -48, 6, colour))) +
  shape(oval(0, 9, 47, 44), colour);

/** @param {string} colour */
const mitten = (colour) =>
  tube("M0 5-14-1M-1 3-8-14M1 2 2-17M3 4 12-12", 6.5, colour, 4) + patch(oval(0, 4, 8), colour);

const cup = () =>
  both(tube("M26-34H44Q46-4 20-2", 5, SUN, 4)) +
  shape("M-7 10H7V32H-7z", ORANGE) +
  shape("M-30-46H30V-18C30 24-30 24-30-18z", SUN) +
  shape(slab(-26, 32, 52, 18, 5), PURPLE) +
  gleam("M-20-36V-16") +
  at([2, -18], patch(star(5, 15, 7), WHITE));

/** @type {Record<string, () => string>} */
const REACTIONS = {
  hello: () =>
    at([-8, 2, 0.95], head(LIME), eyes(17, -2, 12), grin(0, 20, 17)) +
    hinged("wave", [40, 36], at([39, 18, 1.1, 18], mitten(LIME))),
  wow: () =>
    head(SKY) +
    eyes(19, -4, 17, { look: [0, 0], pupil: 0.3 }) +
    shape(oval(0, 32, 8, 11), INK) +
    sparkle(-49, -34, 10) +
    sparkle(49, -34, 10),
  laugh: () =>
    at(
      [0, 0, 1, -10],
      head(SUN),
      squint(-18, -2, 10),
      squint(18, -2, 10),
      grin(0, 11, 27, "row"),
      both(outlined(3, shape("M35 0Q56 2 53 14 42 22 35 0z", SKY))),
    ),
  oops: () =>
    head(PINK) +
    eyes(17, 2, 12, { look: [-0.8, 0.5] }) +
    both(line("M9-20l18 6", 4)) +
    cheeks(32, 22, 8) +
    line("M-17 33q6-8 11 0t11 0 11 0") +
    outlined(3, shape("M45-34Q60-12 47-9 34-12 45-34z", SKY)),
  think: () =>
    at(
      [-6, 4, 0.92],
      head(LILAC),
      eye(-17, 2, 12, { look: [0.8, -0.9], lid: LILAC }),
      eye(17, 0, 13, { look: [0.8, -0.9] }),
      line("M-10 31l20-4"),
    ) + tube("M35-42c0-14 20-13 18-1-1 7-9 6-9 14M44-17v.1", 5, SUN, 3),
  "good-game": () =>
    at([-9, 0, 0.92], head(MINT), eye(-17, -2, 12), squint(17, 2, 9), grin(0, 19, 18, "row")) +
    at([35, 30, 0.5, 12], outlined(7, cup())),
};

/** @param {string} name */
export const reaction = (name) => portrait("reaction", pick(REACTIONS, name)());

export const trophy = () =>
  portrait("trophy", cup(), sparkle(-46, 22, 9, WHITE), sparkle(47, 16, 7, WHITE));

/** The guide in its little saucer, round the origin and 120 across. */
export const guideInSaucer = () =>
  outlined(
    4,
    outlined(3, shape("M-12 42Q-10 54 0 58 10 54 12 42z", ORANGE)),
    hinged(
      "wave",
      [22, 14],
      tube("M20 16Q38 10 42-8", 6, LIME, 4),
      at([43, -13, 0.8, 18], mitten(LIME)),
    ),
    both(tube("M10-34 18-48", 2.5, LIME, 3), outlined(3.5, ball(19, -50, 5.5, PINK))),
    shape("M0-38C36-38 38-4 24 10V24H-24V10C-38-4-36-38 0-38z", LIME),
    outlined(3.5, eyes(13, -15, 11, { look: [0.4, 0.1], pupil: 0.58 })),
    cheeks(22, -1, 5),
    grin(0, 1, 9),
    shape("M-26 38Q0 54 26 38z", BLUE),
    shape("M-30 15Q0 24 30 15 56 20 56 29C50 46-50 46-56 29Q-56 20-30 15z", SUN),
    shade("M-54 29Q0 42 54 29C48 45-48 45-54 29z"),
    dots(RED, [-36, 27, 4], [-13, 31, 4], [13, 31, 4], [36, 27, 4]),
  );

export const guide = () => portrait("guide", guideInSaucer());
