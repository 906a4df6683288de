/**
 * Calls `act` on each tap while the element is usable.
 * @param {HTMLElement} button
 * @param {() => number} offeredAt When the button last became usable; infinity while it is not.
 * @param {() => void} act
 */
export function onTap(button, offeredAt, act) {
  button.toggleAttribute(button.matches("button") ? "data-repeat" : "data-tap", true);
  button.addEventListener("click", () => Number.isFinite(offeredAt()) && act());
}
