/** @import { Sound } from "../sound/player.js" */
import { chime } from "../sound/instruments.js";

const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];

/** @type {Sound} */
export const hintSound = (synth) => chime(synth, [19, 24], { gap: 0.07, ring: 0.3 });

/**
 * Counting climbs a scale.
 * @type {(step: number) => Sound}
 */
export const countSound = (step) => (synth) => {
  const pitch = MAJOR_SCALE[step % 7] + 12 * Math.floor(step / 7);
  chime(synth, [pitch], { gap: 0, ring: 0.22 });
};
