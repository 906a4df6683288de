/** The guide of the first game: it explains each rule once, the first time that it comes up. */

import { say } from "../../../../web/core/i18n.js";
/** @import { Host } from "../../../../web/types.js" */
/** @import { Guide } from "../../../../web/widgets/guide.js" */
/** @import { Journal } from "./journal.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Event, State } from "../types.js" */
import { unskip } from "../../../../web/core/motion.js";
import { parity } from "../widgets/cards.js";

const LEARNER = 0;

export class Lesson {
  /** @type {string | null} The rule that is waiting for "Got it!". */
  #explaining = null;
  #host;
  #journal;
  #stage;
  #guide;

  /**
   * @param {Host} host
   * @param {Journal} journal
   * @param {Stage} stage
   * @param {Guide} guide
   */
  constructor(host, journal, stage, guide) {
    this.#journal = journal;
    this.#host = host;
    this.#stage = stage;
    this.#guide = guide;
  }

  dismiss() {
    this.#explaining = null;
    this.#guide.dismiss();
  }

  /** Explains an event that the table has just shown. @param {Event} event */
  async after(event) {
    const { slots, places, statusBar } = this.#stage;
    if (event.type === "showdown") {
      const [seat] = event.seats;
      const number = event.numbers[seat];
      const lost = event.why === "highest" && seat !== LEARNER;
      const facts = { ...event, seat, number, parity: parity(number ?? 0) };
      await this.#teach(lost ? "odd-and-even" : event.why, facts);
    } else if (event.type === "swallowed") {
      await this.#teach("black-hole", event, statusBar.box);
    } else if (event.type === "orbited" && event.seat === LEARNER) {
      await this.#teach("in-orbit", event, places[LEARNER].orbit.find(event.card));
    } else if (event.type === "used" && event.seat !== LEARNER) {
      await this.#teach("rival-used", event, slots[event.on].face);
    } else if (event.type === "took" && event.seat === LEARNER) {
      await this.#teach("took", event, places[LEARNER].heap.element);
    } else if (event.type === "ended") {
      await this.#teach("end", event, statusBar.powers);
    }
  }

  /** Explains the question that the learner is about to be asked. @param {State} state */
  async beforeAsking({ view }) {
    if (view.auction) await this.#teach("auction", view.auction);
    else if (view.phase === "orbit") await this.#teach("use", {});
  }

  /** Says where to tap, whenever that is new. @param {State} state */
  nudge({ view, turns }) {
    const first = view.round === 1 ? "first" : null;
    const nudge = view.face_down.includes(LEARNER)
      ? "war"
      : (whyAgain(this.#journal.notes.events) ?? first);
    if (view.phase !== "throw" || turns.length === 0 || !nudge) return this.dismiss();
    const words = say("hotshots.lesson.nudge", { nudge });
    this.#guide.tell(words, this.#stage.places[LEARNER].pile.element);
  }

  /**
   * @param {string} rule
   * @param {object} facts
   * @param {Element | null} [target]
   */
  async #teach(rule, facts, target) {
    const words = say("hotshots.lesson.rule", { ...facts, rule, names: this.#host.names });
    const { taught } = this.#journal.notes;
    if (!words || taught.includes(rule) || !this.#stage.element.isConnected) return;
    this.#explaining = rule;
    this.#stage.overlay.clear();
    await this.#guide.explain(words, target);
    if (this.#explaining !== rule) return;
    this.#journal.write({ taught: [...taught, rule] });
    this.dismiss();
    unskip();
  }
}

/**
 * Why the learner is about to throw; null at the start of a round.
 * @param {Event[]} events
 */
function whyAgain(events) {
  const cause = events.findLast(
    (event) => event.type === "showdown" || (event.type === "orbited" && event.seat === LEARNER),
  );
  if (cause?.type !== "showdown") return cause ? "orbit" : null;
  return cause.result === "war" || cause.result === "germ" ? cause.result : null;
}
