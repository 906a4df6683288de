/**
 * The input layer under every control: one press that was meant gives one `click`, and any other
 * gives none. Controls only listen for `click`. Three attributes tell the layer more:
 *
 * - `data-repeat`, on a control or around it: every press counts, however fast.
 * - `data-meaning`, on a control or around it: when its value changes, the control counts as new.
 *   So it does when its label, its `data-seat` or its being disabled changes.
 * - `data-tap` makes a control of an element that is no button, link or label.
 *
 * Taps are read from touch events, since browsers send no click while another finger is down, and
 * cancel pointer events as soon as a finger slides. A click that no press led to, such as a screen
 * reader's, always passes.
 */

import {
  controlNear,
  controlOf,
  controlsOnOffer,
  isField,
  stateOf,
  watchControls,
} from "./control-identity.js";
import { forgetKeyPresses, Press } from "./presses.js";

/** In pixels: a finger that moves less is still, and one that moves more is swiping. */
const STILL = 10;
const LONGEST_SLIDE = 32;
/** A contact with a larger radius, in pixels, is a palm. */
const PALM_RADIUS = 60;
/** A finger is resting once it has been down this long, or the shorter time while another taps. */
const RESTING_MS = 2000;
const RESTING_BESIDE_A_TAP_MS = 600;
/** A page that scrolled this recently after a swipe is still gliding, and a touch only stops it. */
const GLIDING_MS = 100;
/** A click that comes later than this after a press has ended is not that press's. */
const CLICK_DELAY_MS = 1000;
const ACTIVATING_KEYS = ["Enter", " "];

/** @type {Press | null} The press that the browser's next click belongs to. */
let pending = null;
/** @type {Press | null} The last press of a key that was not the key repeating by itself. */
let keyPress = null;
/** @type {Press[]} Presses that a `pointerdown` began, and whose `touchstart` is yet to come. */
let unclaimed = [];
/** @type {Map<number, Press>} The fingers on the glass, by the identifiers of their touches. */
const fingers = new Map();
/** @type {WeakMap<Event, Press>} */
const pressOf = new WeakMap();
let lastTapAt = Number.NEGATIVE_INFINITY;
let lastScroll = { at: Number.NEGATIVE_INFINITY, target: /** @type {unknown} */ (null) };
let swiped = false;

/** Call it before anything else listens, so that the layer sees the page as the player saw it. */
export function startInput() {
  const first = { capture: true, passive: true };
  watchControls();
  addEventListener("pointerdown", onPointerDown, first);
  addEventListener("pointerup", onPointerUp, first);
  addEventListener("touchstart", onTouchStart, first);
  addEventListener("scroll", onScroll, first);
  addEventListener("keydown", onKeyDown, { capture: true });
  addEventListener("keyup", onKeyUp, first);
  addEventListener("click", onClick, { capture: true });
  addEventListener("contextmenu", onContextMenu);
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

/** @type {(target: EventTarget | null, point: Touch | PointerEvent, at: number) => Press} */
function fingerPress(target, point, at) {
  const near = () => (isField(target) ? null : controlNear(point.clientX, point.clientY));
  return new Press("touch", controlOf(target) ?? near(), at, point);
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const { target, timeStamp, pointerType, button } = event;
  document.documentElement.classList.toggle("touched", pointerType === "touch");
  if (button !== 0) return;
  pending =
    pointerType === "mouse"
      ? new Press("mouse", controlOf(target), timeStamp, event)
      : fingerPress(target, event, timeStamp);
  pressOf.set(event, pending);
  unclaimed = pointerType === "mouse" ? [] : [...unclaimed.slice(-9), pending];
}

/** @param {PointerEvent} event */
function onPointerUp({ timeStamp }) {
  if (pending?.kind === "mouse") pending.endedAt = timeStamp;
}

/** @param {TouchEvent} event */
function onTouchStart({ changedTouches, timeStamp }) {
  for (const touch of changedTouches) {
    if (fingers.has(touch.identifier)) continue;
    const press =
      unclaimed.findLast(({ x, y }) => Math.hypot(x - touch.clientX, y - touch.clientY) < 2) ??
      fingerPress(touch.target, touch, timeStamp);
    unclaimed = unclaimed.filter((other) => other !== press);
    const gliding = swiped && timeStamp - lastScroll.at < GLIDING_MS;
    if (gliding || Math.min(touch.radiusX, touch.radiusY) > PALM_RADIUS) press.cancel();
    swiped = false;
    follow(touch, press);
  }
}

/**
 * Listens on the touched element itself, whose events no longer reach the window once it is removed.
 * @type {(start: Touch, press: Press) => void}
 */
function follow({ identifier, target }, press) {
  const listening = new AbortController();
  let travel = 0;

  /** @param {Event} event */
  function onChange(event) {
    const { changedTouches, type } = /** @type {TouchEvent} */ (event);
    const touch = [...changedTouches].find((each) => each.identifier === identifier);
    if (!touch) return;
    travel = Math.max(travel, Math.hypot(touch.clientX - press.x, touch.clientY - press.y));
    if (type === "touchmove") return;
    listening.abort();
    fingers.delete(identifier);
    press.endedAt = event.timeStamp;
    swiped = travel > STILL && hasScrolled(press, target);
    if (type === "touchcancel" || swiped || !isTap(press, touch, travel)) press.cancel();
    if (!press.control && !press.isEcho) return;
    if (event.cancelable) event.preventDefault();
    pending = null;
    tap(press);
  }

  fingers.set(identifier, press);
  for (const type of ["touchmove", "touchend", "touchcancel"]) {
    const passive = type === "touchmove";
    target.addEventListener(type, onChange, { signal: listening.signal, passive });
  }
}

/** @param {Event} event */
function onScroll({ timeStamp, target }) {
  lastScroll = { at: timeStamp, target };
}

/** @type {(press: Press, touched: EventTarget) => boolean} */
function hasScrolled(press, touched) {
  const { at, target } = lastScroll;
  const around = target instanceof Node && touched instanceof Node && target.contains(touched);
  return around && at >= press.at;
}

/** @type {(press: Press, end: Touch, travel: number) => boolean} */
function isTap({ control, at, endedAt }, { clientX, clientY }, travel) {
  if (endedAt - at > (lastTapAt > at ? RESTING_BESIDE_A_TAP_MS : RESTING_MS)) return false;
  if (travel <= LONGEST_SLIDE) return true;
  // Where a swipe cannot scroll, one that stays on the control can only be meant for it.
  const stayed = control?.contains(document.elementFromPoint(clientX, clientY));
  return Boolean(control && stayed && getComputedStyle(control).touchAction === "none");
}

/** @param {Press} press */
function tap(press) {
  const offered = controlsOnOffer();
  const control =
    offered.find((each) => each === press.control) ??
    offered.find((each) => stateOf(each) === press.state);
  if (!control || !press.activates(control) || control.matches(":disabled")) return;
  lastTapAt = press.endedAt;
  control.focus({ preventScroll: true });
  const place = { clientX: press.x, clientY: press.y };
  control.dispatchEvent(
    new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, ...place }),
  );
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

/**
 * A long press on a control is a slow tap. A link in running text keeps the browser's menu.
 * @param {MouseEvent} event
 */
function onContextMenu(event) {
  const held = [...fingers.values()].some(({ control }) => control?.matches(":not(a), a[class]"));
  if (held) event.preventDefault();
}
