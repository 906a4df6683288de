import { settings } from "./settings.js";

const TIME_SCALE = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Set<() => void>} For each running animation or pause, a function that finishes it. */
const running = new Set();
/** @type {{skipped: boolean} | null} */
let step = null;

const timeScale = () => (step?.skipped || document.hidden ? 0 : TIME_SCALE[settings.speed]);

/**
 * With reduced motion the element goes straight to its last frame. Pauses remain, for reading.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions & {duration: number}} options
 * @returns {Promise<void>} Never rejects, also when the animation is cancelled.
 */
export async function animate(element, keyframes, options) {
  const scale = reduced.matches ? 0 : timeScale();
  const animation = element.animate(keyframes, {
    ...options,
    duration: options.duration * scale,
    delay: (options.delay ?? 0) * scale,
    endDelay: (options.endDelay ?? 0) * scale,
  });
  const finish = () => animation.finish();
  if (scale === 0) return finish();
  running.add(finish);
  await animation.finished.catch(() => {});
  running.delete(finish);
}

/**
 * @param {number} ms At normal speed.
 * @returns {Promise<void>}
 */
export function pause(ms) {
  if (timeScale() === 0) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      running.delete(finish);
      resolve();
    };
    const timer = setTimeout(finish, ms * timeScale());
    running.add(finish);
  });
}

/**
 * A pause that the speed does not change.
 * @param {Promise<unknown>} over
 * @returns {Promise<void>}
 */
export function pauseUntil(over) {
  if (step?.skipped) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = () => {
      running.delete(finish);
      resolve();
    };
    running.add(finish);
    over.then(finish);
  });
}

/** Finishes every animation and pause, and those that the present step has yet to start. */
export function skip() {
  if (step) step.skipped = true;
  for (const finish of [...running]) finish();
}

/** Undoes `skip` for the rest of the step, after a tap that answered a question. */
export function unskip() {
  if (step) step.skipped = false;
}

/**
 * Plays one step of a game. A `skip` lasts until the end of the step.
 * @param {() => Promise<void>} play
 */
export async function playStep(play) {
  const mine = { skipped: false };
  step = mine;
  try {
    await play();
  } finally {
    if (step === mine) step = null;
  }
}
