/**
 * The sounds of Impact Zone. To be told apart with eyes shut, each of the board's four has a
 * register and a texture of its own: a pure glide, a low rumble, a high buzz, a fast warble.
 */

/** @import { Synth } from "../../../web/sound/synth.js" */
import { COMMON_SOUNDS } from "../../../web/sound/common.js";
import { note, seededRandom, struck } from "../../../web/sound/synth.js";

export const SOUNDS = {
  ...COMMON_SOUNDS,
  coyote,
  mine,
  rattlesnake,
  ufo,
  launch,
  cactus,
  place,
  snap,
  sweep,
  ping,
  silence,
  drop,
};

const THROAT = [1, 0.5, 0.28, 0.12, 0.06, 0.03];

/**
 * Two yips, then a howl that breaks upward, wavers and sinks as the mouth closes.
 * @param {Synth} synth
 */
function coyote(synth) {
  const canyon = synth.echoing(0.21, 0.24);
  for (const [at, top] of [
    [0, 1120],
    [0.19, 1260],
  ]) {
    const level = { 0: 0, 0.02: 0.34, 0.08: 0.24, 0.15: 0 };
    canyon.tone({ at, wave: THROAT, hz: { 0: 560, 0.045: top, 0.15: 640 }, level });
    canyon.noise({ at, filter: { type: "bandpass", hz: 1700, q: 2 }, level: struck(0.25, 0.09) });
  }
  const hz = { 0: 390, 0.14: 600, 0.22: 660, 0.27: 870, 0.6: 950, 1.15: 890, 1.5: 720, 1.85: 440 };
  const level = { 0: 0, 0.1: 0.28, 0.23: 0.24, 0.32: 0.42, 1.1: 0.38, 1.6: 0.18, 1.9: 0 };
  canyon.tone({
    at: 0.42,
    wave: THROAT,
    hz,
    level,
    vibrato: { hz: { 0: 4.5, 1.8: 6.5 }, cents: { 0: 4, 0.5: 10, 1.2: 42, 1.8: 30 } },
    filter: { type: "lowpass", hz: { 0: 1400, 0.2: 3600, 0.7: 2300, 1.85: 700 } },
  });
  canyon.noise({ at: 0.42, filter: { type: "bandpass", hz, q: 9 }, level });
}

/**
 * A beam creaks and cracks, the roof comes down, and the last stones trickle after it.
 * @param {Synth} synth
 */
function mine(synth) {
  const shaft = synth.echoing(0.09, 0.3);
  // Wood creaks in slow clicks that ring at the pitch of the beam.
  for (const ring of [520, 1150]) {
    shaft.tone({
      wave: "sawtooth",
      hz: { 0: 24, 0.2: 62, 0.3: 44, 0.48: 96 },
      filter: { type: "bandpass", hz: { 0: ring, 0.48: ring * 1.35 }, q: 7 },
      level: { 0: 0, 0.06: 0.7, 0.44: 1, 0.5: 0 },
    });
  }
  shaft.noise({ at: 0.48, filter: { type: "bandpass", hz: 1900 }, level: struck(0.8, 0.14) });
  shaft.tone({ at: 0.55, hz: { 0: 130, 0.7: 38 }, level: struck(0.36, 1.3) });
  shaft.noise({
    at: 0.54,
    filter: { type: "lowpass", hz: { 0: 1100, 0.5: 480, 1.6: 160 } },
    tremolo: { hz: { 0: 17, 1.6: 7 }, depth: 0.55 },
    level: { 0: 0, 0.05: 1.1, 0.8: 1.1, 1.3: 0.5, 1.75: 0 },
  });
  const roll = seededRandom(3);
  for (let stone = 0; stone < 16; stone++) {
    const at = 0.62 + stone * 0.085 + roll() * 0.07;
    const hz = 260 + stone * 55 + roll() * 320;
    const level = struck(2 - stone * 0.1, 0.16 - stone * 0.006);
    shaft.noise({ at, filter: { type: "bandpass", hz, q: 5 }, level });
  }
}

/**
 * A warning shake, a long one, and a hiss. A real rattle beats some fifty times a second.
 * @param {Synth} synth
 */
function rattlesnake(synth) {
  for (const [at, length] of [
    [0, 0.3],
    [0.38, 1],
  ]) {
    for (const [hz, peak] of [
      [3400, 1],
      [6400, 1],
    ]) {
      synth.noise({
        at,
        filter: { type: "bandpass", hz, q: 2.5 },
        tremolo: { hz: { 0: 22, 0.25: 44, [length]: 34 }, depth: 1, wave: "sawtooth" },
        level: { 0: 0, 0.06: peak * 0.7, [length * 0.8]: peak, [length + 0.12]: 0 },
      });
    }
  }
  synth.noise({
    at: 1.3,
    filter: { type: "highpass", hz: { 0: 4200, 0.5: 6500 } },
    level: { 0: 0, 0.08: 0.25, 0.35: 0.15, 0.6: 0 },
  });
}

