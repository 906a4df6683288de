// What lies in the desert. Each is drawn round the origin, within 100 of it, standing on y = 88.

import { eye, eyes } from "../../../../web/art/faces.js";
import {
  at,
  BROWN,
  ball,
  both,
  dots,
  GREEN,
  hinged,
  INK,
  LIME,
  line,
  ORANGE,
  outlined,
  oval,
  PAPER,
  PINK,
  part,
  patch,
  RED,
  SAND,
  SILVER,
  SUN,
  shade,
  shape,
  slab,
  star,
  tube,
  WHITE,
} from "../../../../web/art/pen.js";

const FUR = "#e0823c";
const ROCK = "#8f7fc0";
const SCALES = "#c65fd6";

export const coyote = () =>
  [
    shape("M-30 82C-84 92-104 44-84 4-76 30-56 44-30 48z", FUR),
    outlined(4, shape("M-84 4Q-96 28-91 48L-82 38-76 48-66 34Q-78 22-84 4z", PAPER)),
    shape("M-16-20C-24 10-52 30-50 66Q-48 88-26 88H54Q58 74 42 72C44 40 50 14 36-24z", FUR),
    patch("M36-14C48 14 42 34 36 52L28 40 20 48C8 24 10 0 16-14z", PAPER),
    line("M-26 44C2 38 8 66-4 74Q12 74 10 88M24 56V88"),
    hinged(
      "head",
      [10, -14],
      shape("M-8-56-34-94Q-2-92 12-66z", BROWN),
      shape("M-22-40-62-66Q-30-80-4-60z", FUR),
      shape(
        "M-28-32C-28-54-10-68 12-68L46-92Q60-92 60-78L40-52 68-60Q70-44 48-26 38-4 10-4L-14-6-34-10-24-20-38-24z",
        FUR,
      ),
      patch("M42-48 64-55Q62-42 46-28 36-8 12-7 12-36 42-48z", PAPER),
      ball(53, -87, 7, INK),
      line("M-4-42q12 6 20-8"),
    ),
    shape("M-22-10Q10 4 42-12L44 0 22 28-26 2z", RED),
    dots(WHITE, [4, 6, 2.5], [22, 12, 2.5], [30, 2, 2.5]),
    part("howl", tube("M76-86q8 6 6 16M88-96q14 14 6 36", 3, SUN, 3)),
  ].join("");

export const mine = () =>
  [
    shape("M-96 86-88 20-68-4-60-46-22-66 2-84 40-68 66-40 72-2 90 24 96 86z", ROCK),
    shade("M2-84 40-68 66-40 72-2 90 24 96 86H56L50-30z"),
    line("M-72 30l-8 18M-30-54l14 4M76 44l6 14", 4),
    shape("M-44 86V-22H44V86z", INK),
    part("peepers", outlined(0, eyes(13, 4, 11, { look: [0.5, 0] }))),
    line("M-12 62-24 86M12 62 24 86M-18 72h36M-26 82h52", 4, SILVER),
    both(shape("M38 88V-24H58V88z", BROWN)),
    at(
      [0, -28, 1, -3],
      shape(slab(-70, -12, 140, 24, 4), ORANGE),
      dots(INK, [-48, 0, 3], [48, 0, 3]),
      line("M-24-2h26M10 4h16", 2.5),
    ),
    hinged(
      "planks",
      [-50, 30],
      at(
        [0, 40, 1, 13],
        shape(slab(-64, -10, 128, 20, 3), SAND),
        dots(INK, [-50, 0, 3], [50, 0, 3]),
      ),
    ),
    part(
      "rocks",
      outlined(4, shape("M62 90 66 70 84 64 98 78 94 90zM-92 90-88 74-72 72-64 90z", SILVER)),
    ),
  ].join("");

export const rattlesnake = () =>
  [
    hinged(
      "rattle",
      [66, 40],
      tube("M54 56Q82 46 76 10", 13, SCALES),
      outlined(
        4,
        shape(oval(76, 2, 15, 10), SUN),
        shape(oval(76, -13, 13, 9), SUN),
        shape(oval(76, -27, 10, 8), SUN),
        shape(oval(76, -39, 6, 7), SUN),
      ),
    ),
    shape(slab(-84, 52, 156, 38, 19), SCALES),
    shape(slab(-68, 22, 122, 36, 18), SCALES),
    patch(
      "M-66 72l11-10 11 10-11 10zM-32 73l11-10 11 10-11 10zM2 73l11-10 11 10-11 10zM36 72l11-10 11 10-11 10zM-54 40l10-9 10 9-10 9zM18 40l10-9 10 9-10 9z",
      SUN,
    ),
    hinged(
      "head",
      [-8, 30],
      line("M-8 26C22 4-6-12-18-36", 38),
      line("M-9 38-8 26C22 4-6-12-18-36", 28, SCALES),
      patch("M-8 6l10-10 9 10-9 10z", SUN),
      hinged("tongue", [-24, -26], tube("M-26-26Q-34-4-54-6M-54-6-68-14M-54-6-64 6", 3.5, RED, 3)),
      shape("M-22-84C14-86 34-64 30-44 26-24-4-18-26-18S-72-28-72-46C-72-66-52-82-22-84z", SCALES),
      eye(-42, -70, 17, { lid: SUN, tilt: 14, look: [-0.2, 0.5] }),
      eye(0, -70, 17, { lid: SUN, tilt: -14, look: [-0.6, 0.5] }),
      outlined(3, shape("M-46-35l5 14 6-12zM-12-34l6 12 5-15z", WHITE)),
      line("M-58-42Q-24-24 12-44"),
    ),
  ].join("");

export const cactus = () =>
  shape("M-56 90Q-40 66 0 66T56 90z", SAND) +
  hinged(
    "sway",
    [0, 82],
    tube("M-10 30H-34Q-56 30-56 8V-22M10 8H34Q56 8 56-14V-42", 27, GREEN),
    shape("M-25 80V-54C-25-88 25-88 25-54V80Q0 88-25 80z", GREEN),
    line("M-10-54V70M-58-22V8M54-42V-14", 5, LIME),
    line("M8-42l6-4M8-10l6-4M8 26l6-4M8 58l6-4M-74-8l-8-3M74-26l8-3M-28-36l-8-3M28 46l8-3", 3.5),
    at([12, -78], outlined(4, shape(star(6, 18, 10), PINK)), dots(SUN, [0, 0, 5])),
  );
