// The aliens that only an owner's deck has, drawn round the origin like the others.

import { cheeks, eye, eyes, grin, smile, squint } from "../../../../web/art/faces.js";
import {
  ball,
  both,
  LILAC,
  LIME,
  MINT,
  PINK,
  PURPLE,
  RED,
  SUN,
  shape,
  star,
  tube,
} from "../../../../web/art/pen.js";
import { isOdd } from "./numerals.js";

const COATS = [PINK, LIME, PURPLE, SUN, MINT, RED, LILAC];

/** Odd ones have spikes and an odd number of eyes.
 * Among `plain` ones, as many odd as even have them.
 * @type {(number: number, plain?: boolean) => string} */
export function customAlien(number, plain = false) {
  const coat = COATS[number % COATS.length];
  const kind = Math.floor(number / 2);
  const isSpiky = isOdd(plain ? kind : number);
  const feelers = both(tube("M24-56 42-82", 5, coat, 4), ball(44, -84, 9, COATS[kind % 5]));
  const oddEyes = kind % 2 ? eyes(36, -10, 14) + eye(0, -26, 18) : eye(0, -18, 27);
  const evenEyes = kind % 2 ? eyes(24, -16, 19) : eye(-24, -16, 19) + squint(24, -12, 13);
  return [
    both(
      tube("M24 56V80", 13, coat),
      shape("M10 92C8 72 52 72 52 92z", coat),
      tube(kind % 3 ? "M56 20Q86 16 88-12" : "M56 14Q86 20 86 48", 11, coat),
    ),
    isSpiky ? shape(star(13, 82, 62), coat) : feelers + ball(0, 2, 70, coat),
    isSpiky ? oddEyes : evenEyes,
    cheeks(44, 18, 8),
    [grin(0, 22, 24, "buck"), grin(0, 22, 26, "fangs"), smile(0, 24, 22), grin(0, 22, 26, "row")][
      (kind + (kind >> 2)) % 4
    ],
  ].join("");
}
