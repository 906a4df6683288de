// Saucer's name, with the guide beside it.

import { guideInSaucer } from "./icons.js";
import { at, line, PINK, picture, SKY, SUN, sparkle, tube } from "./pen.js";

const LETTERS = [
  "M182 34C170 20 142 26 144 42 146 60 184 54 184 76 184 96 152 100 140 84",
  "M246 52V92M246 72C246 44 208 44 208 72S246 100 246 72",
  "M272 52V74C272 98 306 98 306 72V52 92",
  "M364 57C352 44 330 52 330 72S352 100 364 87",
  "M387 72H422C422 44 386 44 386 72 386 94 408 98 419 88",
  "M446 52V92 72Q448 50 468 52",
];

export const logo = () =>
  picture(
    "logo-art",
    "0 0 488 122",
    at([62, 62, 1, -10], guideInSaucer()),
    at([0, 5], line(LETTERS.join(""), 25)),
    tube(LETTERS.join(""), 15, SUN),
    sparkle(338, 20, 11, SKY),
    sparkle(468, 20, 8, PINK),
  );
