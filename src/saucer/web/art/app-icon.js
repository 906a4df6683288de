// The app's icons, which `scripts/draw_icons.py` saves as files.

import { guideInSaucer } from "./icons.js";
import { at, DUSK, oval, PURPLE, patch, picture, SKY, sparkle } from "./pen.js";

/** The home-screen icon. The saucer keeps to the middle, which no device's mask cuts off. */
export const appIcon = () =>
  picture(
    "app-art",
    "-85 -85 170 170",
    patch("M-85-85H85V85H-85z", DUSK),
    patch(oval(0, 0, 68), PURPLE, 0.5),
    sparkle(-52, -40, 9),
    sparkle(50, 56, 7, SKY),
    at([0, -2, 1, -8], guideInSaucer()),
  );

export const favicon = () => picture("app-art", "-60 -60 120 120", guideInSaucer());
