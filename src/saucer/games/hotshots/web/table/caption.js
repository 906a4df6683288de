/** Shows what has just happened, and whose turn it is. */

/** @import { Host } from "../../../../web/types.js" */
/** @import { Pictured, Told } from "./story.js" */
/** @import { State } from "../types.js" */
import { ask } from "../../../../web/core/announce.js";
import { fill, h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { isSwitchedOn } from "../../../../web/core/settings.js";
import { card, changedNumber, changeWatcher } from "../widgets/cards.js";

/** A longer text needs a tighter layout. */
const MANY_LETTERS = 150;

export class Caption {
  element = h("div", { class: "hs-caption", "data-speak": true });
  #waiting = h("p", { class: "hs-waiting" });
  #isNewRecap = changeWatcher();
  #told = "";
  /** @type {string | null} The turns for which a throw was last asked aloud. */
  #prompted = null;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * Says whose turn it is. Bots are left out, because they move at once.
   * @param {State} state
   * @param {(seat: number) => Element[]} throwsOf What a seat may tap to throw.
   */
  rest({ view: { options, phase, to_act, face_down }, turns }, throwsOf) {
    const { room, names, replay } = this.#host;
    const seats = to_act.filter((seat) => room.seats[seat].kind === "person");
    const others = !replay && turns.length === 0 && seats.length > 0;
    this.#waiting.textContent = others
      ? say("hotshots.caption.waiting", { phase, seats, names })
      : "";
    const throwing = phase === "throw" && turns.length > 0;
    if (throwing && options.hand) {
      this.#waiting.textContent = say("hotshots.hand.your-throw", { seat: turns[0].seat, names });
    }
    const waiting = this.#waiting.textContent ?? "";
    if (!throwing || (!options.hand && isSwitchedOn("autoThrow"))) {
      return ask(waiting, { spoken: "", again: `${this.#told} ${waiting}` });
    }
    const due = turns.map(({ seat }) => seat);
    const facts = { seats: due, names };
    const listening = due.filter((seat) => this.#host.wants(seat, "readToMe"));
    const words = options.hand ? waiting : say("hotshots.voice.throw", facts);
    const again = `${this.#told} ${words}`;
    // To be told to throw in every round would be tiresome. But with a hand a child waits for a
    // turn, and in a war may not know what comes next.
    const asked = String(turns.map(({ seat, number }) => [seat, number]));
    const isAtWar = due.some((seat) => face_down.includes(seat));
    const isNews = (options.hand || isAtWar) && this.#prompted !== asked;
    const spoken = this.#prompted === null ? again : isNews ? words : "";
    ask(options.hand ? waiting : say("hotshots.caption.your-throw", facts), {
      spoken: listening.length > 0 ? spoken : "",
      again,
      point: () => listening.flatMap(throwsOf),
    });
    this.#prompted = asked;
  }

  /** For a game that was given up or stopped, whose last round must not look like its result. */
  endEarly() {
    this.draw({ headline: say("hotshots.caption.early"), lines: [], cards: [] });
  }

  /**
   * Shows a hint about a throw, until the next thing happens.
   * @param {string} text
   * @param {string} name The card to throw.
   * @param {Element | undefined} held Where that card is.
   */
  advise(text, name, held) {
    this.element.classList.toggle("long", text.length > MANY_LETTERS);
    const recap = h("div", { class: "hs-recap" }, picture({ name }));
    this.#isNewRecap(name);
    fill(this.element, recap, h("p", { class: "hs-hint" }, text));
    ask(text, { point: held });
  }

  /** @param {Told} told */
  draw({ headline, lines, cards }) {
    const text = lines.join(" ");
    this.#waiting.textContent = "";
    this.#told = `${headline} ${text}`;
    this.element.classList.toggle("long", text.length > MANY_LETTERS);
    const words = h(
      "div",
      h("p", { class: text ? "hs-headline" : "hs-headline plain" }, headline),
      text && h("p", text),
      this.#waiting,
    );
    // A showdown's cards stay while its words change, and pictures are slow to draw.
    if (!this.#isNewRecap(cards)) return this.element.lastElementChild?.replaceWith(words);
    const recap = cards.length > 0 && h("div", { class: "hs-recap" }, cards.map(picture));
    fill(this.element, recap, words);
  }
}

/** @param {Pictured} pictured */
function picture({ name, mark, changedTo = null }) {
  const badge = changedTo !== null && changedNumber(changedTo);
  return h(
    "span",
    { "data-mark": mark, "data-number": changedTo },
    card(name),
    badge && h("span", { class: "hs-number" }, badge),
  );
}
