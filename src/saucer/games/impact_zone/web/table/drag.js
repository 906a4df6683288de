/** Dragging by mouse, pen or finger. Everything that it does can also be done by tapping. */

import { h } from "../../../../web/core/dom.js";
import { cancelTap, isIgnored } from "../../../../web/core/input.js";

/** In pixels: how far a pointer moves before the picture follows it, and before it can drop it. */
const DRAG_THRESHOLD = 10;
const SHORTEST_DRAG = 20;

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
  area.addEventListener("pointerdown", (down) => {
    const button = down.target instanceof Element && down.target.closest("button");
    const draggable = button && down.button === 0 && !isIgnored(down) && lift(button);
    if (draggable) follow(down, button, draggable);
  });
}

/** @type {(down: PointerEvent, button: HTMLElement, draggable: Draggable) => void} */
function follow(down, button, draggable) {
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
  function end({ type, pointerType, clientX, clientY }) {
    const box = ghost.isConnected && ghost.getBoundingClientRect();
    listening.abort();
    ghost.remove();
    button.classList.remove("lifted");
    if (!box || type === "pointercancel") return;
    const under = document.elementFromPoint(clientX, clientY);
    const travel = Math.hypot(clientX - down.clientX, clientY - down.clientY);
    // A finger that slid a little, or stayed on the button, meant to tap it.
    if (button.contains(under) || (pointerType === "touch" && travel < SHORTEST_DRAG)) return;
    cancelTap(down);
    draggable.drop(under, box);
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
