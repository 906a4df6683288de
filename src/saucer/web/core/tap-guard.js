/**
 * A tap or a key also skips an animation, which can put a new control under the finger before it
 * lifts. These guards make sure that only what was on offer when the press began gets played.
 */

const CLICK_AFTER_TAP_MS = 700;
const ACTIVATING_KEYS = ["Enter", " "];

/**
 * Calls `act` when the button is tapped, unless the press began before it became usable. The tap
 * counts when the finger lifts, because browsers send no clicks while two fingers are down.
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
    if (ACTIVATING_KEYS.includes(event.key) && offeredAt() > event.timeStamp)
      event.preventDefault();
  });
  button.addEventListener("click", ({ timeStamp, detail }) => {
    if (detail === 0 || timeStamp - liftedAt > CLICK_AFTER_TAP_MS) act();
  });
}

/**
 * Drops the clicks of presses that began during an animation, and those of a key that is held down.
 * The guide's button is exempt, since an animation may be waiting for it.
 * @param {HTMLElement} area
 * @param {() => boolean} isAnimating
 */
export function ignoreSkippingTaps(area, isAnimating) {
  dropClicks(
    area,
    (press) => isAnimating() || (press instanceof KeyboardEvent && press.repeat),
    ({ target }) => target instanceof Element && target.closest(".guide") !== null,
  );
}

/**
 * Await it after an animation, so that the tap that skipped it reaches `ignoreSkippingTaps` first.
 */
export const afterThisTap = () => new Promise((resolve) => setTimeout(resolve));

/**
 * Drops a click in `area` if the finger came down on `placeholder`, which a control then replaced.
 * @param {HTMLElement} area
 * @param {HTMLElement} placeholder
 */
export function ignoreTapsBegunOn(area, placeholder) {
  dropClicks(
    area,
    (press) => press.composedPath().includes(placeholder),
    (click) => click.detail === 0,
  );
}

/**
 * @param {HTMLElement} area
 * @param {(press: Event) => boolean} isTooEarly Whether the click that follows should be dropped.
 * @param {(click: MouseEvent) => boolean} isExempt
 */
function dropClicks(area, isTooEarly, isExempt) {
  let tooEarly = false;

  /** @param {Event} press */
  function onPress(press) {
    if (press instanceof KeyboardEvent && !ACTIVATING_KEYS.includes(press.key)) return;
    tooEarly = isTooEarly(press);
  }

  /** @param {MouseEvent} click */
  function onClick(click) {
    if (tooEarly && !isExempt(click)) {
      click.preventDefault();
      click.stopPropagation();
    }
    tooEarly = false;
  }

  area.addEventListener("pointerdown", onPress, { capture: true });
  area.addEventListener("keydown", onPress, { capture: true });
  area.addEventListener("click", onClick, { capture: true });
}
