/** Plays sounds, subject to the mute setting and to the browser's rules on autoplay. */

import { onChange, settings } from "../core/settings.js";
import { Synth } from "./synth.js";

/** @typedef {(synth: Synth) => void} Sound Schedules its tones and noises on a synthesiser. */

/** Waking the speaker takes a moment. A sound that has waited longer no longer fits the screen. */
const STALE_MS = 400;

/** @type {{context: AudioContext, limiter: AudioNode} | null} */
let speaker = null;

/** @type {Map<Sound, GainNode>} */
const latest = new Map();

function wake() {
  if (settings.muted || !window.AudioContext) return;
  if (!speaker) {
    const context = new AudioContext();
    const limiter = new DynamicsCompressorNode(context, { threshold: -4, knee: 2, ratio: 20 });
    limiter.connect(context.destination);
    speaker = { context, limiter };
  }
  // It fails where there is no audio device, and the game then goes on in silence.
  return speaker.context.resume().catch(() => {});
}

/** @param {GainNode | undefined} fader */
function fadeOut(fader) {
  fader?.gain.setTargetAtTime(0, fader.context.currentTime, 0.03);
}

/** @param {Sound} sound */
function start(sound) {
  if (settings.muted || speaker?.context.state !== "running") return;
  const fader = new GainNode(speaker.context);
  fader.connect(speaker.limiter);
  // A sound that is played again starts over, so that copies never pile up.
  fadeOut(latest.get(sound));
  latest.set(sound, fader);
  sound(new Synth(fader, fader.context.currentTime + 0.01));
}

/**
 * Plays a sound now or never: while muted, or before the first tap, it is dropped.
 * @param {Sound} sound
 */
export function playSound(sound) {
  if (speaker?.context.state === "running") return start(sound);
  if (!speaker && !navigator.userActivation?.hasBeenActive) return;
  const asked = performance.now();
  wake()?.then(() => performance.now() - asked < STALE_MS && start(sound));
}

/** An iPhone or iPad in silent mode mutes a page's sounds, but not those that it calls playback. */
const session = /** @type {{type: string} | undefined} */ (Reflect.get(navigator, "audioSession"));

/**
 * For a page whose whole purpose is sound. A game leaves silent mode alone.
 * @returns {() => void} Ends it.
 */
export function playInSilentMode() {
  if (session) session.type = "playback";
  return () => {
    if (session) session.type = "auto";
  };
}

// iPads wake the speaker only inside a gesture, and put it back to sleep when the screen locks.
for (const gesture of ["pointerup", "touchend", "click", "keydown"]) {
  addEventListener(gesture, wake, { capture: true, passive: true });
}

onChange(() => {
  if (settings.muted) latest.forEach(fadeOut);
});
