// The icons: strokes in a box 24 × 24, in the colour of the text.

import { oval, slab } from "./pen.js";

const RING = oval(12, 12, 9.5);
const SPEAKER = "M3 9.5h3.5L11.5 5v14l-5-4.5H3z";
const TRAY = "M4 15v5h16v-5";

/** @type {Record<string, string>} */
export const GLYPHS = {
  home: "M3 11.5 12 3l9 8.5M5.5 10v10.5H10V15h4v5.5h4.5V10",
  back: "M15 4.5 7.5 12l7.5 7.5",
  next: "M9 4.5l7.5 7.5L9 19.5",
  down: "M4.5 8.5 12 16l7.5-7.5",
  close: "M5.5 5.5l13 13M18.5 5.5l-13 13",
  menu: "M4 6h16M4 12h16M4 18h16",
  settings: `${oval(12, 12, 2.5)}M10 2.5h4l.6 3 1.8 1 2.9-1 2 3.5-2.3 2v2l2.3 2-2 3.5-2.9-1-1.8 1-.6 3h-4l-.6-3-1.8-1-2.9 1-2-3.5L5 13v-2L2.7 9l2-3.5 2.9 1 1.8-1z`,
  sound: `${SPEAKER}M15.5 9q2 3 0 6M18.5 5.5q5 6.5 0 13`,
  muted: `${SPEAKER}M16 9l5.5 6M21.5 9 16 15`,
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  first: "M5 5v14M19 5v14L9 12z",
  last: "M19 5v14M5 5v14l10-7z",
  replay: "M3.5 13A8.5 8.5 0 1 0 6 6L3.5 8.5M3.5 3.5v5h5M11 9.5v5l4-2.5z",
  again: "M20 14a8.2 8.2 0 1 1-2-7.5L20.5 9M20.5 3.5V9H15",
  check: "M4 13l5.5 5.5L20 6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  hint: "M9 17c0-3-3.5-3.5-3.5-8a6.5 6.5 0 0 1 13 0c0 4.5-3.5 5-3.5 8zM10 21.2h4",
  help: `${RING}M9 9.5c.5-4 7-3 6 .5-.5 1.5-3 1.5-3 3.5M12 17v.1`,
  rules: "M12 6.5Q8 3 2.5 4.5v14Q8 17 12 20.5 16 17 21.5 18.5v-14Q16 3 12 6.5v14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13.5h10V21H7z",
  scales: "M12 3v18M7.5 21h9M5 6h14M5 6l-3 8q3 3 6 0zM19 6l-3 8q3 3 6 0z",
  copy: `${slab(8.5, 8.5, 12, 12, 2)}M4 15.5V5.5Q4 4 5.5 4h10`,
  share: "M12 15V3M8 6.5 12 3l4 3.5M7.5 11H5v10h14V11h-2.5",
  qr: "M3.5 3.5h6v6h-6zM14.5 3.5h6v6h-6zM3.5 14.5h6v6h-6zM14.5 14.5h2v2M20.5 14.5v.1M14.5 20.5h.1M19 20.5h1.5V19",
  save: `${TRAY}M12 3v12M7.5 10.5 12 15l4.5-4.5`,
  open: "M3 19V5h6l2 3h8v3M3 19l3.5-8H22l-3.5 8z",
  undo: "M8.5 4 4 8.5 8.5 13M4 8.5h10a6 6 0 0 1 0 12H9",
  shuffle: "M3 7c9 0 6 10 17.5 10M3 17c9 0 6-10 17.5-10M18 3.5 21.5 7 18 10M18 14l3.5 3-3.5 3.5",
  person: `${oval(12, 7.5, 4)}M4.5 21c0-8 15-8 15 0`,
  class: "M2 9l10-5 10 5-10 5zM6 11.5v6q6 4.5 12 0v-6M22 9v6",
  globe: `${RING}${oval(12, 12, 4, 9.5)}M2.5 12h19`,
  flag: "M5 21.5V4c6-3 8 3 15 0v10c-7 3-9-3-15 0",
  leave: "M10 3.5H4v17h6M10 12h11M16.5 7.5 21 12l-4.5 4.5",
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0z${oval(12, 12, 2.5)}`,
  star: "M12 2.8l2.9 6 6.5.9-4.7 4.5 1.1 6.5-5.8-3.1-5.8 3.1 1.1-6.5L2.6 9.7l6.5-.9z",
  pencil: "M4 20l1-5L16.5 3.5l4 4L9 19zM14 6l4 4",
  seat: "M7 21V3.5h10V21M7 9h10M4.5 14.5h15",
  trash: "M4 6.5h16M9 6V3h6v3M6 7l1 14h10l1-14M10.5 11v6M13.5 11v6",
  speech: "M3 4h18v12.5H12L7 21v-4.5H3zM8 9v2.5M12 7.5V13M16 9v2.5",
  chart: "M5 20v-5M12 20V10M19 20V4",
  clock: `${RING}M12 7v5l3.5 2.5`,
};
