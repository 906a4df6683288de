// The home page's pictures of the missions and the puzzles.

import { alien } from "./aliens.js";
import { cheeks, eyes, grin } from "./faces.js";
import { guideInSaucer } from "./icons.js";
import {
  at,
  backdrop,
  ball,
  dots,
  INK,
  inner,
  LILAC,
  MINT,
  ORANGE,
  outlined,
  oval,
  PINK,
  PURPLE,
  patch,
  SKY,
  SUN,
  shape,
  sparkle,
  star,
  stars,
  tube,
  WHITE,
} from "./pen.js";

/** @type {(x: number, y: number, scale: number, colour: string) => string} */
const planet = (x, y, scale, colour) =>
  at(
    [x, y, scale],
    patch(oval(0, 0, 64), colour, 0.15),
    outlined(5 / scale, ball(0, 0, 50, colour)),
    patch("M34-34A48 48 0 0 1-30 38Q40 36 34-34z", INK, 0.17),
    patch(oval(-20, -14, 11) + oval(12, 16, 8) + oval(14, -26, 6), INK, 0.17),
  );

/** @type {(x: number, y: number, scale: number, degrees: number) => string} */
const prize = (x, y, scale, degrees) => at([x, y, scale, degrees], shape(star(5, 26, 14), SUN));

/** A trail of planets, from the guide's saucer to an alien who waits to be rescued. */
export const missionsPicture = () =>
  backdrop(
    "cover-art",
    "0 0 800 260",
    patch("M0 0H800V260H0z", "#2a1c7c"),
    patch("M0 190C200 40 420 250 800 20V130C480 300 240 130 0 250z", "#4a2fa8"),
    patch("M0 220C240 90 440 270 800 70V100C470 290 240 120 0 240z", "#8a45e6", 0.6),
    stars(60, 800, 260, 1.2),
    `<path d="M270 90Q320 70 350 110T452 172Q510 176 540 140" stroke="${WHITE}" stroke-width="8" stroke-dasharray="0 18"/>`,
    planet(80, 50, 0.4, SKY),
    planet(738, 60, 0.5, PURPLE),
    planet(350, 110, 0.66, ORANGE),
    at([452, 172, 1, -16], tube("M-56 0C-56-22 56-22 56 0", 6, SUN, 4)),
    planet(452, 172, 0.72, PINK),
    at([452, 172, 1, -16], tube("M-56 0C-56 24 56 24 56 0", 6, SUN, 4)),
    planet(612, 226, 1.7, MINT),
    at([612, 98, 0.95, 6], inner(alien("truffle"))),
    prize(420, 76, 0.7, -18),
    prize(464, 56, 0.95, 0),
    prize(508, 76, 0.7, 18),
    at([206, 94, 1.25, 10], guideInSaucer()),
  );

const JIGSAW_PIECE =
  "M-60-60H-16C-44-108 44-108 16-60H60V-16C108-44 108 44 60 16V60H16C36 26-36 26-16 60H-60z";

/** A jigsaw piece that wonders where it goes. */
export const puzzlesPicture = () =>
  backdrop(
    "cover-art",
    "0 0 400 260",
    patch("M0 0H400V260H0z", "#14587a"),
    at([200, 120], patch(star(12, 330, 110), "#1a7190")),
    at([52, 74, 0.42, -24], outlined(10, shape(JIGSAW_PIECE, PINK))),
    at([350, 196, 0.4, 200], outlined(10, shape(JIGSAW_PIECE, PURPLE))),
    at(
      [176, 122, 1, -8],
      shape(JIGSAW_PIECE, ORANGE),
      eyes(23, -24, 18, { look: [0.8, -0.6] }),
      cheeks(42, 2, 8),
      grin(0, 0, 15),
    ),
    at([306, 70, 1, 12], tube("M-18-20C-18-48 22-46 20-20 19-4 0-6 0 12M0 38v.1", 12, SUN)),
    sparkle(84, 160, 12),
    dots(LILAC, [264, 30, 4], [110, 30, 3]),
  );
