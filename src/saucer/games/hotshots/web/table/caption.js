/** Tells what has just happened. The last showdown stays, with its cards, until the next begins. */

/** @import { Host } from "../../../../web/types.js" */
/** @import { Event, Showdown, State } from "../types.js" */
import { announce } from "../../../../web/core/announce.js";
import { fill, h } from "../../../../web/core/dom.js";
import { say, tell } from "../../../../web/core/i18n.js";
import { isSwitchedOn } from "../../../../web/core/settings.js";
import { card, parity } from "../widgets/cards.js";
import { markOf } from "./showdown.js";

const MOST_LINES = 2;

/**
 * The reason for a showdown's result. If an Eater lost, it says whether the alien is odd or even.
 * @param {Showdown} showdown
 */
export function reason(showdown) {
  const because = say("hotshots.because", showdown);
  const number = showdown.numbers[showdown.seats[0]];
  if (showdown.why !== "uneaten" || number === null) return because;
  return `${say("hotshots.is", { number, parity: parity(number) })} ${because}`;
}

export class Caption {
  element = h("div", { class: "hs-caption" });
  /** @type {Showdown | null} */
  #showdown = null;
  /** @type {Event[]} The events since that showdown. */
  #since = [];
  #waiting = h("p", { class: "hs-waiting" });
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** Says whose turn it is. Bots are left out, because they move at once. @param {State} state */
  rest({ view: { phase, to_act }, turns }) {
    const { room, names, replay } = this.#host;
    const seats = to_act.filter((seat) => room.seats[seat].kind === "person");
    const others = !replay && turns.length === 0 && seats.length > 0;
    this.#waiting.textContent = others
      ? say("hotshots.caption.waiting", { phase, seats, names })
      : "";
    announce(this.#waiting.textContent ?? "");
    if (phase === "throw" && turns.length > 0 && !isSwitchedOn("autoThrow")) {
      announce(say("hotshots.caption.your-throw", { seats: turns.map(({ seat }) => seat), names }));
    }
  }

  /** @param {Event[]} events */
  reset(events) {
    this.#showdown = null;
    this.#since = [];
    for (const event of events) this.#note(event);
    this.#draw();
  }

  /** @param {Event} event */
  add(event) {
    this.#note(event);
    this.#draw();
  }

  /** @param {Event} event */
  #note(event) {
    if (event.type === "passed") return;
    if (event.type === "showdown") {
      this.#showdown = event;
      this.#since = [];
      return;
    }
    const aftermath = ["took", "stayed", "dropped", "out", "ended"].includes(event.type);
    const throwing = ["threw", "laid", "shuffled"].includes(event.type);
    const roundIsOver = this.#since.some(({ type }) => type === "took" || type === "stayed");
    // A throw is visible on the table, so it does not replace the caption before it.
    if (throwing && !roundIsOver && (this.#showdown || featuredCard(this.#since[0]))) return;
    if (!aftermath && (this.#showdown || !throwing || roundIsOver)) {
      this.#showdown = null;
      this.#since = [];
    }
    this.#since = [...this.#since, event];
  }

  #draw() {
    const [showdown, names] = [this.#showdown, this.#host.names];
    this.#waiting.textContent = "";
    const latest = this.#since.slice(-MOST_LINES).map((event) => tell("hotshots", event, names));
    this.element.dataset.why = showdown?.why ?? this.#since.at(-1)?.type ?? "start";
    if (!showdown) {
      const featured = this.#since.length <= MOST_LINES && featuredCard(this.#since[0]);
      const words = h(
        "div",
        h("p", latest.join(" ") || say("hotshots.caption.start")),
        this.#waiting,
      );
      return fill(this.element, featured && h("div", { class: "hs-recap" }, card(featured)), words);
    }
    fill(
      this.element,
      recap(showdown),
      h(
        "div",
        h("p", { class: "hs-headline" }, say("hotshots.caption.result", { ...showdown, names })),
        h("p", [reason(showdown), ...latest].join(" ")),
        this.#waiting,
      ),
    );
  }
}

/** @param {Showdown} showdown */
function recap(showdown) {
  const cards = showdown.showing.map(
    (name, seat) => name && h("span", { "data-mark": markOf(showdown, seat) }, card(name)),
  );
  return h("div", { class: "hs-recap" }, cards);
}

/** The card to show beside an event's caption. A plain throw has none. @param {Event} [event] */
function featuredCard(event) {
  if (event?.type === "swallowed") return "black-hole";
  return event && event.type !== "threw" && "card" in event ? event.card : null;
}
