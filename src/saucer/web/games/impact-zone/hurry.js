/**
 * A tap that hurries an animation along must not also call the zone under the finger, which by
 * the time that it lifts may be open again, and on a shared device the other player's.
 * @param {HTMLElement} table
 * @param {() => boolean} isPlaying
 */
export function ignoreHurryingTaps(table, isPlaying) {
  let hurrying = false;
  const early = { capture: true };

  /** @param {PointerEvent | KeyboardEvent} event */
  function press(event) {
    if (event instanceof KeyboardEvent) {
      if (event.key === "Enter" || event.key === " ") hurrying = isPlaying() || event.repeat;
    } else hurrying = isPlaying();
  }

  /** @param {MouseEvent} event */
  function click(event) {
    const onGuide = event.target instanceof Element && event.target.closest(".guide");
    if (hurrying && !onGuide) event.stopPropagation();
    hurrying = false;
  }

  table.addEventListener("pointerdown", press, early);
  table.addEventListener("keydown", press, early);
  table.addEventListener("click", click, early);
}

/** Lets the tap or key that ended an animation reach the listeners above before play resumes. */
export const afterThisTap = () => new Promise((resolve) => setTimeout(resolve));
