/**
 * Follows each finger on the glass, and clicks the control that it taps.
 *
 * Taps are read from touch events, since browsers send no click while another finger is down, and
 * cancel pointer events as soon as a finger slides.
 */

import { controlNear, controlOf, controlsOnOffer, isField, stateOf } from "./control-identity.js";
import { Press } from "./presses.js";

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

/** @type {Press[]} Presses that a `pointerdown` began, and whose `touchstart` is yet to come. */
let unclaimed = [];
/** @type {Map<number, Press>} The fingers on the glass, by the identifiers of their touches. */
const fingers = new Map();
let lastTapAt = Number.NEGATIVE_INFINITY;
let lastScroll = { at: Number.NEGATIVE_INFINITY, target: /** @type {unknown} */ (null) };
let swiped = false;
let onHandled = () => {};

/** @param {() => void} handled Called when a touch has ended, and the browser will send no click. */
export function watchTouches(handled) {
  const first = { capture: true, passive: true };
  onHandled = handled;
  addEventListener("touchstart", onTouchStart, first);
  addEventListener("scroll", onScroll, first);
  addEventListener("contextmenu", onContextMenu);
}

/**
 * The press that a pointer begins. If it is a finger's, the `touchstart` that follows takes it over.
 * @param {PointerEvent} down
 */
export function beginPress(down) {
  const { target, timeStamp, pointerType } = down;
  if (pointerType === "mouse") {
    unclaimed = [];
    return new Press("mouse", controlOf(target), timeStamp, down);
  }
  const press = fingerPress(target, down, timeStamp);
  unclaimed = [...unclaimed.slice(-9), press];
  return press;
}

/** @type {(target: EventTarget | null, point: Touch | PointerEvent, at: number) => Press} */
function fingerPress(target, point, at) {
  const near = () => (isField(target) ? null : controlNear(point.clientX, point.clientY));
  return new Press("touch", controlOf(target) ?? near(), at, point);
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
    onHandled();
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

/**
 * A long press on a control is a slow tap. A link in running text keeps the browser's menu.
 * @param {MouseEvent} event
 */
function onContextMenu(event) {
  const held = [...fingers.values()].some(({ control }) => control?.matches(":not(a), a[class]"));
  if (held) event.preventDefault();
}
