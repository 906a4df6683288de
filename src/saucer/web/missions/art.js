// The pictures of the missions' story, and of numbers.

import { alien } from "../art/aliens.js";
import { cheeks, grin } from "../art/faces.js";
import { robot } from "../art/icons.js";
import {
  at,
  BLUE,
  ball,
  both,
  dots,
  gleam,
  INK,
  inner,
  LILAC,
  line,
  NIGHT,
  ORANGE,
  outlined,
  oval,
  PAPER,
  patch,
  picture,
  RED,
  SILVER,
  SKY,
  SUN,
  shade,
  shape,
  slab,
  times,
  tube,
  WHITE,
} from "../art/pen.js";
import { dot, gap, PITCH, pod } from "../learning/art.js";

/** @param {string} face */
const bubbled = (face) =>
  patch(oval(0, 0, 57), SKY, 0.28) +
  at([0, 1, 0.7], inner(alien(face))) +
  patch(oval(0, 0, 57), WHITE, 0.14) +
  line(oval(0, 0, 57), 3, "#c9f1ff") +
  gleam("M-44-18Q-38-36-20-44M-47-5v.1", 5);

/** An alien who waits to be rescued. @param {string} face */
export const inBubble = (face) => picture("bubble-art", "-60 -60 120 120", bubbled(face));

/** The aliens in two rows, free or in bubbles. @type {(faces: string[], caught: boolean) => string} */
export function crowd(faces, caught) {
  const across = Math.ceil(faces.length / 2);
  const drawn = faces.map((face, nth) => {
    const [x, y] = [(nth % across) * 128, Math.floor(nth / across) * 128 + (nth % 2) * 14];
    return at([x, y, 1, nth % 2 ? 7 : -7], caught ? bubbled(face) : inner(alien(face)));
  });
  return picture("crowd-art", `-66 -66 ${across * 128 + 4} 274`, ...drawn);
}

/** A player's alien in its saucer. @param {string} face */
export const pilot = (face) =>
  picture(
    "pilot-art",
    "-60 -60 120 120",
    outlined(3, shape("M-12 42Q-10 54 0 58 10 54 12 42z", ORANGE)),
    at([0, -14, 0.74], inner(alien(face))),
    outlined(
      4,
      shape("M-26 38Q0 54 26 38z", BLUE),
      shape("M-30 15Q0 24 30 15 56 20 56 29C50 46-50 46-56 29Q-56 20-30 15z", PAPER),
    ),
    shade("M-54 29Q0 42 54 29C48 45-48 45-54 29z"),
    dots(RED, [-36, 27, 4], [-13, 31, 4], [13, 31, 4], [36, 27, 4]),
  );

/** The hard robot, as the story begins and as it ends. @param {boolean} happy */
export const storyRobot = (happy) =>
  picture(
    "robot-art",
    "-60 -60 120 120",
    inner(robot("hard")).replace('class="bob"', ""),
    patch("M-33-12H33V6L26 12H-26L-33 6z", INK) + patch(slab(-24, 20, 48, 25, 4), SILVER),
    happy
      ? both(line("M9 5q9-17 18 0", 5, SUN)) + grin(0, 22, 17) + cheeks(30, 23, 6)
      : both(line("M8-7l18 6", 3, SKY), dots(SKY, [16, 4, 5])) +
          line("M-12 38q12-14 24 0") +
          outlined(2.5, shape("M27 12Q39 30 27 32 15 30 27 12z", SKY)),
  );

export const crown = () =>
  picture(
    "crown-art",
    "-40 -30 80 56",
    shape("M-28 20-34-14-16 0 0-24 16 0 34-14 28 20z", SUN),
    dots(RED, [0, 8, 5]),
  );

export const lock = () =>
  picture(
    "lock-art",
    "-30 -32 60 64",
    tube("M-12-2V-12a12 12 0 0 1 24 0V-2", 5, LILAC, 4),
    outlined(4, shape(slab(-21, -4, 42, 32, 8), LILAC)),
    line("M0 8v8", 6, INK),
  );

/** So many dots in pairs, as the plain questions show them. @param {number} count */
export function pairedDots(count) {
  const pairs = Math.ceil(count / 2);
  const colour = count % 2 ? ORANGE : SKY;
  const column = (/** @type {number} */ nth) =>
    2 * nth + 1 < count
      ? pod() + at([0, -20], dot(colour)) + at([0, 20], dot(colour))
      : at([0, -20], gap()) + at([0, 20], dot(colour));
  const drawn = times(pairs, (nth) => at([46 * nth, 0], column(nth)));
  return picture("dots-art", `-25 -70 ${46 * pairs + 4} 140`, drawn);
}

/** Up to ten dots from the ground up, with their number beneath. @param {number} count */
export const tower = (count) =>
  picture(
    "tower-art",
    "-66 -190 132 290",
    outlined(4, shape(slab(-62, -186, 124, 282, 24), LILAC)),
    patch(slab(-48, -172, 96, 172, 16), NIGHT),
    times(count, (nth) => {
      const pitch = Math.min(PITCH, 164 / Math.ceil(count / 2));
      return at([((nth % 2) - 0.5) * PITCH, -4 - (Math.floor(nth / 2) + 0.5) * pitch], dot());
    }),
    outlined(4, ball(0, 46, 38, PAPER)),
    `<text y="66" text-anchor="middle" font-size="56" font-weight="800" fill="${INK}" stroke="none">${count}</text>`,
  );

/** @type {Record<string, string>} */
const STROKES = {
  "→": "M-17 0H17M3-15 18 0 3 15",
  "+": "M-16 0H16M0-16V16",
  "−": "M-16 0H16",
  "=": "M-16-10H16M-16 10H16",
};

export const SIGNS = [...Object.keys(STROKES), "vs"];

/** @param {string} name One of `SIGNS`. */
export const sign = (name) =>
  picture(
    "sign-art",
    "-30 -90 60 180",
    name === "vs"
      ? outlined(4, shape("M8-36-20 6H-3L-8 36 20-8H3z", SUN))
      : tube(STROKES[name], 8, PAPER, 4),
  );
