// The eyes and mouths that all the characters share, which is what makes them one family.

import { at, ball, dots, hinged, INK, line, oval, patch, RED, round, shape, WHITE } from "./pen.js";

/** @typedef {{look?: [x: number, y: number], lid?: string, tilt?: number, pupil?: number}} Gaze */

/** `look` runs from −1 to 1; `lid` is the colour of a half-shut lid, and `tilt` slants it.
 * @type {(x: number, y: number, r: number, gaze?: Gaze) => string} */
export function eye(x, y, r, { look = [0, 0.2], lid, tilt = 0, pupil = 0.5 } = {}) {
  const [px, py, size] = [x + look[0] * r * 0.35, y + look[1] * r * 0.35, r * pupil];
  const [half, rise] = [round(r * 0.97), round(r * 0.25)];
  return hinged(
    "eye",
    [x, y],
    ball(x, y, r, WHITE),
    dots(INK, [px, py, size]),
    dots(WHITE, [px + size * 0.35, py - size * 0.35, size * 0.33]),
    lid
      ? at([x, y, 1, tilt], shape(`M${-half} ${-rise}A${r} ${r} 0 0 1 ${half} ${-rise}z`, lid))
      : "",
  );
}

/** Two eyes, either side of x = 0.
 * @type {(x: number, y: number, r: number, gaze?: Gaze) => string} */
export const eyes = (x, y, r, gaze = {}) =>
  eye(-x, y, r, gaze) + eye(x, y, r, { ...gaze, tilt: -(gaze.tilt ?? 0) });

/** An eye shut with joy.
 * @type {(x: number, y: number, r: number) => string} */
export const squint = (x, y, r) => line(`M${x - r} ${y}q${r} ${-1.6 * r} ${2 * r} 0`);

/** @type {(x: number, y: number, half: number) => string} */
export const smile = (x, y, half) => line(`M${x - half} ${y}q${half} ${half} ${2 * half} 0`);

/** An open mouth with a tongue, `half` to either side of x.
 * @type {(x: number, y: number, half: number, teeth?: keyof typeof TEETH) => string} */
export const grin = (x, y, half, teeth = "none") =>
  at(
    [x, y, half / 20],
    shape("M-20 0Q0 5 20 0C20 29-20 29-20 0z", INK),
    patch("M-11 17Q0 7 11 17Q0 26-11 17z", RED),
    patch(TEETH[teeth], WHITE),
  );

const TEETH = {
  none: "",
  row: "M-17 2Q0 6 17 2L16 7Q0 11-16 7z",
  buck: "M-8 3h7v8h-7zM1 3h7v8H1z",
  fangs: "M-16 2l9 1.5-4 9zM16 2l-9 1.5 4 9z",
};

/** @type {(x: number, y: number, r: number) => string} */
export const cheeks = (x, y, r) =>
  patch(oval(-x, y, r, r * 0.7) + oval(x, y, r, r * 0.7), "#ff7fa8", 0.8);
