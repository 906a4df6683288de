/**
 * The input layer under every control: one press that was meant gives one `click`, and any other
 * gives none. Controls only listen for `click`. Three attributes tell the layer more:
 *
 * - `data-repeat`, on a control or around it: every press counts, however fast.
 * - `data-meaning`, on a control or around it: when its value changes, the control counts as new.
 *   So it does when its label, its `data-seat` or its being disabled changes.
 * - `data-tap` makes a control of an element that is no button, link or label.
 *
 * A click that no press led to, such as a screen reader's, always passes.
 */

import { controlOf, isField, watchControls } from "./control-identity.js";
import { forgetKeyPresses, Press } from "./presses.js";
import { beginPress, watchTouches } from "./touches.js";

/** A click that comes later than this after a press has ended is not that press's. */
const CLICK_DELAY_MS = 1000;
const ACTIVATING_KEYS = ["Enter", " "];

/** @type {Press | null} The press that the browser's next click belongs to. */
let pending = null;
/** @type {Press | null} The last press of a key that was not the key repeating by itself. */
let keyPress = null;
/** @type {WeakMap<Event, Press>} */
const pressOf = new WeakMap();

/** Call it before anything else listens, so that the layer sees the page as the player saw it. */
export function startInput() {
  const first = { capture: true, passive: true };
  watchControls();
  addEventListener("pointerdown", onPointerDown, first);
  addEventListener("pointerup", onPointerUp, first);
  watchTouches(() => {
    pending = null;
  });
  addEventListener("keydown", onKeyDown, { capture: true });
  addEventListener("keyup", onKeyUp, first);
  addEventListener("click", onClick, { capture: true });
  visualViewport?.addEventListener("resize", () => {
    document.documentElement.classList.toggle("zoomed", (visualViewport?.scale ?? 1) > 1.01);
  });
}

/**
 * Whether a `pointerdown` or `keydown` is only the rest of a double tap on a control, or its key
 * being held. Whatever reacts to any press at all should let those go by.
 * @param {Event} event
 */
export const isEcho = (event) => pressOf.get(event)?.isEcho ?? false;

/**
 * Whether a `pointerdown` came too soon to be meant for its control.
 * @param {Event} event
 */
export const isIgnored = (event) => pressOf.get(event)?.ignored ?? false;

/**
 * Makes sure that no click follows a `pointerdown` that has become a drag.
 * @param {Event} event
 */
export const cancelTap = (event) => pressOf.get(event)?.cancel();

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const { pointerType, button } = event;
  document.documentElement.classList.toggle("touched", pointerType === "touch");
  if (button !== 0) return;
  pending = beginPress(event);
  pressOf.set(event, pending);
}

/** @param {PointerEvent} event */
function onPointerUp({ timeStamp }) {
  if (pending?.kind === "mouse") pending.endedAt = timeStamp;
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key, target, timeStamp, repeat } = event;
  document.documentElement.classList.remove("touched");
  pending = null;
  if (!ACTIVATING_KEYS.includes(key)) return forgetKeyPresses();
  if (key === "Enter" && target instanceof HTMLInputElement) {
    // It submits the form, by a click on a button other than the focused control.
    if (repeat) event.preventDefault();
    else keyPress = new Press("key", null, timeStamp);
    return;
  }
  if (isField(target)) return;
  const press = new Press("key", controlOf(target), timeStamp);
  if (!repeat) keyPress = press;
  else if (!press.repeatable || press.identity !== keyPress?.identity) {
    press.ignored = true;
    press.first = keyPress ?? press;
  }
  pressOf.set(event, press);
  // A held Space clicks once, when it is let go, so its first press decides.
  pending = key === " " ? keyPress : press;
  if (press.ignored && press.control && key === "Enter") event.preventDefault();
}

/** @param {KeyboardEvent} event */
function onKeyUp({ key, timeStamp }) {
  if (!ACTIVATING_KEYS.includes(key)) return;
  if (keyPress) keyPress.endedAt = timeStamp;
  // The click of a Space follows its release.
  const released = pending;
  setTimeout(() => {
    if (pending === released && pending?.kind === "key") pending = null;
  });
}

/** @param {MouseEvent} click */
function onClick(click) {
  const press = pending;
  if (!press || !click.isTrusted) return;
  pending = null;
  const control = controlOf(click.target);
  const byPress =
    press.kind === "key" || (click.detail > 0 && click.timeStamp - press.endedAt < CLICK_DELAY_MS);
  if (!byPress || isField(click.target)) return;
  if (control ? press.activates(control) : !press.isEcho) return;
  click.preventDefault();
  click.stopImmediatePropagation();
}
