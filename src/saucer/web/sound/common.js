/** Sounds that suit any game. */

/** @import { Synth } from "./synth.js" */
import { chime, horn } from "./instruments.js";
import { note, struck } from "./synth.js";

export const COMMON_SOUNDS = { pop, shuffle, take, win };

/** @param {Synth} synth */
function take(synth) {
  synth.noise({
    filter: { type: "bandpass", hz: { 0: 2600, 0.2: 800 } },
    level: { 0: 0, 0.06: 0.2, 0.24: 0 },
  });
  chime(synth, [7, 12], { at: 0.1, gap: 0.08, ring: 0.26 });
}

/** @param {Synth} synth */
function shuffle(synth) {
  synth.noise({
    filter: { type: "bandpass", hz: { 0: 1500, 0.5: 2600 } },
    tremolo: { hz: { 0: 18, 0.5: 36 }, depth: 1, wave: "sawtooth" },
    level: { 0: 0, 0.05: 0.35, 0.42: 0.42, 0.55: 0 },
  });
  synth.noise({ at: 0.58, filter: { type: "lowpass", hz: 900 }, level: struck(0.8, 0.1) });
}

/** @param {Synth} synth */
function win(synth) {
  const echo = synth.echoing(0.13, 0.2);
  [0, 4, 7, 12].forEach((pitch, step) => {
    horn(echo, pitch, step * 0.13, 0.09);
  });
  horn(echo, 7, 0.62, 0.09);
  for (const pitch of [0, 7, 12, 16]) horn(echo, pitch, 0.78, 0.75, 0.1);
  chime(echo, [24, 28, 31, 36], { at: 0.8, gap: 0.1, ring: 0.6 });
}

/** @param {Synth} synth */
function pop(synth) {
  synth.tone({ hz: { 0: 420, 0.06: 1100 }, level: struck(0.4, 0.12) });
}

/** @param {Synth} synth */
export function right(synth) {
  chime(synth, [12, 16, 19, 24], { gap: 0.085, ring: 0.5 });
}

/**
 * A gentle "uh-oh", never a buzzer: a child who errs should want another go.
 * @param {Synth} synth
 */
export function wrong(synth) {
  const level = { 0: 0, 0.03: 0.28, 0.15: 0.2, 0.3: 0 };
  synth.tone({ wave: "triangle", hz: note(7), level });
  synth.tone({ at: 0.2, wave: "triangle", hz: { 0: note(4), 0.3: note(3) }, level });
}
