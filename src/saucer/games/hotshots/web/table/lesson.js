/** The guide of the first game: it explains each rule once, the first time that it comes up. */

import { say } from "../../../../web/core/i18n.js";
/** @import { Host } from "../../../../web/types.js" */
/** @import { Guide } from "../../../../web/widgets/guide.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Event, State } from "../types.js" */
import { unskip } from "../../../../web/core/motion.js";
import { parity } from "../widgets/cards.js";

const LEARNER = 0;

export class Lesson {
  /** @type {Set<string>} */
  #taught = new Set();
  /** @type {string | null} Why the learner is about to throw, if not to begin a round. */
  #again = null;
  #host;
  #stage;
  #guide;

  /**
   * @param {Host} host
   * @param {Stage} stage
   * @param {Guide} guide
   */
  constructor(host, stage, guide) {
    this.#host = host;
    this.#stage = stage;
    this.#guide = guide;
  }

  dismiss() {
    this.#guide.dismiss();
  }

  /** Explains an event that the table has just shown. @param {Event} event */
  async after(event) {
    const { slots, places, statusBar } = this.#stage;
    if (event.type === "showdown") {
      this.#again = event.result === "win" ? null : event.result;
      const [seat] = event.seats;
      const number = event.numbers[seat];
      const lost = event.why === "highest" && seat !== LEARNER;
      const facts = { ...event, seat, number, parity: parity(number ?? 0) };
      await this.#teach(lost ? "odd-and-even" : event.why, facts);
    } else if (event.type === "swallowed") {
      await this.#teach("black-hole", event, statusBar.box);
    } else if (event.type === "orbited" && event.seat === LEARNER) {
      this.#again = "orbit";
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
    const nudge = view.face_down.includes(LEARNER) ? "war" : (this.#again ?? first);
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
    if (!words || this.#taught.has(rule) || !this.#stage.element.isConnected) return;
    this.#taught.add(rule);
    this.#stage.overlay.clear();
    await this.#guide.explain(words, target);
    this.dismiss();
    unskip();
  }
}
