/** One player's place: name, pile, won heap, orbit and any hand. Without one, a tap on it throws. */

/** @import { Host } from "../../../../web/types.js" */
/** @import { Outlook, View } from "../types.js" */
import { icon, trophy } from "../../../../web/art/icons.js";
import { art, h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { ICONS } from "../art/icons.js";
import { isChoosing, isOut, Stack } from "../widgets/cards.js";
import { Hand } from "./hand.js";
import { Orbit } from "./orbit.js";

export class Place {
  pile = new Stack("hs-pile");
  heap = new Stack("hs-heap");
  /** @type {(card?: string) => void} */
  onThrow = () => {};
  onJoinIn = () => {};
  #out = h("p", { class: "hs-out" }, say("hotshots.place.out"));
  #trophy = h("span", { class: "hs-trophy pop" }, art(trophy()));
  stacks = h("div", { class: "hs-stacks" }, this.pile.element, this.heap.element, this.#out);
  #turn = h("p", { class: "hs-turn pop", hidden: true });
  lead = h("span", { class: "hs-lead", role: "img", hidden: true }, art(icon("flag")));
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
    const { hand: size } = host.room.options;
    this.hand = size ? new Hand(size, facts, (card) => this.onThrow(card)) : null;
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
      h("span", art(icon(ICONS.cards)), " ", say("hotshots.place.throw")),
    );
    this.joinButton = h(
      "button",
      { type: "button", class: "button hs-join", hidden: true, onclick: () => this.onJoinIn() },
      art(icon("play")),
      say("hotshots.place.join-in"),
    );
    this.body = h(
      "div",
      { class: "hs-place-body" },
      host.plate(seat),
      this.stacks,
      this.orbit.element,
      this.#trophy,
      this.hand ? [this.lead, this.hand.element, this.#turn] : this.throwButton,
      this.joinButton,
    );
    const named = { role: "group", "aria-label": host.names[seat] };
    this.element = h("div", { class: "hs-place", "data-seat": seat, ...named }, this.body);
  }

  /** The buttons that throw for this seat, whether or not it may throw now. */
  get throwButtons() {
    return this.hand?.buttons ?? (this.throwButton.hidden ? [] : [this.throwButton]);
  }

  /** What the pointing hand offers: the plainest winners that help lights, or else every card. */
  get throwTargets() {
    const byLight = ["sure", "likely", "with-orbit"].map((light) =>
      this.throwButtons.filter((button) => button.closest(`[data-light=${light}]`)),
    );
    return byLight.find((lit) => lit.length > 0) ?? this.throwButtons;
  }

  /**
   * Each throw counts as a new control, so that a double tap throws one card.
   * @param {number | undefined} number That of the seat's move, if it may throw.
   * @param {Outlook[]} lit The cards in its hand that help points out.
   */
  offerThrow(number, lit) {
    if (this.hand) return this.hand.offer(number, lit);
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
    this.hand?.draw(holding.hand ?? [], !this.throwButton.hidden);
    if (this.hand) this.#drawTurn(view, mine);

    // A card that is for sale is shown in the centre.
    const { auction } = view;
    const sale = auction?.seller === this.#seat ? orbit.indexOf(auction.card) : -1;
    this.orbit.draw(orbit.filter((_, index) => index !== sale));
  }

  /**
   * @param {View} view
   * @param {boolean} mine
   */
  #drawTurn(view, mine) {
    const [seat, { names }] = [this.#seat, this.#host];
    const due = isChoosing(view, seat);
    this.element.classList.toggle("due", due);
    this.#turn.hidden = !due;
    this.#turn.textContent = say("hotshots.hand.turn", { mine });
    this.lead.hidden = view.leader !== seat || view.phase === "over";
    this.lead.setAttribute("aria-label", say("hotshots.hand.lead", { seat, names }));
  }
}
