/** @import { Sound } from "../sound/player.js" */
import { chime } from "../sound/instruments.js";
import { playSound } from "../sound/player.js";

const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];
/** A count that is skipped must not sound all its notes at once. */
const SHORTEST_GAP_MS = 60;

let countedAt = Number.NEGATIVE_INFINITY;

/** @type {Sound} */
export const hintSound = (synth) => chime(synth, [19, 24], { gap: 0.07, ring: 0.3 });

/** @type {Sound[]} */
const SCALE = Array.from({ length: 20 }, (_, step) => (synth) => {
  chime(synth, [MAJOR_SCALE[step % 7] + 12 * Math.floor(step / 7)], { gap: 0, ring: 0.22 });
});

/** Counting climbs a scale. @param {number} step From 0. */
export function playCount(step) {
  if (performance.now() - countedAt < SHORTEST_GAP_MS) return;
  countedAt = performance.now();
  playSound(SCALE[step % SCALE.length]);
}
