// The game's cover: a UFO over the desert.

import { at, backdrop, NIGHT, oval, patch, SAND, sparkle } from "../../../../web/art/pen.js";
import { desert } from "./desert.js";
import { saucer, saucerPiece } from "./ufo.js";
import { cactus, coyote, rattlesnake } from "./wildlife.js";

export const cover = () =>
  backdrop(
    "cover-art",
    "0 0 600 400",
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
  );
