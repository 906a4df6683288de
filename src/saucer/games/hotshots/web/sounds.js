/** The sounds of the card table. Frequent ones are short and soft; rare ones are bigger. */

import { COMMON_SOUNDS, right, wrong } from "../../../web/sound/common.js";
/** @import { Synth } from "../../../web/sound/synth.js" */
import { chime, horn } from "../../../web/sound/instruments.js";
import { seededRandom, struck } from "../../../web/sound/synth.js";

export const SOUNDS = {
  ...COMMON_SOUNDS,
  toss,
  flip,
  gobble,
  germ,
  blackHole,
  orbit,
  war,
  bid,
  sold,
  right,
  wrong,
};

/** @param {Synth} synth */
function toss(synth) {
  synth.noise({
    filter: { type: "bandpass", hz: { 0: 700, 0.18: 2800 }, q: 1.6 },
    level: { 0: 0, 0.09: 0.45, 0.24: 0 },
  });
}

/** @param {Synth} synth */
function flip(synth) {
  synth.noise({ filter: { type: "highpass", hz: 3200 }, level: struck(0.2, 0.05) });
  synth.noise({ at: 0.04, filter: { type: "bandpass", hz: 1100 }, level: struck(0.8, 0.09) });
}

/**
 * Three chomps and a gulp.
 * @param {Synth} synth
 */
function gobble(synth) {
  for (const at of [0, 0.17, 0.34]) {
    synth.noise({ at, filter: { type: "bandpass", hz: 2100 }, level: struck(0.5, 0.08) });
    synth.tone({
      at,
      wave: "sawtooth",
      hz: { 0: 180, 0.13: 105 },
      filter: { type: "lowpass", hz: { 0: 450, 0.04: 1500, 0.14: 300 }, q: 8 },
      level: { 0: 0, 0.02: 0.24, 0.1: 0.2, 0.15: 0 },
    });
  }
  const level = { 0: 0, 0.02: 0.45, 0.18: 0.3, 0.28: 0 };
  synth.tone({ at: 0.58, hz: { 0: 400, 0.09: 130, 0.22: 460 }, level });
}

/**
 * Slime, coming to the boil.
 * @param {Synth} synth
 */
function germ(synth) {
  synth.tone({
    wave: "square",
    hz: { 0: 120, 0.8: 75 },
    vibrato: { hz: 13, cents: 260 },
    filter: { type: "lowpass", hz: { 0: 900, 0.8: 300 }, q: 7 },
    level: { 0: 0, 0.06: 0.13, 0.6: 0.1, 0.9: 0 },
  });
  const roll = seededRandom(5);
  for (let bubble = 0; bubble < 9; bubble++) {
    const hz = 280 + roll() * 520;
    const at = bubble * 0.085 + roll() * 0.04;
    synth.tone({ at, hz: { 0: hz, 0.08: hz * 2.2 }, level: struck(0.36, 0.13) });
  }
}

/**
 * Everything spirals down the drain.
 * @param {Synth} synth
 */
function blackHole(synth) {
  const tremolo = { hz: { 0: 4, 1.2: 22 }, depth: 0.7 };
  const level = { 0: 0, 0.25: 0.34, 1.1: 0.42, 1.3: 0 };
  synth.tone({ wave: "triangle", hz: { 0: 1300, 1.25: 60 }, tremolo, level });
  synth.noise({ filter: { type: "bandpass", hz: { 0: 4200, 1.25: 160 }, q: 2 }, tremolo, level });
  synth.tone({ at: 1.25, hz: { 0: 190, 0.3: 45 }, level: struck(0.6, 0.45) });
}

/** @param {Synth} synth */
function orbit(synth) {
  const space = synth.echoing(0.12, 0.3);
  const level = { 0: 0, 0.08: 0.16, 0.3: 0.12, 0.45: 0 };
  space.tone({ hz: { 0: 500, 0.4: 1600 }, tremolo: { hz: 18, depth: 0.6 }, level });
  chime(space, [26, 33], { at: 0.26, gap: 0.1, ring: 0.4 });
}

/**
 * Drums and a bugle.
 * @param {Synth} synth
 */
function war(synth) {
  for (const at of [0, 0.13, 0.26]) {
    synth.tone({ at, hz: { 0: 170, 0.15: 70 }, level: struck(0.4, 0.3) });
    synth.noise({ at, filter: { type: "bandpass", hz: 1800 }, level: struck(0.3, 0.12) });
  }
  horn(synth, -5, 0, 0.07);
  horn(synth, -5, 0.13, 0.07);
  horn(synth, 0, 0.26, 0.45);
  horn(synth, 7, 0.26, 0.45, 0.12);
}

/** @param {Synth} synth */
function bid(synth) {
  chime(synth, [23, 28], { gap: 0.07, ring: 0.3 });
}

/**
 * Two knocks of the gavel, and the till.
 * @param {Synth} synth
 */
function sold(synth) {
  for (const at of [0, 0.17]) {
    synth.tone({ at, hz: { 0: 430, 0.06: 310 }, level: struck(0.5, 0.11) });
    synth.noise({ at, filter: { type: "bandpass", hz: 1100, q: 3 }, level: struck(0.8, 0.06) });
  }
  chime(synth, [31, 36], { at: 0.36, gap: 0.05, ring: 0.6 });
}
