/**
 * What the guide says in the first game. It suggests a tour of the desert, but explains whatever
 * really happens, the first time that it does; so a child may ignore every suggestion.
 */

/** @import { Host } from "../../../../web/types.js" */
/** @import { Guide } from "../../../../web/widgets/guide.js" */
/** @import { Hiding } from "./hiding.js" */
/** @import { Search } from "./search.js" */
/** @import { Call, View } from "../types.js" */
import { say } from "../../../../web/core/i18n.js";
import { metalOf, PIECES, recovered, UFO } from "./pieces.js";

export const LEARNER = 0;
export const RIVAL = 1;

/** @type {Record<string, number>} It and `TOUR` must match the rival's script in `lessons.py`. */
const GIVEN = { coyote: 17, "piece-6": 26 };
/** @type {[zone: number, holds: string][]} */
const TOUR = [
  [10, "empty"],
  [19, "piece-1"],
  [30, "empty"],
  [13, "coyote"],
  [2, "piece-2"],
  [25, "module"],
  [36, "rattlesnake"],
  [7, "piece-3"],
  [40, "piece-4"],
  [22, "mine"],
  [34, "piece-5"],
  [15, "piece-6"],
];

/** Groups the finds that teach the same rule. The rival's are only "empty", "piece" or "hazard". */
const kindOf = (/** @type {number} */ seat, /** @type {string} */ found) => {
  if (found === "empty" || (seat === LEARNER && !found.startsWith("piece"))) return found;
  return UFO.includes(found) ? "piece" : "hazard";
};

export class Lesson {
  /** @type {(number | null)[]} By slot: where each piece starts, if the guide has hidden it. */
  given = PIECES.map((piece, slot) => (PIECES.indexOf(piece) === slot && GIVEN[piece]) || null);
  /** Counts the prompts while hiding, so that an earlier one cannot replace a later one. */
  #prompts = 0;

  /**
   * @param {Guide} guide
   * @param {Host} host
   */
  constructor(guide, host) {
    this.guide = guide;
    this.host = host;
  }

  /**
   * Guides the hiding. Where it has nothing to add, it repeats the table's own prompt.
   * @type {(view: View, hiding: Hiding, prompt: {text: string, step: string}) => Promise<void>}
   */
  async hide(view, hiding, prompt) {
    const { waiting, zones } = hiding.arrangement;
    const untouched = zones.every((zone, slot) => zone === this.given[slot]);
    const mine = ++this.#prompts;
    if (mine === 1 && untouched) {
      await this.guide.explain(say("impact-zone.lesson.welcome", this.#facts(view)));
      if (mine !== this.#prompts || !hiding.element.isConnected) return;
    }
    if (prompt.step === "early") return this.guide.tell(prompt.text, hiding.scatter);
    if (prompt.step === "move" || waiting.length === PIECES.length)
      return this.guide.tell(prompt.text);
    const step = untouched ? "start" : waiting.length > 0 ? "more" : "ready";
    const target = { start: null, more: hiding.scatter, ready: hiding.ready }[step];
    this.guide.tell(say("impact-zone.lesson.hide", { ...this.#facts(view), step }), target);
  }

  /** @type {(view: View, search: Search) => Promise<void>} */
  begin(view, search) {
    const text = say("impact-zone.lesson.begin", this.#facts(view));
    return this.guide.explain(text, search.boards[LEARNER].grid);
  }

  /** @type {(view: View, search: Search) => void} */
  suggest(view, search) {
    const { called } = view.seats[LEARNER];
    const seen = called.map(([, found]) => found);
    const worthIt = (/** @type {string} */ holds) =>
      !seen.includes(holds) || (holds === "empty" && view.guesses === 2 && called.length < 3);
    const next = TOUR.find(([zone, holds]) => worthIt(holds) && !new Map(called).has(zone));
    if (!next) return this.dismiss();
    const [zone, holds] = next;
    const left = UFO.length - recovered(view, LEARNER).length;
    const facts = { zone, kind: kindOf(LEARNER, holds), guesses: view.guesses, left };
    this.guide.tell(say("impact-zone.lesson.try", facts), search.boards[LEARNER].zone(zone));
  }

  /**
   * Explains a call, if it is the first of its kind.
   * @type {(call: Call, after: View, search: Search, before: View) => Promise<void>}
   */
  async explain({ seat, zone, found, next }, after, search) {
    const kind = kindOf(seat, found);
    const alike = after.seats[seat].called.filter(([, other]) => kindOf(seat, other) === kind);
    const spare = seat === LEARNER && found === "empty" && next === seat;
    const early = after.seats[seat].called.length <= 3;
    if (alike.length > 1 && !(spare && early)) return;
    const special = after.phase === "launch" ? "last" : spare ? "spare" : null;
    const facts = { ...this.#facts(after), kind: special ?? kind, zone };
    const text =
      seat === LEARNER
        ? say("impact-zone.lesson.yours", facts)
        : say("impact-zone.lesson.theirs", facts);
    const home = UFO.includes(found) ? search.panels[seat].recovery : null;
    await this.guide.explain(text, home ?? search.boards[seat].zone(zone));
    this.dismiss();
  }

  /** @param {string} text */
  tell(text) {
    this.guide.tell(text);
  }

  /** @param {View} view */
  end(view) {
    const won = !view.winners.includes(RIVAL);
    this.guide.tell(say("impact-zone.lesson.end", { ...this.#facts(view), won }));
  }

  dismiss() {
    this.guide.dismiss();
  }

  /** @param {View} view */
  #facts(view) {
    return { rival: RIVAL, names: this.host.names, metal: metalOf(view, LEARNER) };
  }
}
