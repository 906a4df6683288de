/** Dragging by mouse, pen or finger. Everything that it does can also be done by tapping. */

import { h } from "../../../../web/core/dom.js";

/** A finger that moves fewer pixels than this is tapping, not dragging. */
const DRAG_THRESHOLD = 10;

/**
 * @typedef {object} Draggable
 * @property {Element} picture What follows the pointer.
 * @property {(under: Element | null, box: DOMRect) => void} drop
 */

/**
 * Lets the buttons inside an element be dragged.
 * @param {HTMLElement} area
 * @param {(button: HTMLElement) => Draggable | null} lift What a button carries, if anything.
 */
export function allowDragging(area, lift) {
  let dropped = false;
  area.addEventListener("pointerdown", (down) => {
    dropped = false;
    const button = down.target instanceof Element && down.target.closest("button");
    const draggable = button && down.isPrimary && down.button === 0 && lift(button);
    if (!draggable) return;
    follow(down, button, draggable, () => {
      dropped = true;
      // A mouse sends a click straight after a drag, and a finger sends none, so clear this soon.
      setTimeout(() => {
        dropped = false;
      });
    });
  });
  area.addEventListener("click", (click) => dropped && click.stopPropagation(), { capture: true });
}

/** @type {(down: PointerEvent, button: HTMLElement, draggable: Draggable, dropping: () => void) => void} */
function follow(down, button, draggable, dropping) {
  const ghost = h("div", { class: "airborne dragged" }, draggable.picture);
  const size = button.offsetWidth * 1.3;
  const listening = new AbortController();

  /** @param {PointerEvent} event */
  function move({ clientX: x, clientY: y }) {
    if (!ghost.isConnected) {
      if (Math.hypot(x - down.clientX, y - down.clientY) < DRAG_THRESHOLD) return;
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
    else draggable.drop(under, box);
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
