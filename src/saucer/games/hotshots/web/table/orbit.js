/** The cards that circle one player. */

import { openDialog } from "../../../../web/core/dialog.js";
import { fill, h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { card, changeWatcher, kinds } from "../widgets/cards.js";

const KINDS_IN_SIGHT = 4;

export class Orbit {
  element = h("div", { class: "hs-orbit" });
  #isNew = changeWatcher();
  #title;

  /**
   * @param {number} seat
   * @param {string[]} names
   */
  constructor(seat, names) {
    this.#title = say("hotshots.place.orbit-of", { seat, names });
  }

  /** The element that shows this card. @param {string} name */
  find(name) {
    const { element } = this;
    const alone = element.querySelector(`.hs-satellite > [data-card="${name}"]`);
    return alone ?? element.querySelector(".hs-crowd .hs-card") ?? element;
  }

  /** @param {string[]} cards */
  draw(cards) {
    if (!this.#isNew(cards)) return;
    const all = kinds(cards);
    if (all.length > KINDS_IN_SIGHT) return fill(this.element, this.#crowd(cards));
    const satellites = all.map(satellite);
    // Spread evenly round the ring, and rotated so that none starts behind its owner's face.
    const turned = all.length === KINDS_IN_SIGHT ? 0.5 : 0;
    for (const [nth, element] of satellites.entries()) {
      const phase = (nth + turned) / all.length;
      element.style.setProperty("--phase", String(phase));
      element.style.setProperty("--x", Math.cos(2 * Math.PI * phase).toFixed(3));
      element.style.setProperty("--y", Math.sin(2 * Math.PI * phase).toFixed(3));
    }
    fill(this.element, satellites);
  }

  /**
   * For too many cards to show singly: a fan that opens a dialog with them all.
   * @param {string[]} cards
   */
  #crowd(cards) {
    const all = kinds(cards);
    const onclick = () =>
      openDialog(this.#title, h("div", { class: "hs-big-orbit" }, all.map(satellite)));
    const label = `${this.#title}: ${cards.length}`;
    return h(
      "button",
      { type: "button", class: "hs-crowd", "aria-label": label, onclick },
      all.slice(-3).map(([name]) => card(name)),
      h("span", { class: "badge" }, cards.length),
    );
  }
}

/** @param {[name: string, count: number]} kind */
function satellite([name, count]) {
  const label = say("hotshots.place.satellite", { card: name, count });
  return h(
    "span",
    { class: "hs-satellite", role: "img", "aria-label": label },
    card(name),
    count > 1 && h("span", { class: "badge" }, `×${count}`),
  );
}
