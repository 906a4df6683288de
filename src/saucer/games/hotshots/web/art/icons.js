// The icons that only this game uses.

import { oval, slab } from "../../../../web/art/pen.js";

export const ICONS = {
  cards: { path: "M10 4l11 2.5L17.5 21 7 18.5zM6.5 6.5l-4 1L5 16" },
  deck: { path: `${slab(4, 7, 11.5, 14.5, 2)}M8.5 3H18q2 0 2 2v12` },
  heart: { path: "M12 20.5C-2 11 6 .5 12 7.5 18 .5 26 11 12 20.5z" },
  orbit: { path: `${oval(12, 12, 5.5)}M6.5 12.5C-3 20 6 20 14 15S26 3 16.5 8` },
  tag: { path: "M3.5 3.5h8l10 10-8 8-10-10zM8 8v.1" },
  swords: { path: "M4 4l16 16M20 4 4 20M14 19l5-5M5 14l5 5" },
};
