/** Dragging by mouse, pen or finger. It is always a second way to do what taps can. */

import { h } from "../../core/dom.js";

/** A child's tap wanders; anything shorter than this is still a tap. */
const SLOP = 10;

/**
 * @typedef {object} Load
 * @property {Element} picture What follows the pointer.
 * @property {(under: Element | null, box: DOMRect) => void} drop
 */

/**
 * Lets the buttons inside an element be dragged.
 * @param {HTMLElement} area
 * @param {(button: HTMLElement) => Load | null} lift What a button carries, if anything.
 */
export function allowDragging(area, lift) {
  let dropped = false;
  area.addEventListener("pointerdown", (down) => {
    dropped = false;
    const button = down.target instanceof Element && down.target.closest("button");
    const load = button && down.isPrimary && down.button === 0 && lift(button);
    if (!load) return;
    follow(down, button, load, () => {
      dropped = true;
      // A mouse's click follows at once; a finger's never comes.
      setTimeout(() => {
        dropped = false;
      });
    });
  });
  area.addEventListener("click", (click) => dropped && click.stopPropagation(), { capture: true });
}

/** @type {(down: PointerEvent, button: HTMLElement, load: Load, dropping: () => void) => void} */
function follow(down, button, load, dropping) {
  const ghost = h("div", { class: "airborne dragged" }, load.picture);
  const size = button.offsetWidth * 1.3;
  const listening = new AbortController();

  /** @param {PointerEvent} event */
  function move({ clientX: x, clientY: y }) {
    if (!ghost.isConnected) {
      if (Math.hypot(x - down.clientX, y - down.clientY) < SLOP) return;
      document.body.append(ghost);
      button.classList.add("lifted");
    }
    setBox(ghost, new DOMRect(x - size / 2, y - size / 2, size, size));
  }

  /** @param {PointerEvent} event */
  function end({ type, clientX, clientY }) {
    const box = ghost.isConnected && ghost.getBoundingClientRect();
    listening.abort();
    ghost.remove();
    button.classList.remove("lifted");
    if (!box || type === "pointercancel") return;
    const under = document.elementFromPoint(clientX, clientY);
    // A finger that slid and stayed on the button meant to tap it.
    if (button.contains(under)) button.click();
    else load.drop(under, box);
    dropping();
  }

  for (const [type, handle] of /** @type {const} */ ([
    ["pointermove", move],
    ["pointerup", end],
    ["pointercancel", end],
  ])) {
    addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), {
      signal: listening.signal,
    });
  }
}

/** @type {(element: HTMLElement, box: DOMRect) => void} */
export function setBox(element, box) {
  for (const side of /** @type {const} */ (["left", "top", "width", "height"])) {
    element.style.setProperty(side, `${box[side]}px`);
  }
}
