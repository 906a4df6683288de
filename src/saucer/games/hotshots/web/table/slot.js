/** The spot in the centre where one seat's card lands. */

import { icon } from "../../../../web/art/icons.js";
import { art, fill, h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { face, nameLabel } from "../../../../web/widgets/players.js";
/** @import { Host } from "../../../../web/types.js" */
/** @import { Scene } from "./scene.js" */
import { ICONS } from "../art/icons.js";
import { card, changedNumber, changeWatcher, isChoosing, isOut, signed } from "../widgets/cards.js";

const UNDER_IN_SIGHT = 9;
const USED_IN_SIGHT = 3;

/** @typedef {"winner" | "tied" | "eaten" | "beaten" | "sick" | "chosen"} Mark */

export class Slot {
  /** Holds the card that shows, and keeps its place while that card moves. */
  face = h("div", { class: "hs-face" });
  #under = h("div", { class: "hs-under" });
  #extras = h("div", { class: "hs-extras" });
  #stamp = h("span", { class: "hs-stamp" });
  #isNewFace = changeWatcher();
  #isNewUnder = changeWatcher();
  #isNewExtras = changeWatcher();
  #seat;
  #names;

  /**
   * @param {Host} host
   * @param {number} seat
   */
  constructor({ room, names }, seat) {
    this.#seat = seat;
    this.#names = names;
    const pad = h("div", { class: "hs-pad" }, face(room.seats[seat], seat));
    this.element = h(
      "div",
      { class: "hs-slot", "data-seat": seat, "data-tap": true, role: "img" },
      h("div", { class: "hs-landing" }, pad, this.#under, this.face, this.#extras, this.#stamp),
      nameLabel(names[seat], "hs-tag"),
    );
  }

  /** The card on top, if it shows. */
  get card() {
    return this.face.firstElementChild;
  }

  /** Every card that lies here. */
  get cards() {
    return [...this.element.querySelectorAll(".hs-card")];
  }

  /**
   * @param {Mark | null} mark How the card fared: told by a stamp or a shape, not by colour.
   * @param {string} [hovering] The orbit card that may be about to land here.
   */
  mark(mark, hovering) {
    this.element.dataset.mark = mark ?? "";
    fill(
      this.#stamp,
      mark === "winner" && art(icon("star")),
      mark === "tied" && art(icon(ICONS.swords)),
      mark === "chosen" && hovering && signed(hovering),
    );
  }

  /** @param {Scene} scene */
  draw({ view, under }) {
    const seat = this.#seat;
    const { showing, number } = view.seats[seat];
    const sale = view.auction?.seller === seat ? view.auction : null;
    const top = sale?.card ?? showing;
    if (this.#isNewFace(top)) fill(this.face, top !== null && card(top));
    if (this.#isNewUnder(under[seat])) {
      fill(
        this.#under,
        under[seat].slice(-UNDER_IN_SIGHT).map((name) => card(name)),
      );
    }

    const sitsOut = under.flat().length > 0 && under[seat].length === 0;
    const beaten = view.phase === "over" && !view.winners.includes(seat);
    this.element.classList.toggle("idle", sitsOut || beaten || isOut(view.seats[seat]));

    this.element.classList.toggle("due", isChoosing(view, seat));

    const used = view.used.filter(([, on]) => on === seat).map(([name]) => name);
    if (this.#isNewExtras(used, number, sale?.bid)) {
      fill(
        this.#extras,
        h(
          "span",
          { class: "hs-used" },
          used.slice(-USED_IN_SIGHT).map((name) => card(name)),
        ),
        used.length > 0 && h("span", { class: "hs-number pop" }, changedNumber(number ?? 0)),
        sale && h("span", { class: "hs-price pop" }, say("hotshots.slot.price", sale)),
      );
    }
    const state = sale ? "sale" : used.length > 0 ? "changed" : showing ? "card" : "empty";
    const facts = { state, seat, card: top, number, names: this.#names };
    this.element.setAttribute("aria-label", say("hotshots.slot.label", facts));
  }
}
