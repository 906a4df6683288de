/** Tells what has just happened. The last showdown stays, with its cards, until the next begins. */

/** @import { Host } from "../../types.js" */
/** @import { Event, Showdown, State } from "./types.js" */
import { announce } from "../../core/announce.js";
import { fill, h } from "../../core/dom.js";
import { settings } from "../../core/settings.js";
import { say, tell } from "../../core/words.js";
import { card, parity } from "./cards.js";
import { markOf } from "./verdict.js";

const MOST_LINES = 2;

/**
 * Why a showdown ended so, with the odd or even that an Eater was foiled by.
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
  /** @type {Event[]} What has happened since. */
  #since = [];
  #waiting = h("p", { class: "hs-waiting" });
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** Says whose turn it is. Bots need no mention, since they never dawdle. @param {State} state */
  rest({ view: { phase, to_act }, turns }) {
    const { room, names, replay } = this.#host;
    const seats = to_act.filter((seat) => room.seats[seat].kind === "person");
    const others = !replay && turns.length === 0 && seats.length > 0;
    this.#waiting.textContent = others
      ? say("hotshots.caption.waiting", { phase, seats, names })
      : "";
    announce(this.#waiting.textContent ?? "");
    if (phase === "throw" && turns.length > 0 && !settings.autoThrow) {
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
    // What a throw shows is plain to see, so it does not push out the news before it.
    if (throwing && !roundIsOver && (this.#showdown || starOf(this.#since[0]))) return;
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
      const star = this.#since.length <= MOST_LINES && starOf(this.#since[0]);
      const words = h(
        "div",
        h("p", latest.join(" ") || say("hotshots.caption.start")),
        this.#waiting,
      );
      return fill(this.element, star && h("div", { class: "hs-recap" }, card(star)), words);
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

/** The card that an event is all about, if it is more than a throw. @param {Event} [event] */
function starOf(event) {
  if (event?.type === "swallowed") return "black-hole";
  return event && event.type !== "threw" && "card" in event ? event.card : null;
}
