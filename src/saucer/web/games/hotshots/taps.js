/**
 * A tap or a key also skips an animation, which can put something new under the finger before it
 * lifts. What was not on offer when the finger came down must not be played.
 */

const CLICK_AFTER_TAP_MS = 700;

/**
 * Two fingers on the glass at once make no clicks, so a tap counts when its finger lifts.
 * @param {HTMLElement} button
 * @param {() => number} offeredAt When the button last became usable; infinity while it is not.
 * @param {() => void} act
 */
export function onTap(button, offeredAt, act) {
  let pressedAt = 0;
  let liftedAt = Number.NEGATIVE_INFINITY;
  button.addEventListener("pointerdown", (event) => {
    pressedAt = event.button === 0 ? event.timeStamp : 0;
  });
  button.addEventListener("pointerup", ({ timeStamp, clientX, clientY }) => {
    const stillHere = button.contains(document.elementFromPoint(clientX, clientY));
    if (stillHere && offeredAt() <= pressedAt) act();
    [pressedAt, liftedAt] = [0, timeStamp];
  });
  button.addEventListener("keydown", (event) => {
    if (["Enter", " "].includes(event.key) && offeredAt() > event.timeStamp) event.preventDefault();
  });
  button.addEventListener("click", ({ timeStamp, detail }) => {
    if (detail === 0 || timeStamp - liftedAt > CLICK_AFTER_TAP_MS) act();
  });
}

/**
 * Drops a click on a question when the finger came down on the caption that it replaced.
 * @param {HTMLElement} talk
 * @param {HTMLElement} caption
 */
export function ignoreStrayClicks(talk, caption) {
  let stray = false;
  talk.addEventListener("pointerdown", (event) => {
    stray = event.composedPath().includes(caption);
  });
  const drop = (/** @type {MouseEvent} */ event) => {
    if (stray && event.detail > 0) {
      event.preventDefault();
      event.stopPropagation();
    }
    stray = false;
  };
  talk.addEventListener("click", drop, { capture: true });
}
