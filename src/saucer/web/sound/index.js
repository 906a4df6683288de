/** The loudspeaker: when a sound may be heard. What each one sounds like is in `recipes.js`. */

import { onChange, settings } from "../core/settings.js";
import { perform } from "./recipes.js";

/** @typedef {import("./recipes.js").SoundName} SoundName */

/** Waking the speaker takes a moment. A sound that has waited longer no longer fits the screen. */
const STALE_MS = 400;

/** @type {{context: AudioContext, limiter: AudioNode} | null} */
let speaker = null;

/** @type {Map<SoundName, GainNode>} */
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

/** @param {SoundName} name */
function start(name) {
  if (settings.muted || speaker?.context.state !== "running") return;
  const fader = new GainNode(speaker.context);
  fader.connect(speaker.limiter);
  // Like a toy's button: pressed again, it starts over, and never piles up.
  fadeOut(latest.get(name));
  latest.set(name, fader);
  perform(name, fader);
}

/**
 * Plays a sound now or never: while muted, or before the first tap, it is dropped.
 * @param {SoundName} name
 */
export function playSound(name) {
  if (speaker?.context.state === "running") return start(name);
  if (!speaker && !navigator.userActivation?.hasBeenActive) return;
  const asked = performance.now();
  wake()?.then(() => performance.now() - asked < STALE_MS && start(name));
}

// iPads wake the speaker only inside a gesture, and put it back to sleep when the screen locks.
for (const gesture of ["pointerup", "touchend", "click", "keydown"]) {
  addEventListener(gesture, wake, { capture: true, passive: true });
}

onChange(() => {
  if (settings.muted) latest.forEach(fadeOut);
});
