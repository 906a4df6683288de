/** The strip above the centre: the box top, the round, cards left to be won, and the tools. */

import { ask } from "../../../../web/core/announce.js";
import { button } from "../../../../web/core/controls.js";
import { openDialog } from "../../../../web/core/dialog.js";
import { art, h, setText } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { boxTop } from "../art/cards.js";
/** @import { Icon } from "../../../../web/art/icons.js" */
/** @import { Scene } from "./scene.js" */
import { ICONS } from "../art/icons.js";
import { card, Stack } from "../widgets/cards.js";
import { powersAtAGlance } from "../widgets/powers.js";

export class StatusBar {
  pot = new Stack("hs-pot");
  #gone = h("span", { class: "badge hs-count" });
  lost = card(null);
  box = h("div", { class: "hs-box", role: "img" }, art(boxTop()), this.lost, this.#gone);
  #round = h("p", { class: "hs-round" });
  powers = tool(ICONS.cards, say("hotshots.status-bar.powers"), showPowers);
  tools = h("div", { class: "hs-tools" }, this.powers);
  element = h(
    "div",
    { class: "hs-status-bar" },
    this.box,
    this.pot.element,
    this.#round,
    this.tools,
  );

  /** @param {Scene} scene */
  draw({ view, loose, top }) {
    setText(this.#gone, String(view.gone));
    this.box.classList.toggle("empty", view.gone === 0);
    this.box.setAttribute("aria-label", say("hotshots.status-bar.box", { count: view.gone }));
    this.pot.draw(loose, say("hotshots.status-bar.pot", { count: view.center }), top);
    const { round, options } = view;
    setText(this.#round, say("hotshots.status-bar.round", { round, rounds: options.rounds }));
    this.#round.classList.toggle("last", round === options.rounds);
  }
}

/**
 * @param {Icon} icon
 * @param {string} label
 * @param {() => void} work
 */
export function tool(icon, label, work, kind = "") {
  return button(h("small", label), work, { icon, kind });
}

function showPowers() {
  const powers = powersAtAGlance();
  openDialog(say("hotshots.powers.title"), powers).classList.add("hs-powers-dialog");
  ask("", { spoken: say("hotshots.voice.powers"), point: [...powers.children] });
}
