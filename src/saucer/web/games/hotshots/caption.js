/** Tells what has just happened. The last showdown stays, with its cards, until the next begins. */

/** @import { Event, Showdown } from "./types.js" */
import { fill, h } from "../../core/dom.js";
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
  #names;

  /** @param {string[]} names */
  constructor(names) {
    this.#names = names;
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
    if (this.#showdown && throwing && !roundIsOver) return;
    if (!aftermath && (this.#showdown || !throwing || roundIsOver)) {
      this.#showdown = null;
      this.#since = [];
    }
    this.#since = [...this.#since, event];
  }

  #draw() {
    const [showdown, names] = [this.#showdown, this.#names];
    const latest = this.#since.slice(-MOST_LINES).map((event) => tell("hotshots", event, names));
    this.element.dataset.why = showdown?.why ?? this.#since.at(-1)?.type ?? "start";
    if (!showdown) {
      return fill(this.element, h("p", latest.join(" ") || say("hotshots.caption.start")));
    }
    fill(
      this.element,
      recap(showdown),
      h(
        "div",
        h("p", { class: "hs-headline" }, say("hotshots.caption.result", { ...showdown, names })),
        h("p", [reason(showdown), ...latest].join(" ")),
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
