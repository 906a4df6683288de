// The set-up page's pictures: the two ways to play, and how long a game is.

import {
  at,
  backdrop,
  inner,
  LIME,
  outlined,
  oval,
  PAPER,
  PURPLE,
  patch,
  picture,
  SKY,
  SUN,
  shape,
  slab,
  sparkle,
  star,
  stars,
  times,
  tube,
} from "../../../../web/art/pen.js";
import { cardBack, cardFace, character } from "./cards.js";

/** @type {(markup: string, x: number, y: number, scale: number, degrees: number) => string} */
const placed = (markup, x, y, scale, degrees) =>
  at([x, y, scale, degrees], at([-125, -175], inner(markup)));

/** @type {(ground: string, rays: string, ...parts: string[]) => string} */
const scene = (ground, rays, ...parts) =>
  backdrop(
    "cover-art",
    "0 0 480 200",
    patch("M0 0H480V200H0z", ground),
    at([240, 110], patch(star(14, 340, 90), rays)),
    stars(24, 480, 200),
    ...parts,
  );

/** @type {Record<string, () => string>} */
export const pictures = {
  // The top card of a pile is turned over.
  classic: () =>
    scene(
      "#35228a",
      "#4a2fa8",
      at([54, 132, 0.5, -8], character("5")),
      at([428, 130, 0.5, 8], character("8")),
      times(4, (nth) => placed(cardBack(), 172 + 2 * nth, 134 - 5 * nth, 0.33, -10)),
      placed(cardFace("7"), 304, 108, 0.42, 9),
      tube("M176 46Q200 10 238 30M228 14l12 17-20 6", 7, SUN, 4),
      sparkle(366, 30, 13),
    ),
  // Of three cards that lie face up, one is chosen.
  hand: () =>
    scene(
      "#14587a",
      "#1a7190",
      at([52, 130, 0.5, -8], character("4")),
      at([430, 130, 0.5, 8], character("10")),
      placed(cardFace("5"), 164, 126, 0.33, -16),
      placed(cardFace("odd-eater"), 316, 126, 0.33, 16),
      patch(oval(240, 88, 74, 86), SUN, 0.25),
      at([240, 88], shape(slab(-54, -73, 108, 146, 12), SUN)),
      placed(cardFace("11"), 240, 88, 0.38, 0),
      // A finger points at it.
      at(
        [262, 152, 1, -20],
        tube("M-16 36-4 50M0 0V50M13 28V50M25 32V50M10 50v20", 13, LIME, 4),
        patch(oval(10, 50, 20, 16), LIME),
      ),
      sparkle(160, 36, 13),
      sparkle(322, 32, 10, SKY),
    ),
};

/** A pile that is higher for a longer game. @param {number} height From 1 to 4. */
export const lengthPicture = (height) =>
  picture(
    "length-art",
    "-32 -58 64 64",
    outlined(
      3,
      times(height, (nth) =>
        at([0, -12 * nth], shape("M-28-9 0-19 28-9 0 2z", nth === height - 1 ? PURPLE : PAPER)),
      ),
    ),
  );
