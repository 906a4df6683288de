/** The guide of the lessons: it explains each of a lesson's rules once, when that first comes up. */

import { say } from "../../../../web/core/i18n.js";
/** @import { Host } from "../../../../web/types.js" */
/** @import { Guide } from "../../../../web/widgets/guide.js" */
/** @import { Journal } from "./journal.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Event, Showdown, State } from "../types.js" */
import { unskip } from "../../../../web/core/motion.js";
import { createGuide } from "../../../../web/widgets/guide.js";
import { parity } from "../widgets/cards.js";

const LEARNER = 0;

const POWERS = ["odd-and-even", "eater", "uneaten", "inedible", "germ", "germ-proof", "black-hole"];
const ORBIT = ["in-orbit", "use", "rival-used", "auction"];

/** The rules that each lesson explains. @type {Record<string, string[]>} */
const RULES = {
  first: ["highest", "took", "lost", "tie", "eater", "first-end"],
  powers: [...POWERS, "powers-end"],
  orbit: [...ORBIT, "end"],
  hand: ["drew", "uneaten", "hand-end"],
};

/** Stored rooms may hold the lesson "first" as it once was: this many rounds, with every rule. */
const LONG_FIRST = { rounds: 11, rules: ["highest", "took", "tie", ...POWERS, ...ORBIT, "end"] };

/** @type {(host: Host, journal: Journal, stage: Stage) => Promise<Lesson>} */
export const createLesson = async (host, journal, stage) =>
  new Lesson(host, journal, stage, await createGuide());

class Lesson {
  /** @type {string | null} The rule that is waiting for "Got it!". */
  #explaining = null;
  #rules;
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
    const { lesson, options } = host.room;
    const isLong = lesson === "first" && options.rounds === LONG_FIRST.rounds;
    this.#rules = isLong ? LONG_FIRST.rules : (RULES[lesson ?? ""] ?? []);
    this.#journal = journal;
    this.#host = host;
    this.#stage = stage;
    this.#guide = guide;
    this.element = guide.element;
  }

  dismiss() {
    this.#explaining = null;
    this.#guide.dismiss();
  }

  /** Whether the guide's words will take the place of a showdown's caption. @param {Event} event */
  willExplain(event) {
    return event.type === "showdown" && this.#untaught(rulesOf(event)) !== undefined;
  }

  /** Explains an event that the table has just shown. @param {Event} event */
  async after(event) {
    const { slots, places, statusBar } = this.#stage;
    if (event.type === "showdown") {
      const [seat] = event.seats;
      const number = event.numbers[seat];
      const facts = { ...event, seat, number, parity: parity(number ?? 0) };
      await this.#teach(rulesOf(event), facts);
    } else if (event.type === "swallowed") {
      await this.#teach(["black-hole"], event, statusBar.box);
    } else if (event.type === "orbited" && event.seat === LEARNER) {
      await this.#teach(["in-orbit"], event, places[LEARNER].orbit.find(event.card));
    } else if (event.type === "drew" && event.seat === LEARNER) {
      await this.#teach(["drew"], event, places[LEARNER].hand?.find(event.card));
    } else if (event.type === "used" && event.seat !== LEARNER) {
      await this.#teach(["rival-used"], event, slots[event.on].face);
    } else if (event.type === "took" && event.seat === LEARNER) {
      await this.#teach(["took"], event, places[LEARNER].heap.element);
    } else if (event.type === "ended") {
      await this.#teach(["hand-end"], event);
      await this.#teach(["first-end", "powers-end", "end"], event, statusBar.powers);
    }
  }

  /** Explains the question that the learner is about to be asked. @param {State} state */
  async beforeAsking({ view }) {
    if (view.auction) await this.#teach(["auction"], view.auction);
    else if (view.phase === "orbit") await this.#teach(["use"], {});
  }

  /** Says where to tap, whenever that is new, and with a hand what to think of. @param {State} state */
  nudge({ view, turns }) {
    if (view.phase !== "throw" || turns.length === 0) return this.dismiss();
    const { hand, pile } = this.#stage.places[LEARNER];
    const { names, room } = this.#host;
    if (hand) {
      const words = say("hotshots.lesson.choose", { round: view.round, seat: LEARNER + 1, names });
      return this.#guide.tell(words, hand.element);
    }
    const opening = view.round === 1 ? room.lesson : null;
    const nudge = view.face_down.includes(LEARNER)
      ? "war"
      : (whyAgain(this.#journal.notes.events) ?? opening ?? (room.lesson === "first" && "next"));
    if (!nudge) return this.dismiss();
    this.#guide.tell(say("hotshots.lesson.nudge", { nudge }), pile.element);
  }

  /**
   * @param {string[]} candidates Of these rules, the one that this lesson has is explained.
   * @param {object} facts
   * @param {Element | null} [target]
   */
  async #teach(candidates, facts, target) {
    const rule = this.#untaught(candidates);
    const { taught } = this.#journal.notes;
    if (!rule || !this.#stage.element.isConnected) return;
    const words = say("hotshots.lesson.rule", { ...facts, rule, names: this.#host.names });
    this.#explaining = rule;
    this.#stage.overlay.clear();
    await this.#guide.explain(words, target);
    if (this.#explaining !== rule) return;
    this.#journal.write({ taught: [...taught, rule] });
    this.dismiss();
    unskip();
  }

  /** @param {string[]} candidates */
  #untaught(candidates) {
    const rule = candidates.find((one) => this.#rules.includes(one));
    return rule && this.#journal.notes.taught.includes(rule) ? undefined : rule;
  }
}

/** @param {Showdown} showdown */
const rulesOf = ({ why, seats }) =>
  why === "highest" && seats[0] !== LEARNER ? ["lost", "odd-and-even"] : [why];

/**
 * Why the learner is about to throw; null at the start of a round.
 * @param {Event[]} events
 */
function whyAgain(events) {
  const cause = events.findLast(
    (event) => event.type === "showdown" || (event.type === "orbited" && event.seat === LEARNER),
  );
  if (cause?.type !== "showdown") return cause ? "in-orbit" : null;
  return cause.result === "war" || cause.result === "germ" ? cause.result : null;
}
