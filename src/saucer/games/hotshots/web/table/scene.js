/** Where the cards lie between one view and the next. It applies events, and knows no rules. */

/** @import { Event, View } from "../types.js" */

export class Scene {
  /** @type {(string | null)[][]} By seat: what a war has stacked under its card. */
  under;
  /** @type {string | null} The card that lies face up on the rest of the centre. */
  top = null;

  /**
   * @param {View} view
   * @param {Event[]} [history] The events that led to the view, which itself shows no stacks.
   */
  constructor(view, history = []) {
    this.view = structuredClone(view);
    this.under = view.seats.map(() => []);
    for (const event of history) this.#stack(event);
  }

  /** How many cards in the centre are in no seat's slot. */
  get loose() {
    const { center, seats, used } = this.view;
    const showing = seats.filter((seat) => seat.showing !== null).length;
    return center - showing - used.length - this.under.flat().length;
  }

  /** @param {View} view */
  settle(view) {
    this.view = structuredClone(view);
  }

  /** Whether it has every card where this view has it. @param {View} view */
  matches(view) {
    const [own, other] = [this.view, view].map(({ seats, center, gone }) =>
      JSON.stringify([seats, center, gone]),
    );
    return own === other;
  }

  /** @param {Event} event */
  follow(event) {
    this.#stack(event);
    const { view } = this;
    const { seats } = view;
    switch (event.type) {
      case "shuffled":
        seats[event.seat].pile += event.count;
        seats[event.seat].won = 0;
        return;
      case "laid":
        this.#toCentre(event.seat, event.count);
        return;
      case "led":
        view.leader = event.seat;
        return;
      case "drew":
        seats[event.seat].pile -= 1;
        seats[event.seat][event.orbit ? "orbit" : "hand"]?.push(event.card);
        return;
      case "gave":
        for (const card of event.cards) this.#handToPile(event.seat, card);
        return;
      case "threw":
        this.#handToPile(event.seat, event.card);
        this.#toCentre(event.seat, 1);
        view.to_act = view.to_act.filter((seat) => seat !== event.seat);
        seats[event.seat].showing = event.card;
        seats[event.seat].number = Number(event.card) || null;
        return;
      case "orbited":
        seats[event.seat].pile -= 1;
        seats[event.seat].orbit.push(event.card);
        return;
      case "swallowed":
        for (const [seat, lost] of event.lost.entries()) {
          seats[seat].pile -= lost;
          view.gone += lost;
        }
        seats[event.seat].showing = null;
        return;
      case "used":
        this.#leaveOrbit(event.seat, event.card);
        view.center += 1;
        view.used.push([event.card, event.on]);
        seats[event.on].number = event.number;
        return;
      case "offered":
        view.auction = { seller: event.seat, card: event.card, bid: 0, bidder: null };
        return;
      case "bid":
        view.auction &&= { ...view.auction, bid: event.count, bidder: event.seat };
        return;
      case "unsold":
        view.auction = null;
        return;
      case "sold":
        view.auction = null;
        this.#leaveOrbit(event.seat, event.card);
        seats[event.buyer].orbit.push(event.card);
        seats[event.buyer].pile -= event.count;
        seats[event.seat].won += event.count;
        return;
      case "showdown":
        if (event.result === "war" || event.result === "germ") this.#sweep();
        return;
      case "took":
        seats[event.seat].won += event.count;
        view.center = 0;
        this.#sweep();
        return;
      case "stayed":
        this.#sweep();
    }
  }

  /**
   * @param {number} seat
   * @param {number} count
   */
  #toCentre(seat, count) {
    this.view.seats[seat].pile -= count;
    this.view.center += count;
  }

  /**
   * A card leaves a hand by way of the pile, from which the events count all that a seat loses.
   * @param {number} seat
   * @param {string} card
   */
  #handToPile(seat, card) {
    const holding = this.view.seats[seat];
    holding.pile += holding.hand?.splice(holding.hand.indexOf(card), 1).length ?? 0;
  }

  /**
   * @param {number} seat
   * @param {string} card
   */
  #leaveOrbit(seat, card) {
    const { orbit } = this.view.seats[seat];
    orbit.splice(orbit.indexOf(card), 1);
  }

  /** Keeps `under` and `top` up to date. @param {Event} event */
  #stack(event) {
    if (event.type === "laid") this.under[event.seat].push(...Array(event.count).fill(null));
    if (event.type === "swallowed") this.top = "black-hole";
    if (event.type === "took") this.top = null;

    const result = event.type === "showdown" ? event.result : null;
    if (result === "germ") this.top = "germ";
    if (result === "germ" || event.type === "took" || event.type === "stayed") {
      this.under = this.under.map(() => []);
    } else if (event.type === "showdown" && result === "war") {
      this.under = this.under.map((stack, seat) =>
        event.seats.includes(seat) ? [...stack, event.showing[seat]] : [],
      );
    }
  }

  #sweep() {
    this.view.used = [];
    for (const seat of this.view.seats) Object.assign(seat, { showing: null, number: null });
  }
}
