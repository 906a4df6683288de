// The cover of a game that has none: the guide flying over a planet, in colours set by its name.

import { guideInSaucer } from "../art/icons.js";
import {
  at,
  backdrop,
  ball,
  INK,
  LILAC,
  MINT,
  ORANGE,
  oval,
  PINK,
  patch,
  SKY,
  sparkle,
  star,
  stars,
} from "../art/pen.js";

const PALETTES = [
  { sky: "#17506b", rays: "#1f6684", planet: PINK },
  { sky: "#6b2360", rays: "#832f76", planet: MINT },
  { sky: "#1d3f8f", rays: "#2850ab", planet: ORANGE },
  { sky: "#1c5c4a", rays: "#26735d", planet: LILAC },
  { sky: "#7a2f3a", rays: "#933c49", planet: SKY },
];

/** @param {string} game */
export function defaultCover(game) {
  const sum = [...game].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const { sky, rays, planet } = PALETTES[sum % PALETTES.length];
  return backdrop(
    "cover-art",
    "0 0 600 400",
    patch("M0 0H600V400H0z", sky),
    at([300, 190], patch(star(12, 420, 150), rays)),
    stars(36, 600, 320),
    ball(300, 800, 500, planet),
    patch(oval(170, 352, 34, 10) + oval(320, 334, 22, 7) + oval(430, 366, 40, 11), INK, 0.17),
    at([300, 180, 1.8, -8], guideInSaucer()),
    sparkle(130, 130, 20),
    sparkle(476, 220, 16),
  );
}
