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
  const place = places.find(({ throwButton }) => throwButton === active);
  if (!lost && !inside) return;

  if (prompt.isOpen) {
    if (!prompt.element.contains(active)) prompt.element.focus({ preventScroll: true });
  } else if (lost || active === element || (place && !place.armed)) {
    const usable = places.filter(({ throwButton }) => !throwButton.hidden);
    const next = usable.find(({ armed }) => armed) ?? (lost ? usable[0] : place);
    (next?.throwButton ?? element).focus({ preventScroll: true });
  }
}
