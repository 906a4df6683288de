/**
 * A puzzle's board. A called zone shows only its number: what it held, and the zones' own numbers,
 * are no part of the reasoning.
 */

import { fill, h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { Board } from "../table/board.js";
import { springUp } from "../table/effects.js";
import { HULL, pictureOf } from "../table/pieces.js";

/**
 * @typedef {object} Shown See `puzzles/__init__.py`.
 * @property {number} zones
 * @property {number} columns
 * @property {number} missing
 * @property {{zone: number, count: number, area: number[]}[]} numbers `area` is its free zones.
 */

/** @typedef {"piece" | "nothing" | undefined} Mark */

const PIECE_GAP_MS = 140;

export class Field {
  /** @type {Map<number, Mark>} The child's own pencil marks, which outlast a wrong try. */
  #pencilled = new Map();
  #board;
  #numbers;

  /**
   * @param {Shown} shown
   * @param {string[]} cues
   * @param {(zone: number) => void} choose
   */
  constructor({ zones, numbers }, cues, choose) {
    const label = say("impact-zone.puzzle.board");
    this.#board = new Board({ zones, label, metal: "gold", choose });
    this.#numbers = numbers;
    this.element = this.#board.element;
    this.element.classList.toggle("coloured", cues.includes("colour"));
    const every = Array.from({ length: zones }, (_, index) => index + 1);
    this.free = every.filter((zone) => numbers.every((number) => number.zone !== zone));
    for (const { zone, count } of numbers) {
      const button = this.#board.zone(zone);
      const dots = cues.includes("dots") ? Array.from({ length: count }, () => h("i")) : [];
      button.dataset.state = "called";
      button.dataset.holds = "nothing";
      button.setAttribute("aria-label", say("impact-zone.puzzle.called", { zone, count }));
      fill(
        button,
        h("span", { class: "zone-scan", "data-count": count }),
        h("span", { class: "iz-dots" }, dots),
      );
    }
    for (const zone of this.free) this.#board.zone(zone).dataset.choice = `call ${zone}`;
    this.open();
  }

  /** @param {number[]} zones */
  buttons(zones) {
    return zones.map((zone) => this.#board.zone(zone));
  }

  open() {
    this.#clear();
    this.#board.offer([...this.free, ...this.#numbers.map(({ zone }) => zone)]);
    for (const [zone, mark] of this.#pencilled) this.#draw(zone, mark);
  }

  close() {
    this.#clear();
    this.#board.offer([]);
  }

  /** Enables the other free zones, and leaves what is drawn. @param {number[]} zones */
  offerAllBut(zones) {
    this.#board.offer(this.free.filter((zone) => !zones.includes(zone)));
  }

  /** Lights these numbers and, unless told not to, the free zones that they count.
   * @type {(zones: number[], withAreas?: boolean) => void} */
  outline(zones, withAreas = true) {
    const lit = this.#numbers.filter(({ zone }) => withAreas && zones.includes(zone));
    const areas = lit.flatMap(({ area }) => area);
    this.#board.outline(zones, areas);
  }

  /** @param {number[]} zones */
  crossOut(zones) {
    for (const zone of zones) this.#draw(zone, "nothing");
  }

  /** @param {number[]} zones */
  advise(zones) {
    for (const button of this.buttons(zones)) button.classList.add("advised");
  }

  /** @param {number} zone */
  aim(zone) {
    this.#board.mark("aimed", zone);
  }

  /** Rings a zone, crosses it out, or rubs the mark out. Returns the new mark. @param {number} zone */
  pencil(zone) {
    const before = this.#pencilled.get(zone);
    const mark = before === undefined ? "piece" : before === "piece" ? "nothing" : undefined;
    this.#pencilled.set(zone, mark);
    this.#draw(zone, mark);
    return mark;
  }

  /** @type {(zone: number, piece: string) => Promise<void>} */
  reveal(zone, piece) {
    Object.assign(this.#board.zone(zone).dataset, { state: "called", holds: "ufo" });
    return springUp(this.#put(zone, piece));
  }

  /** Shows where the pieces could be, with this zone `empty`.
   * @type {(layout: number[], empty: number) => Promise<unknown>} */
  imagine(layout, empty) {
    this.#draw(empty, "nothing");
    this.element.classList.add("fitting");
    const pieces = layout.map((zone, nth) => {
      Object.assign(this.#board.zone(zone).dataset, { state: "secret", holds: "ufo" });
      return springUp(this.#put(zone, HULL[nth % HULL.length]), nth * PIECE_GAP_MS);
    });
    return Promise.all(pieces);
  }

  /** @type {(zone: number, piece: string) => Element} */
  #put(zone, piece) {
    const picture = h("span", { class: "zone-piece" }, pictureOf(piece, "gold"));
    fill(this.#board.zone(zone), picture);
    return picture;
  }

  #clear() {
    this.outline([]);
    this.element.classList.remove("fitting");
    for (const zone of this.free) {
      const button = this.#board.zone(zone);
      Object.assign(button.dataset, { state: "plain", holds: "nothing" });
      button.classList.remove("advised", "aimed");
      this.#draw(zone, undefined);
    }
  }

  /** @type {(zone: number, mark: Mark) => void} */
  #draw(zone, mark) {
    const button = this.#board.zone(zone);
    button.setAttribute("aria-label", say("impact-zone.puzzle.free", { zone, mark: mark ?? null }));
    fill(button, mark && h("span", { class: "zone-mark", "data-mark": mark }));
  }
}
