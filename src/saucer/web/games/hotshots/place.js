/** One player's place: name, pile, won heap and orbit. All of it is that player's to tap. */

/** @import { Host } from "../../types.js" */
/** @import { View } from "./types.js" */
import { trophy } from "../../art/icons.js";
import { openDialog } from "../../core/dialog.js";
import { art, fill, h } from "../../core/dom.js";
import { say } from "../../core/words.js";
import { card, changeWatcher, isOut, kinds, Stack } from "./cards.js";

const KINDS_IN_SIGHT = 4;
const CLICK_AFTER_TAP_MS = 700;

export class Place {
  pile = new Stack("hs-pile");
  heap = new Stack("hs-heap");
  orbit = h("div", { class: "hs-orbit" });
  /** The path that a card takes round its owner. */
  ring = h("div", { class: "hs-ring" });
  onThrow = () => {};
  onJoinIn = () => {};
  #out = h("p", { class: "hs-out" }, say("hotshots.place.out"));
  #trophy = h("span", { class: "hs-trophy pop" }, art(trophy()));
  #isNewOrbit = changeWatcher();
  #host;
  #seat;

  /**
   * @param {Host} host
   * @param {number} seat
   */
  constructor(host, seat) {
    this.#host = host;
    this.#seat = seat;
    const facts = { seat, names: host.names };
    this.throwButton = h(
      "button",
      {
        type: "button",
        class: "hs-throw",
        "aria-label": say("hotshots.place.throw-as", facts),
        "aria-disabled": true,
      },
      h("span", say("hotshots.place.throw")),
    );
    this.#listenForTaps(this.throwButton);
    this.joinButton = h(
      "button",
      { type: "button", class: "button hs-join", hidden: true, onclick: () => this.onJoinIn() },
      say("hotshots.place.join-in"),
    );
    this.body = h(
      "div",
      { class: "hs-place-body" },
      h("div", { class: "hs-name" }, host.plate(seat), this.#trophy),
      h("div", { class: "hs-stacks" }, this.ring, this.pile.element, this.heap.element, this.#out),
      this.orbit,
      this.throwButton,
      this.joinButton,
    );
    const named = { role: "group", "aria-label": host.names[seat] };
    this.element = h("div", { class: "hs-place", "data-seat": seat, ...named }, this.body);
  }

  get armed() {
    return this.throwButton.getAttribute("aria-disabled") === "false";
  }

  set armed(armed) {
    this.throwButton.setAttribute("aria-disabled", String(!armed));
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
    const cards = orbit.filter((_, index) => index !== sale);
    if (this.#isNewOrbit(cards)) this.#drawOrbit(cards);
  }

  /** Where an orbit card is, or would be. @param {string} name */
  satellite(name) {
    return this.orbit.querySelector(`[data-card="${name}"]`) ?? this.orbit.lastElementChild;
  }

  /** @param {string[]} cards */
  #drawOrbit(cards) {
    const all = kinds(cards);
    if (all.length <= KINDS_IN_SIGHT) return fill(this.orbit, all.map(satellite));
    const title = say("hotshots.place.orbit-of", { seat: this.#seat, names: this.#host.names });
    const showAll = () =>
      openDialog(title, h("div", { class: "hs-big-orbit" }, all.map(satellite)));
    const label = `${title}: ${cards.length}`;
    const button = { type: "button", class: "hs-crowd", "aria-label": label, onclick: showAll };
    const fan = all.slice(0, KINDS_IN_SIGHT).map(([name]) => card(name));
    fill(this.orbit, h("button", button, fan, h("span", { class: "badge" }, cards.length)));
  }

  /**
   * Two fingers on the glass at once make no clicks, so a tap counts when its finger lifts. One that
   * began while the cards were still moving only hurries them.
   * @param {HTMLElement} button
   */
  #listenForTaps(button) {
    let pressed = false;
    let liftedAt = Number.NEGATIVE_INFINITY;
    button.addEventListener("pointerdown", (event) => {
      pressed = this.armed && event.button === 0;
    });
    button.addEventListener("pointerup", ({ timeStamp, clientX, clientY }) => {
      liftedAt = timeStamp;
      const stillHere = this.body.contains(document.elementFromPoint(clientX, clientY));
      if (pressed && stillHere && this.armed) this.onThrow();
      pressed = false;
    });
    button.addEventListener("click", ({ timeStamp, detail }) => {
      const echo = detail > 0 && timeStamp - liftedAt < CLICK_AFTER_TAP_MS;
      if (!echo && this.armed) this.onThrow();
    });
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
