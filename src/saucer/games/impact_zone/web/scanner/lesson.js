/**
 * What the guide says in the scanner's guided game. As in the first game, it suggests calls but
 * explains whatever really happens, so a child may ignore it.
 */

/** @import { Hiding } from "../table/hiding.js" */
/** @import { Search } from "../table/search.js" */
/** @import { Call, View } from "../types.js" */
import { say } from "../../../../web/core/i18n.js";
import { LEARNER, Lesson, RIVAL } from "../table/lesson.js";
import { hazardIn, recovered, UFO } from "../table/pieces.js";

/** These zones must match the rival's script in `lessons.py`. */
const [LONE_PIECE, CORNER] = [4, 5];
const CLUMP = [18, 17, 19, 22, 23, 24];
/** @type {[zone: number, step: string][]} Each step's words rely on the calls before it. */
const TO_THE_LONE_PIECE = [
  [7, "first"],
  [CORNER, "second"],
  [9, "three"],
  [10, "two"],
  [LONE_PIECE, "only"],
];
/** Free zones that touch none of the pieces in `given`. */
const LONELY_ZONES = [3, 23];

export class ScannerLesson extends Lesson {
  /** All but the module is hidden already: the pieces far apart, and hazards beside them. */
  given = [1, 5, 11, 15, 21, 25, null, 2, 7, 9, 17, 19, 24];

  /** @type {(view: View, hiding: Hiding, prompt: {text: string, step: string}) => Promise<void>} */
  async hide(_view, hiding, { text, step }) {
    const { zones } = hiding.arrangement;
    if (zones.every((zone, slot) => zone === this.given[slot])) {
      const targets = LONELY_ZONES.map((zone) => hiding.board.zone(zone));
      this.guide.tell(this.#words("hide"), ...targets);
    } else if (step === "done") this.guide.tell(this.#words("ready"), hiding.ready);
    else this.guide.tell(text);
  }

  /** @type {(view: View, search: Search) => Promise<void>} */
  begin(_view, search) {
    return this.guide.explain(this.#words("begin"), search.boards[LEARNER].grid);
  }

  /** @type {(view: View, search: Search) => void} */
  suggest(view, search) {
    const called = new Map(view.seats[LEARNER].called);
    const board = search.boards[LEARNER];
    const tour = [
      ...(called.has(LONE_PIECE) ? [] : TO_THE_LONE_PIECE),
      ...CLUMP.map((zone, nth) => /** @type {const} */ ([zone, nth === 0 ? "far" : "more"])),
    ];
    const next = tour.find(([zone]) => !called.has(zone));
    if (!next) return this.dismiss();
    const [zone, step] = next;
    const left = UFO.length - recovered(view, LEARNER).length;
    this.guide.tell(this.#words(step, { zone, left }), board.zone(zone));
    if (!called.has(CORNER) || called.has(LONE_PIECE)) return;
    board.outline([CORNER], search.scanner?.around(CORNER) ?? []);
  }

  /** @type {(call: Call, after: View, search: Search, before: View) => Promise<void>} */
  async explain({ seat, zone, found }, after, search, before) {
    if (seat !== LEARNER) return;
    const { called, scans = [] } = after.seats[seat];
    const earlier = before.seats[seat].scans ?? [];
    const count = scans[earlier.length];
    const finds = called.map(([, thing]) => thing);
    const isFirst = (/** @type {(thing: string) => unknown} */ like) =>
      like(found) && finds.filter(like).length === 1;
    const dropped = earlier.some((number, nth) => number > scans[nth]);
    const inClump = called.filter(([at]) => CLUMP.includes(at));
    const steps = {
      zero: count === 0 && !earlier.includes(0) && !dropped,
      number:
        count > 0 && !earlier.some((number) => number > 0) && !finds.slice(0, -1).some(isPiece),
      hazard: isFirst(hazardIn),
      drop: dropped && isFirst(isPiece),
      clump: inClump.length === 1 && inClump[0][0] === zone,
    };
    const board = search.boards[seat];
    for (const [step, due] of Object.entries(steps)) {
      if (!due || !search.element.isConnected) continue;
      const told = this.guide.explain(this.#words(step, { count }), board.zone(zone));
      board.outline([zone], search.scanner?.around(zone) ?? []);
      await told;
      if (step === "number") {
        await this.guide.explain(this.#words("pencil"), search.scanner?.pencil.button);
      }
    }
    board.outline([], []);
    this.dismiss();
  }

  /** @param {View} view */
  end(view) {
    this.guide.tell(this.#words(view.winners.includes(RIVAL) ? "lost" : "won"));
  }

  /** @type {(step: string, facts?: object) => string} */
  #words(step, facts) {
    const names = this.host.names;
    return say("impact-zone.scanner-lesson", { ...facts, step, rival: RIVAL, names });
  }
}

/** @param {string} thing */
const isPiece = (thing) => UFO.includes(thing);
