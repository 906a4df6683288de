/** "Test this deck": has the API play the deck on show and ours by turns, and shows how it goes. */

import { announce } from "../../../../web/core/announce.js";
import { button, choices } from "../../../../web/core/controls.js";
import { fill, focusHeading, h, redraw } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { Refused } from "../../../../web/core/refused.js";
import { readStored } from "../../../../web/core/storage.js";
import { callApi } from "../../../../web/net/api.js";
import { SERVED } from "../../../../web/net/transport.js";
/** @import { Deck } from "../decks.js" */
/** @import { Found } from "./deck-findings.js" */
import { findings } from "./deck-findings.js";

/** After this long, the games so far have to do. Python is slower in a browser. */
const MOST_MS = SERVED ? 3800 : 12_000;

const USUAL = { hand: 3, rounds: 20 };

export class Trial {
  /** @type {Deck | null} Null is ours. */
  #deck = null;
  /** @type {Record<string, number | null>} */
  #options;
  /** @type {Record<string, (number | null)[]>} They include what was last played. */
  #choices;
  /** @type {Map<string, Found>} By options. Testing again goes on from these. */
  #found = new Map();
  /** Counts the starts and stops, so that a run notices when it is no longer wanted. */
  #run = 0;
  #progress = h("progress", { max: 1, value: 0, "aria-label": say("hotshots.trial.progress") });
  #pickers = h("div", { class: "row trial-options" });
  #status = h("p");
  #results = h("div");
  #stop = button(say("hotshots.trial.stop"), () => this.#interrupt(), { kind: "quiet" });

  constructor() {
    const last = readStored("options.hotshots", /** @type {Record<string, unknown>} */ ({}));
    const [hand, rounds] = [Number(last.hand) || 0, Number(last.rounds) || null];
    this.#options = { hand, players: 2, rounds };
    this.#choices = {
      hand: [0, hand || USUAL.hand],
      players: [2, 3, 4],
      rounds: [null, rounds ?? USUAL.rounds],
    };
    this.#drawPickers();
    this.element = h(
      "section",
      { class: "panel stack trial", hidden: true },
      h("h2", say("hotshots.trial.title")),
      this.#pickers,
      h("div", { class: "row trial-status" }, this.#status, this.#progress, this.#stop),
      this.#results,
    );
  }

  /** Findings about other cards are put away. @param {Deck | null} deck */
  follow(deck) {
    if (JSON.stringify(deck) === JSON.stringify(this.#deck)) return;
    this.#deck = deck;
    this.stop();
    this.element.hidden = true;
  }

  start() {
    this.element.hidden = false;
    this.#play();
    focusHeading(this.element);
    this.element.scrollIntoView({ block: "start" });
  }

  stop() {
    this.#run += 1;
    if (document.activeElement === this.#stop) focusHeading(this.element);
    this.#stop.hidden = this.#progress.hidden = true;
    this.element.dataset.state = "done";
  }

  #drawPickers() {
    const pickers = Object.entries(this.#choices).map(([name, values]) =>
      choices(
        `trial-${name}`,
        say("hotshots.trial.option", { name }),
        values.map((value) => [value, say("hotshots.trial.value", { name, value })]),
        this.#options[name],
        (value) => this.#choose(name, value),
      ),
    );
    redraw(this.#pickers, pickers);
  }

  /**
   * A hand comes with a number of rounds, as on the set-up page.
   * @param {string} name
   * @param {number | null} value
   */
  #choose(name, value) {
    this.#options = { ...this.#options, [name]: value };
    if (name === "hand" && value) this.#options.rounds = this.#choices.rounds[1];
    this.#drawPickers();
    this.#play();
  }

  #interrupt() {
    this.stop();
    this.#tell(say("hotshots.trial.stopped"));
  }

  /** @param {string} text */
  #tell(text) {
    this.#status.textContent = text;
    announce(text);
  }

  async #play() {
    const run = ++this.#run;
    const decks = this.#deck ? [this.#deck, null] : [null];
    const sides = decks.map((deck) => ({ ...this.#options, deck }));
    const soFar = () => sides.map((options) => this.#found.get(JSON.stringify(options)));
    this.#stop.hidden = this.#progress.hidden = false;
    this.element.dataset.state = "playing";
    this.#tell(say("hotshots.trial.playing"));
    /** @type {number | null} Set by the first answer, which may have to wait for Python to start. */
    let began = null;
    for (let turn = 0; run === this.#run; turn++) {
      const found = soFar();
      const shares = found.map((side) => (side ? side.games / side.most : 0));
      const spent = began === null ? 0 : (performance.now() - began) / MOST_MS;
      this.#progress.value = Math.max(spent, Math.min(...shares));
      fill(this.#results, findings(found, Number(this.#options.players)));
      const unfinished = sides.filter((_, side) => shares[side] < 1);
      if (unfinished.length === 0 || (spent >= 1 && found.every(Boolean))) {
        return this.#finish(found);
      }
      try {
        await this.#playBatch(unfinished[turn % unfinished.length]);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if (run !== this.#run) return;
        this.stop();
        return this.#tell(error.message);
      }
      began ??= performance.now();
    }
  }

  /** @param {object} options */
  async #playBatch(options) {
    const key = JSON.stringify(options);
    const tally = this.#found.get(key)?.tally;
    this.#found.set(key, await callApi("deck-trial", { options, tally }));
  }

  /** @param {(Found | undefined)[]} found */
  #finish(found) {
    this.stop();
    const games = found.map((side) => (side ? side.games - side.slow : 0));
    const slow = found[0]?.slow ?? 0;
    const more = found.some((side) => side && side.games < side.most);
    const lines = [
      say("hotshots.trial.played", { games }),
      say("hotshots.trial.slow", { slow }),
      more && say("hotshots.trial.more"),
    ];
    this.#tell(lines.filter(Boolean).join(" "));
  }
}
