// The game's cover: an odd and an even alien face each other.

import {
  at,
  backdrop,
  ball,
  INK,
  ORANGE,
  oval,
  patch,
  SKY,
  star,
  stars,
} from "../../../../web/art/pen.js";
import { character } from "./cards.js";
import { badge } from "./numerals.js";

export const cover = () =>
  backdrop(
    "cover-art",
    "0 0 600 400",
    patch("M0 0H600V400H0z", "#35228a"),
    at([300, 210], patch(star(14, 420, 150), "#4a2fa8")),
    stars(40, 600, 330),
    ball(110, 570, 250, ORANGE),
    ball(490, 570, 250, SKY),
    patch(
      oval(60, 376, 26, 9) + oval(214, 386, 18, 7) + oval(390, 384, 20, 7) + oval(548, 378, 24, 9),
      INK,
      0.17,
    ),
    at([98, 96, 0.58, -14], character("5")),
    at([506, 96, 0.58, 12], character("8")),
    at([300, 158, 1.05], character("odd-eater")),
    at([120, 256, 0.9, -3], character("7")),
    at([480, 256, 0.9, 3], character("2")),
    at([256, 310, 0.62], badge(7)),
    at([344, 310, 0.62], badge(2)),
  );
