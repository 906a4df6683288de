/** The curtain between players who share a screen and have secrets from each other. */

import { avatar } from "../art/icons.js";
import { button } from "../core/controls.js";
import { art, h, loadStylesheet } from "../core/dom.js";

export const loadHandOverStyle = () => loadStylesheet(new URL("hand-over.css", import.meta.url));

/**
 * @param {{seat: number, other: number}} who The seat that may look, and one that looks away.
 * @param {{title: string, text: string, go: string}} words
 * @param {() => void} proceed
 */
export function handOverPanel({ seat, other }, { title, text, go }, proceed) {
  return h(
    "div",
    { class: "hand-over panel", "data-meaning": seat },
    h(
      "div",
      { class: "hand-over-scene" },
      h("div", { class: "acting", "data-seat": seat }, art(avatar(seat))),
      h("i"),
      h("div", { class: "looking-away", "data-seat": other }, art(avatar(other))),
    ),
    h("h2", title),
    h("p", text),
    button(go, proceed, { kind: "primary big" }),
  );
}
