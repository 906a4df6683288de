/** One player's place: name, pile, won heap and orbit. A tap anywhere on it throws. */

/** @import { Host } from "../../../../web/types.js" */
/** @import { View } from "../types.js" */
import { trophy } from "../../../../web/art/icons.js";
import { art, h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { isOut, Stack } from "../widgets/cards.js";
import { Orbit } from "./orbit.js";

export class Place {
  pile = new Stack("hs-pile");
  heap = new Stack("hs-heap");
  onThrow = () => {};
  onJoinIn = () => {};
  #out = h("p", { class: "hs-out" }, say("hotshots.place.out"));
  #trophy = h("span", { class: "hs-trophy pop" }, art(trophy()));
  stacks = h("div", { class: "hs-stacks" }, this.pile.element, this.heap.element, this.#out);
  #host;
  #seat;

  /**
   * @param {Host} host
   * @param {number} seat
   */
  constructor(host, seat) {
    this.#host = host;
    this.#seat = seat;
    this.orbit = new Orbit(seat, host.names);
    const facts = { seat, names: host.names };
    this.throwButton = h(
      "button",
      {
        type: "button",
        class: "hs-throw",
        "aria-label": say("hotshots.place.throw-as", facts),
        "aria-disabled": true,
        "data-repeat": true,
        onclick: () => this.onThrow(),
      },
      h("span", say("hotshots.place.throw")),
    );
    this.joinButton = h(
      "button",
      { type: "button", class: "button hs-join", hidden: true, onclick: () => this.onJoinIn() },
      say("hotshots.place.join-in"),
    );
    this.body = h(
      "div",
      { class: "hs-place-body" },
      host.plate(seat),
      this.stacks,
      this.orbit.element,
      this.#trophy,
      this.throwButton,
      this.joinButton,
    );
    const named = { role: "group", "aria-label": host.names[seat] };
    this.element = h("div", { class: "hs-place", "data-seat": seat, ...named }, this.body);
  }

  get armed() {
    return this.throwButton.getAttribute("aria-disabled") === "false";
  }

  /**
   * Each throw counts as a new control, so that a double tap throws one card.
   * @param {number | undefined} number That of the seat's move, if it may throw.
   */
  offerThrow(number) {
    if (number !== undefined) this.throwButton.dataset.meaning = String(number);
    this.throwButton.setAttribute("aria-disabled", String(number === undefined));
  }

  /** @param {View} view */
  draw(view) {
    const holding = view.seats[this.#seat];
    const { pile, won, orbit } = holding;
    this.pile.draw(Math.max(0, pile), say("hotshots.place.pile", { count: pile }));
    this.heap.draw(won, say("hotshots.place.won", { count: won }));
    const out = isOut(holding);
    this.element.classList.toggle("out", out);
    this.#out.hidden = !out;
    this.#trophy.hidden = !view.winners.includes(this.#seat);
    const mine = this.#host.room.yours.includes(this.#seat);
    this.throwButton.hidden = !mine || out || view.phase === "over";

    // A card that is for sale is shown in the centre.
    const { auction } = view;
    const sale = auction?.seller === this.#seat ? orbit.indexOf(auction.card) : -1;
    this.orbit.draw(orbit.filter((_, index) => index !== sale));
  }
}
