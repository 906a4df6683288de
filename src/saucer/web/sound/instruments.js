/** Two instruments that several sounds share. */

/** @import { Synth } from "./synth.js" */
import { note, struck } from "./synth.js";

const BELL = [1, 0.3, 0, 0.12];

/**
 * @param {Synth} synth
 * @param {number[]} pitches
 * @param {{at?: number, gap: number, ring: number}} timing
 */
export function chime(synth, pitches, { at = 0, gap, ring }) {
  pitches.forEach((pitch, step) => {
    synth.tone({ at: at + step * gap, wave: BELL, hz: note(pitch), level: struck(0.3, ring) });
  });
}

/**
 * @param {Synth} synth
 * @param {number} pitch
 * @param {number} at
 * @param {number} length
 */
export function horn(synth, pitch, at, length, peak = 0.18) {
  synth.tone({
    at,
    wave: "sawtooth",
    hz: note(pitch),
    vibrato: { hz: 6, cents: { 0: 1, [length]: 18 } },
    filter: { type: "lowpass", hz: { 0: 700, 0.05: 3000, [length]: 1500 } },
    level: { 0: 0, 0.025: peak, [length]: peak * 0.7, [length + 0.15]: 0 },
  });
}
