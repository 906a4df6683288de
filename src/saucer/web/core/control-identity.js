/**
 * Tells controls apart as a player does: by what they say and whose they are. A control that is
 * drawn again unchanged is the same one; an element that passes to another player is a new one.
 */

import { topDialog } from "./dom.js";

const CONTROL = "button, a[href], summary, label, [type=checkbox], [type=radio], [data-tap]";
const FIELD = "input:not([type=checkbox], [type=radio]), select, textarea";
const CONTEXT = "[data-seat], [data-meaning], [data-page], dialog";
const WATCHED = [
  ...["hidden", "open", "inert", "disabled", "aria-disabled", "aria-label"],
  ...["data-key", "data-seat", "data-meaning"],
];

/** A finger that lands this many pixels beside a control still means it. */
const REACH = 16;
const DIRECTIONS = 8;

/** @type {Map<string, number>} When each control on offer appeared, by its `stateOf`. */
let appeared = new Map();

/**
 * Whether this is, or labels, something to type in, pick from or slide. The browser handles those.
 * @param {EventTarget | null} target
 */
export function isField(target) {
  if (!(target instanceof Element)) return false;
  const nearest = target.closest(`${FIELD}, ${CONTROL}`);
  return Boolean((nearest instanceof HTMLLabelElement ? nearest.control : nearest)?.matches(FIELD));
}

/** @param {EventTarget | null} target */
export function controlOf(target) {
  if (!(target instanceof Element) || isField(target)) return null;
  const nearest = target.closest(CONTROL);
  const control = (nearest instanceof HTMLInputElement && nearest.closest("label")) || nearest;
  return control instanceof HTMLElement ? control : null;
}

/**
 * The nearest uncovered control within a finger's reach of a point.
 * @type {(x: number, y: number) => HTMLElement | null}
 */
export function controlNear(x, y) {
  for (let radius = REACH / 4; radius <= REACH; radius += REACH / 4) {
    for (let nth = 0; nth < DIRECTIONS; nth++) {
      const angle = (2 * Math.PI * nth) / DIRECTIONS;
      const there = document.elementFromPoint(
        x + radius * Math.cos(angle),
        y + radius * Math.sin(angle),
      );
      const control = controlOf(there);
      if (control) return control;
    }
  }
  return null;
}

/**
 * What a control says, and to whom.
 * @param {HTMLElement} control
 */
export function identityOf(control) {
  const parts = [control.dataset.key, control.getAttribute("aria-label") ?? control.textContent];
  for (let up = control.closest(CONTEXT); up instanceof HTMLElement; ) {
    parts.push(up.localName, up.dataset.seat, up.dataset.meaning, up.dataset.page);
    up = up.parentElement?.closest(CONTEXT) ?? null;
  }
  return parts.join("|");
}

/**
 * Its identity, and whether it can be used.
 * @param {HTMLElement} control
 */
export const stateOf = (control) =>
  `${identityOf(control)}|${control.matches(":disabled, [aria-disabled=true]")}`;

/** The controls that are neither hidden nor behind a dialog. */
export function controlsOnOffer() {
  const scope = topDialog() ?? document;
  return /** @type {HTMLElement[]} */ ([...scope.querySelectorAll(CONTROL)]).filter(
    (control) => !control.closest("[hidden], [inert]"),
  );
}

/**
 * When the control appeared or last changed, on the clock of `performance.now`.
 * @param {HTMLElement} control
 */
export const changedAt = (control) => appeared.get(stateOf(control)) ?? Number.NEGATIVE_INFINITY;

/** Keeps `changedAt` up to date. */
export function watchControls() {
  new MutationObserver(() => {
    const now = performance.now();
    const states = controlsOnOffer().map(stateOf);
    appeared = new Map(states.map((state) => [state, appeared.get(state) ?? now]));
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: WATCHED });
}
