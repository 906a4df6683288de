/** The pieces that wait to be hidden. Each keeps its slot, so that it can be put back. */

import { h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { nameOf, pictureOf, UFO } from "./pieces.js";

export class Tray {
  #pieces;

  /**
   * @param {{pieces: string[], metal: string, owner: string, choose: (slot: number) => void}} plan
   *   `owner` is the player whose UFO this is.
   */
  constructor({ pieces, metal, owner, choose }) {
    this.#pieces = pieces;
    this.slots = pieces.map((piece, slot) =>
      h(
        "button",
        { type: "button", class: "slot", "data-slot": slot, onclick: () => choose(slot) },
        pictureOf(piece, metal),
      ),
    );
    /** @type {(label: string, ofUfo: boolean) => HTMLElement | false} */
    const group = (label, ofUfo) => {
      const slots = this.slots.filter((_, slot) => UFO.includes(pieces[slot]) === ofUfo);
      return slots.length > 0 && h("fieldset", h("legend", label), h("div", slots));
    };
    this.element = h(
      "div",
      { class: "tray" },
      group(say("impact-zone.hide.ufo", { metal, owner }), true),
      group(say("impact-zone.hide.hazards"), false),
    );
  }

  /** @type {(zones: (number | null)[], held: number | null) => void} */
  draw(zones, held) {
    this.slots.forEach((button, slot) => {
      const facts = { piece: nameOf(this.#pieces[slot]), zone: zones[slot] };
      button.setAttribute("aria-label", say("impact-zone.hide.slot", facts));
      button.setAttribute("aria-pressed", String(slot === held));
      button.classList.toggle("vacant", zones[slot] !== null);
    });
  }
}
