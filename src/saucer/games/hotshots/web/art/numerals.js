// Our own numerals, so that a card looks the same whatever fonts a device has.

import {
  at,
  ball,
  dots,
  INK,
  line,
  ORANGE,
  outlined,
  PAPER,
  SKY,
  shape,
  slab,
  star,
  times,
  WHITE,
} from "../../../../web/art/pen.js";

/** Strokes in a box 24 wide and 40 high, round the origin. @type {Record<string, string>} */
const STROKES = {
  0: "M0-20C16-20 16 20 0 20S-16-20 0-20",
  1: "M-7-13 3-20V20",
  2: "M-11-12C-8-24 12-22 11-9 10 0-4 9-11 20H12",
  3: "M-10-15C-3-24 11-20 10-10Q9-2-1-1Q11-1 11 9C11 21-4 24-11 15",
  4: "M6 20V-20L-13 9H13",
  5: "M10-20H-7L-9-2C2-8 12-2 12 8 12 21-4 24-11 15",
  6: "M7-20Q-12-16-12 7C-12 24 12 24 12 8 12-5-8-7-12 6",
  7: "M-13-20H13L-5 20",
  8: "M0-2C-13-4-13-20 0-20S13-4 0-2C-16 0-15 20 0 20S16 0 0-2",
  9: "M-7 20Q12 16 12-7C12-24-12-24-12-8-12 5 8 7 12-6",
  "+": "M-11 0H11M0-11V11",
  "-": "M-10 0H10",
};

/** @param {string} sign */
const widthOf = (sign) => (sign === "1" ? 25 : 35);

/** Digits and signs, 40 high, centred on the origin and shrunk if wider than `room`.
 * @type {(text: string | number, room?: number, colour?: string) => string} */
export function numeral(text, room = Infinity, colour = INK) {
  const signs = [...String(text)];
  const width = signs.reduce((sum, sign) => sum + widthOf(sign), 0);
  let left = -width / 2;
  const strokes = signs.map((sign) => {
    left += widthOf(sign);
    return at([left - widthOf(sign) / 2, 0], line(STROKES[sign], 8.5, colour));
  });
  return at([0, 0, Math.min(1, Math.round((100 * room) / width) / 100)], ...strokes);
}

/** @param {number} number */
export const isOdd = (number) => number % 2 !== 0;

/** Everything odd is orange and spiky, and everything even is blue and round. Radius 48.
 * A `plain` badge is the same for both.
 * @type {(number: number, plain?: boolean) => string} */
export function badge(number, plain = false) {
  if (plain) return shape(slab(-44, -44, 88, 88, 20), PAPER) + at([0, 0, 1.3], numeral(number, 56));
  const back = isOdd(number) ? shape(star(11, 52, 40), ORANGE) : ball(0, 0, 46, SKY);
  return back + at([0, 0, 1.15], numeral(number, 56));
}

/** Dots in pairs, large enough to count, in a row that is 210 long at most and 70 high.
 * @type {(number: number, plain: boolean) => string} */
export function dotRow(number, plain) {
  const count = Math.ceil(number / 2);
  const step = Math.min(35, Math.floor(210 / count));
  const [half, r] = [step / 2 - 1.5, Math.round(step * 0.29)];
  const pair = (/** @type {number} */ i) =>
    2 * i + 1 < number
      ? shape(slab(-half, -33, 2 * half, 66, half), WHITE) + dots(INK, [0, -15, r], [0, 15, r])
      : ball(0, 15, half, plain ? WHITE : ORANGE) + dots(INK, [0, 15, r]);
  return outlined(
    3,
    times(count, (i) => at([step * (i - (count - 1) / 2), 0], pair(i))),
  );
}

/** A pair of dots for even, and one left over for odd, on the same two shapes.
 * @param {number} number */
export const emblem = (number) =>
  isOdd(number)
    ? shape(star(9, 50, 36), ORANGE) + dots(INK, [0, 0, 13])
    : ball(0, 0, 44, SKY) + dots(INK, [-17, 0, 13], [17, 0, 13]);

/** As many dots as the number, in pairs, so that a child sees an odd one left over.
 * @param {number} number up to 12 */
export function pairs(number) {
  const count = Math.ceil(number / 2);
  const across = Math.min(count, 3);
  return outlined(
    3,
    times(count, (i) => {
      const [x, y] = [(i % 3) * 27 - (across - 1) * 27, Math.floor(i / 3) * 45];
      if (2 * i + 1 === number)
        return at([x, y + 21], shape(star(7, 14, 10), ORANGE), dots(INK, [0, 0, 5.5]));
      return (
        shape(slab(x - 11, y, 22, 40, 11), WHITE) + dots(INK, [x, y + 12, 5.5], [x, y + 28, 5.5])
      );
    }),
  );
}
