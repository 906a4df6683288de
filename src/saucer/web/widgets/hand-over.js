/** The curtain between players who share a screen and have secrets from each other. */

/** @import { Occupant } from "./players.js" */
import { ask } from "../core/announce.js";
import { button } from "../core/controls.js";
import { art, h, loadStylesheet } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { alienOf } from "./players.js";

export const loadHandOverStyle = () => loadStylesheet(new URL("hand-over.css", import.meta.url));

/**
 * @param {{seat: number, other: number, seats?: Occupant[]}} who The seat that may look, one that
 *   looks away, and the room's seats, for their faces.
 * @param {{title: string, text: string, go: string}} words
 * @param {() => void} proceed
 */
export function handOverPanel({ seat, other, seats = [] }, { title, text, go }, proceed) {
  const lift = button(go, proceed, { kind: "primary big", icon: "eye" });
  ask("", { spoken: `${title} ${text} ${say("voice.hand-over")}`, point: lift });
  return h(
    "div",
    { class: "hand-over panel", "data-meaning": seat },
    h(
      "div",
      { class: "hand-over-scene" },
      h("div", { class: "acting", "data-seat": seat }, art(alienOf(seats[seat], seat))),
      h("i"),
      h("div", { class: "looking-away", "data-seat": other }, art(alienOf(seats[other], other))),
    ),
    h("h2", title),
    h("p", text),
    lift,
  );
}
