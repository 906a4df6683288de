// The big pictures: the logo, a cover for each game, and the backdrop of Alien Hotshots.

import { character } from "./cards.js";
import { desert } from "./desert.js";
import { pilot } from "./icons.js";
import { badge } from "./numerals.js";
import {
  at,
  backdrop,
  ball,
  DUSK,
  dots,
  INK,
  line,
  NIGHT,
  ORANGE,
  oval,
  PINK,
  PURPLE,
  patch,
  pick,
  picture,
  SAND,
  SKY,
  SUN,
  sparkle,
  star,
  stars,
  tube,
} from "./pen.js";
import { saucer, saucerPiece } from "./saucer.js";
import { cactus, coyote, rattlesnake } from "./wildlife.js";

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
    at([62, 62, 1, -10], pilot()),
    at([0, 5], line(LETTERS.join(""), 25)),
    tube(LETTERS.join(""), 15, SUN),
    sparkle(338, 20, 11, SKY),
    sparkle(468, 20, 8, PINK),
  );

const impactZone = () =>
  [
    patch("M0 0H600V30H0z", NIGHT),
    at([0, 28, 0.5], desert()),
    patch("M0 320Q160 280 320 312T600 300V400H0z", "#c98a5a"),
    patch("M0 372Q300 320 600 366V400H0z", SAND),
    patch("M262 150H346L420 340Q300 380 190 340z", "#fff3a8", 0.3),
    patch(oval(304, 340, 116, 24), "#fff3a8", 0.6),
    at([300, 130, 1, -8], saucer("gold")),
    at([300, 290, 0.75, 14], at([-120, -135], saucerPiece("piece-6", "gold"))),
    sparkle(250, 250, 11),
    sparkle(356, 236, 8),
    at([104, 272, 0.92], coyote()),
    at([546, 250, 0.72], cactus()),
    at([462, 298, 0.7], rattlesnake()),
  ].join("");

const hotshots = () =>
  [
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
  ].join("");

const COVERS = { "impact-zone": impactZone, hotshots };

/** @param {string} game */
export const cover = (game) => backdrop("cover-art", "0 0 600 400", pick(COVERS, game)());

/** Quiet, since cards and words lie over it. */
export const spaceScene = () =>
  backdrop(
    "scene-art",
    "0 0 1200 800",
    patch("M0 0H1200V800H0z", "#181048"),
    patch(
      "M0 560C260 600 300 300 600 260S980 200 1200 40V380C1000 520 820 440 620 560S200 800 0 790z",
      NIGHT,
    ),
    patch(
      "M0 660C300 660 360 400 620 360S1000 300 1200 170V290C980 430 820 380 600 480S260 730 0 730z",
      "#2a1c6e",
    ),
    stars(90, 1200, 800, 1.2),
    at(
      [130, 130, 1, -20],
      dots("#56328f", [0, 0, 62]),
      dots("#47287d", [-20, -24, 12], [24, -30, 7]),
      line("M-60-16C-150 10-90 30 0 28S150 10 60-16", 9, "#7a4aa0"),
    ),
    dots("#24418f", [1120, 760, 170]),
    dots("#1e367c", [1050, 680, 30], [1140, 640, 16], [1010, 770, 18], [1130, 740, 36]),
    dots("#3b3190", [1030, 130, 24], [210, 690, 14]),
  );

/** The home-screen icon. The saucer keeps to the middle, which no device's mask cuts off. */
export const appIcon = () =>
  picture(
    "app-art",
    "-85 -85 170 170",
    patch("M-85-85H85V85H-85z", DUSK),
    patch(oval(0, 0, 68), PURPLE, 0.5),
    sparkle(-52, -40, 9),
    sparkle(50, 56, 7, SKY),
    at([0, -2, 1, -8], pilot()),
  );

export const favicon = () => picture("app-art", "-60 -60 120 120", pilot());
