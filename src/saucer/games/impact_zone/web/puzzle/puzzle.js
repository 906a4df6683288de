/** A puzzle on the page: where must a piece be? */

/** @import { CreatePuzzle, Marked, PuzzleHost, Task } from "../../../../web/game-types.js" */
/** @import { Json } from "../../../../web/types.js" */
/** @import { Shown } from "./field.js" */
import { announce } from "../../../../web/core/announce.js";
import { button } from "../../../../web/core/controls.js";
import { art, h, loadStylesheet } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { playSound } from "../../../../web/sound/player.js";
import { scanner } from "../art/scanner.js";
import { SOUNDS } from "../sounds.js";
import { HULL, pictureOf } from "../table/pieces.js";
import { Field } from "./field.js";

/** With fewer free zones, there is nothing to keep track of. */
const PENCIL_FROM = 9;

/** @type {CreatePuzzle} */
export async function createPuzzle(task, host) {
  const sheets = ["../table/index.css", "../scanner/scanner.css", "./puzzle.css"];
  await Promise.all(sheets.map((sheet) => loadStylesheet(new URL(sheet, import.meta.url))));
  return new Puzzle(task, host);
}

class Puzzle {
  prompt = say("impact-zone.puzzle.prompt");
  tip = say("impact-zone.puzzle.tip");
  #isPencilling = false;
  #isOpen = true;
  /** Counts the explanations that were cut short, so that each can tell that it was. */
  #stops = 0;
  /** @type {number[]} What the last hint has given away. */
  #advised = [];
  /** @type {number[]} The zones that were called in vain. */
  #missed = [];
  /** Whether a wrong call has been explained, so that a tap on another zone is a new try. */
  #mayRetry = false;
  #task;
  #host;
  #shown;
  #field;
  #pencil;

  /**
   * @param {Task} task
   * @param {PuzzleHost} host
   */
  constructor(task, host) {
    this.#task = task;
    this.#host = host;
    this.#shown = /** @type {Shown} */ (task.shown);
    this.#field = new Field(this.#shown, task.cues, (zone) => this.#tap(zone));
    this.#pencil = button(h("span", say("impact-zone.pencil.button")), () => this.#togglePencil(), {
      icon: "pencil",
      kind: "iz-pencil",
      "aria-pressed": false,
    });
    const { missing } = this.#shown;
    const wanted = Array.from({ length: missing }, (_, nth) =>
      h("span", { class: "iz-wanted" }, pictureOf(HULL[nth % HULL.length], "gold")),
    );
    const label = say("impact-zone.puzzle.missing", { missing });
    const tray = h("div", { class: "iz-tray", role: "img", "aria-label": label }, wanted);
    this.element = h(
      "div",
      { class: "iz-puzzle scanning" },
      h(
        "div",
        { class: "iz-tools" },
        h("span", { class: "iz-device" }, art(scanner())),
        tray,
        task.choices.length >= PENCIL_FROM && this.#pencil,
      ),
      this.#field.element,
    );
    this.element.style.setProperty("--shape", String(this.#shown.columns ** 2 / this.#shown.zones));
  }

  controls() {
    return this.#field.buttons(this.#field.free);
  }

  pointAt() {
    return this.#advised.length > 0 ? this.#field.buttons(this.#advised) : this.controls();
  }

  /** @param {number} step */
  hint(step) {
    const { text, facts } = this.#task.hints?.[step] ?? {};
    this.#show(facts);
    this.#advised = facts.pieces;
    if (this.#advised.length > 0) this.#setPencil(false);
    return say(text, facts);
  }

  /** @type {(choice: string, marked: Marked) => Promise<void>} */
  async explain(_choice, { right, why }) {
    const stops = this.#stops;
    this.#isOpen = false;
    this.#field.close();
    for (const act of right ? this.#proof(why) : this.#refutation(why)) {
      if (this.#stops !== stops) return;
      await act();
    }
    if (right || this.#stops !== stops) return;
    this.#missed.push(why.zone);
    this.#mayRetry = true;
    this.#field.offerAllBut(this.#missed);
  }

  reset() {
    this.#stops++;
    this.#isOpen = true;
    this.#mayRetry = false;
    this.#advised = [];
    this.#field.open();
    this.element.classList.remove("counting-all");
  }

  destroy() {
    this.#stops++;
  }

  /** The piece turns up, and then each step of the reasoning is shown. @param {Json} why */
  #proof({ zone, found, steps }) {
    const find = () => {
      playSound(SOUNDS.ufo);
      this.element.querySelector(".iz-wanted")?.classList.add("found");
      const told = this.#host.tell(say("impact-zone.puzzle.found"));
      return Promise.all([this.#field.reveal(zone, found), told]);
    };
    /** @param {Json} step */
    const reason = (step) => () => {
      const told = this.#host.tell(say("impact-zone.puzzle.step", step));
      this.#show(step);
      return told;
    };
    return [find, ...steps.map(reason)];
  }

  /** What is wrong with the zone, and then a layout without it. @param {Json} why */
  #refutation({ zone, verdict, zeros, layout }) {
    const doubt = () => {
      this.#field.aim(zone);
      this.#field.outline(zeros.slice(0, 1));
      return this.#host.tell(say("impact-zone.puzzle.verdict", { verdict }));
    };
    const imagine = () => {
      playSound(SOUNDS.ping);
      this.#host.tell(say("impact-zone.puzzle.layout", { missing: layout.length }));
      describe({ pieces: layout });
      this.#field.outline([]);
      return this.#field.imagine(layout, zone);
    };
    return [doubt, imagine];
  }

  /** A step of reasoning: see `puzzles/reasons.py`. @param {Json} step */
  #show({ step, numbers, empty, pieces, whole }) {
    this.#field.outline(numbers, step !== "rule" && step !== "together");
    this.#field.crossOut(empty);
    this.#field.advise(pieces);
    this.element.classList.toggle("counting-all", whole || step === "count");
    // It follows the caption, whose "this" and "here" it spells out.
    queueMicrotask(() => describe({ numbers, empty, pieces }));
  }

  /** @param {number} zone */
  #tap(zone) {
    if (this.#mayRetry && this.#field.free.includes(zone)) return this.#host.choose(`call ${zone}`);
    if (!this.#isOpen) return;
    const number = this.#shown.numbers.find((each) => each.zone === zone);
    if (number) {
      playSound(number.count > 0 ? SOUNDS.ping : SOUNDS.silence);
      this.#field.outline([zone]);
      announce(say("impact-zone.scan.counts", number));
    } else if (this.#isPencilling) {
      const mark = this.#field.pencil(zone);
      announce(say("impact-zone.pencil.marked", { zone, mark }), { spoken: "" });
    } else this.#host.choose(`call ${zone}`);
  }

  #togglePencil() {
    if (!this.#isOpen) return;
    this.#setPencil(!this.#isPencilling);
    announce(say("impact-zone.pencil.switched", { on: this.#isPencilling }));
  }

  /** @param {boolean} on */
  #setPencil(on) {
    this.#isPencilling = on;
    this.#pencil.setAttribute("aria-pressed", String(on));
    this.element.classList.toggle("pencilling", on);
  }
}

/** Names the zones that a step lights up, for a screen reader. @param {Record<string, number[]>} parts */
function describe(parts) {
  const lit = Object.entries(parts).filter(([, zones]) => zones.length > 0);
  const lines = lit.map(([part, zones]) => say("impact-zone.puzzle.where", { part, zones }));
  announce(lines.join(" "), { spoken: "" });
}