/**
 * The warble of an old film's flying saucer, with a run of glassy bleeps.
 * @param {Synth} synth
 */
function ufo(synth) {
  const sky = synth.echoing(0.11, 0.28);
  for (const [ratio, peak] of [
    [1, 0.3],
    [1.5, 0.12],
  ]) {
    sky.tone({
      wave: "triangle",
      hz: { 0: 330 * ratio, 1: 700 * ratio },
      vibrato: { hz: { 0: 8, 1: 14 }, cents: 420 },
      level: { 0: 0, 0.06: peak, 0.85: peak, 1.2: 0 },
    });
  }
  [24, 28, 31, 36, 31, 36, 40].forEach((pitch, step) => {
    sky.tone({ at: 0.3 + step * 0.11, hz: note(pitch), level: struck(0.2, 0.3) });
  });
}

/**
 * Three beeps, in time with the light, while the engine spins up; then away into the sky.
 * @param {Synth} synth
 */
function launch(synth) {
  const sky = synth.echoing(0.16, 0.25);
  for (const at of [0, 0.5, 1]) {
    sky.tone({ at, wave: [1, 0, 0.2], hz: 880, level: { 0: 0, 0.01: 0.2, 0.16: 0.2, 0.22: 0 } });
  }
  sky.tone({
    wave: "triangle",
    hz: { 0: 130, 1.5: 380, 2.6: 1300, 3.6: 2600 },
    vibrato: { hz: { 0: 4, 1.5: 11, 3.6: 20 }, cents: { 0: 420, 3.6: 160 } },
    level: { 0: 0, 0.4: 0.2, 1.6: 0.32, 2.9: 0.16, 3.7: 0 },
  });
  synth.tone({
    wave: "sawtooth",
    hz: { 0: 45, 1.5: 90, 3: 240 },
    filter: { type: "lowpass", hz: 500 },
    level: { 0: 0, 1.4: 0.16, 2.3: 0.1, 3.2: 0 },
  });
  synth.noise({
    at: 1.4,
    filter: { type: "bandpass", hz: { 0: 280, 2: 4200 } },
    level: { 0: 0, 0.3: 0.7, 1.2: 0.2, 2.2: 0 },
  });
  [31, 36, 43].forEach((pitch, step) => {
    sky.tone({ at: 3.3 + step * 0.09, hz: note(pitch), level: struck(0.14, 0.6) });
  });
}

/**
 * A marker springs up out of the sand.
 * @param {Synth} synth
 */
function cactus(synth) {
  synth.noise({ filter: { type: "bandpass", hz: 1400 }, level: struck(0.25, 0.1) });
  synth.tone({
    wave: "triangle",
    hz: { 0: 170, 0.09: 340, 0.3: 300 },
    vibrato: { hz: 24, cents: 150 },
    level: { 0: 0, 0.015: 0.4, 0.14: 0.16, 0.36: 0 },
  });
}

/**
 * Something set down in sand.
 * @param {Synth} synth
 */
function place(synth) {
  synth.tone({ hz: { 0: 290, 0.1: 130 }, level: struck(0.45, 0.18) });
  synth.noise({ filter: { type: "lowpass", hz: 2200 }, level: struck(0.25, 0.16) });
}

/**
 * Two pieces of metal click together.
 * @param {Synth} synth
 */
function snap(synth) {
  for (const at of [0, 0.05]) {
    synth.noise({ at, filter: { type: "bandpass", hz: 3000 }, level: struck(0.5, 0.04) });
  }
  for (const hz of [2640, 4190, 6820]) synth.tone({ at: 0.05, hz, level: struck(0.13, 0.32) });
}

/**
 * The scanner's beam goes round.
 * @param {Synth} synth
 */
function sweep(synth) {
  const level = { 0: 0, 0.12: 0.16, 0.5: 0.2, 0.75: 0 };
  synth.tone({ hz: { 0: 240, 0.7: 620 }, vibrato: { hz: 16, cents: 60 }, level });
  synth.noise({ filter: { type: "bandpass", hz: { 0: 500, 0.7: 2400 }, q: 6 }, level });
}

/**
 * The scanner has found something: a bright note, and its echoes.
 * @param {Synth} synth
 */
function ping(synth) {
  synth.echoing(0.22, 0.38).tone({ hz: { 0: 2100, 0.4: 2000 }, level: struck(0.26, 0.4) });
}

/**
 * The scanner has found nothing: two low notes.
 * @param {Synth} synth
 */
function silence(synth) {
  synth.tone({ wave: "triangle", hz: 392, level: struck(0.34, 0.16) });
  synth.tone({ at: 0.11, wave: "triangle", hz: 294, level: struck(0.34, 0.28) });
}

/**
 * A number falls by one.
 * @param {Synth} synth
 */
function drop(synth) {
  synth.tone({ hz: { 0: 990, 0.3: 440 }, level: { 0: 0, 0.02: 0.26, 0.24: 0.18, 0.34: 0 } });
  synth.tone({ at: 0.38, hz: 660, level: struck(0.3, 0.2) });
}
