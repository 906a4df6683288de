/** Moves the focus to the next control to use, unless the player has moved it off the table. */

/** @import { Prompt } from "./prompt.js" */
/** @import { Stage } from "./stage.js" */

/**
 * @param {Stage} stage
 * @param {Prompt} prompt
 */
export function steerFocus({ element, places }, prompt) {
  const active = document.activeElement ?? document.body;
  const inside = element.contains(active);
  const lost = active === document.body || (inside && active.closest("[hidden]") !== null);
  if (!lost && !inside) return;

  const throws = places.flatMap((place) => place.throwButtons);
  const held = throws.find((button) => button === active);
  if (prompt.isOpen) {
    if (!prompt.element.contains(active)) prompt.element.focus({ preventScroll: true });
  } else if (lost || active === element || (held && !isArmed(held))) {
    const next = throws.find(isArmed) ?? (lost ? throws[0] : held);
    (next ?? element).focus({ preventScroll: true });
  }
}

/** @param {HTMLElement} button */
const isArmed = (button) => button.getAttribute("aria-disabled") === "false";
