/** The strip above the centre: the box top, the round, cards left to be won, and the tools. */

/** @import { IconName } from "../../core/controls.js" */
/** @import { Scene } from "./scene.js" */
import { boxTop } from "../../art/cards.js";
import { button } from "../../core/controls.js";
import { openDialog } from "../../core/dialog.js";
import { art, h } from "../../core/dom.js";
import { say } from "../../core/words.js";
import { card, Stack } from "./cards.js";
import { powersAtAGlance } from "./powers.js";

export class Shelf {
  pot = new Stack("hs-pot");
  #gone = h("span", { class: "badge hs-count" });
  lost = card(null);
  box = h("div", { class: "hs-box", role: "img" }, art(boxTop()), this.lost, this.#gone);
  #round = h("p", { class: "hs-round" });
  powers = tool("cards", say("hotshots.shelf.powers"), showPowers);
  tools = h("div", { class: "hs-tools" }, this.powers);
  element = h("div", { class: "hs-shelf" }, this.box, this.pot.element, this.#round, this.tools);

  /** @param {Scene} scene */
  draw({ view, loose, top }) {
    this.#gone.textContent = String(view.gone);
    this.box.classList.toggle("empty", view.gone === 0);
    this.box.setAttribute("aria-label", say("hotshots.shelf.box", { count: view.gone }));
    this.pot.draw(loose, say("hotshots.shelf.pot", { count: view.center }), top);
    const { round, options } = view;
    this.#round.textContent = say("hotshots.shelf.round", { round, rounds: options.rounds });
    this.#round.classList.toggle("last", round === options.rounds);
  }
}

/**
 * @param {IconName} icon
 * @param {string} label
 * @param {() => void} work
 */
export function tool(icon, label, work, kind = "") {
  return button(h("small", label), work, { icon, kind });
}

function showPowers() {
  openDialog(say("hotshots.powers.title"), powersAtAGlance()).classList.add("hs-powers-dialog");
}
