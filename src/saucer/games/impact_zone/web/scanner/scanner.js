/** What the scanner adds to the boards: its numbers and their outlines, dimming, and the pencil. */

/** @import { Host } from "../../../../web/types.js" */
/** @import { Board } from "../table/board.js" */
/** @import { Notes, Scan, View } from "../types.js" */
import { announce } from "../../../../web/core/announce.js";
import { loadStylesheet } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { Refused } from "../../../../web/core/refused.js";
import { onChange } from "../../../../web/core/settings.js";
import { callApi } from "../../../../web/net/api.js";
import { playSound } from "../../../../web/sound/player.js";
import { SOUNDS } from "../sounds.js";
import { drop, ping, sweep } from "./effects.js";
import { Pencil } from "./pencil.js";

/** @param {Host} host */
export async function createScanner(host) {
  const scanner = new Scanner(host);
  await Promise.all([
    scanner.askGeometry(),
    loadStylesheet(new URL("./scanner.css", import.meta.url)),
  ]);
  return scanner;
}

export class Scanner {
  /** @type {Record<number, number[]> | null} For each zone, those that touch it. */
  #touching = null;
  /** @type {Board[]} */
  #boards = [];
  /** @type {Map<number, number | undefined>[]} By seat: each called zone, and its number so far. */
  #numbers = [new Map(), new Map()];
  #isSearching = false;
  #redraw = () => {};
  /** @type {(text: string) => void} */
  #remark = () => {};
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.pencil = new Pencil(host.room, () => {
      this.#remark(say("impact-zone.pencil.switched", { on: this.pencil.isOn }));
      this.#redraw();
    });
    this.destroy = onChange(() => this.#redraw());
  }

  /** If it gets no answer, the game goes on without outlines, and the next scan asks again. */
  async askGeometry() {
    try {
      this.#touching ??= await callApi("touching-zones", { zones: this.#host.room.options.zones });
      this.#redraw();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
  }

  /** @param {number} zone */
  around(zone) {
    return this.#touching?.[zone] ?? [];
  }

  /**
   * @param {Board[]} boards By seat.
   * @param {(text: string) => void} remark
   * @param {() => void} redraw Draws the zones again, as they are.
   */
  attach(boards, remark, redraw) {
    this.#remark = remark;
    this.#boards = boards;
    this.#redraw = redraw;
    boards.forEach((board, seat) => {
      const { grid } = board;
      grid.setAttribute("aria-description", say("impact-zone.board.scanner-keys"));
      grid.addEventListener("focusin", () => this.#outlineAround(seat, board.cursor));
      grid.addEventListener("focusout", () => board.outline([], []));
      grid.addEventListener("keydown", ({ key, repeat, altKey, ctrlKey, metaKey }) => {
        const plain = !(repeat || altKey || ctrlKey || metaKey);
        if (plain && key.toLowerCase() === "m") this.#mark(seat, board.cursor);
      });
      grid.addEventListener("contextmenu", (event) => {
        // A long press opens this menu too, but it counts as a slow tap.
        if (event.button !== 2 || !(event.target instanceof Element)) return;
        const zone = Number(event.target.closest(".zone")?.getAttribute("data-zone"));
        if (zone && this.#mark(seat, zone)) event.preventDefault();
      });
    });
  }

  /**
   * Takes note of a seat's numbers, and says what to add to each of its zones.
   * @type {(view: View, seat: number) => (zone: number) => Notes}
   */
  notes(view, seat) {
    const { called, scans = [] } = view.seats[seat];
    const { yours } = this.#host.room;
    const numbers = new Map(called.map(([zone], index) => [zone, scans[index]]));
    this.#numbers[seat] = numbers;
    this.#isSearching = view.phase !== "over" && view.to_act.length > 0;
    const helped = (yours.includes(seat) || yours.length === 0) && this.#host.wants(seat, "help");
    const zeros = [...numbers.keys()].filter((zone) => numbers.get(zone) === 0);
    const dim = new Set(helped && this.#isSearching ? zeros.flatMap((z) => this.around(z)) : []);
    const { element } = this.#boards[seat];
    element.classList.toggle("pencilling", this.isPencilling(seat));
    element.toggleAttribute("data-repeat", this.isPencilling(seat));
    return (zone) => {
      if (numbers.has(zone)) return { number: numbers.get(zone) };
      const mark = this.#mayMark(seat) ? this.pencil.markOn(seat, zone) : undefined;
      return { dim: dim.has(zone), mark };
    };
  }

  /**
   * Whether a tap on this seat's board is a mark.
   * @param {number} seat
   */
  isPencilling(seat) {
    return this.pencil.isOn && this.#mayMark(seat);
  }

  /**
   * Deals with a tap that is no call: one on a number, or any with the pencil.
   * @type {(seat: number, zone: number) => boolean}
   */
  takeTap(seat, zone) {
    const count = this.#numbers[seat].get(zone);
    this.#outlineAround(seat, zone);
    if (count !== undefined) this.#remark(say("impact-zone.scan.counts", { zone, count }));
    else if (this.pencil.isOn) this.#mark(seat, zone);
    return count !== undefined || this.pencil.isOn;
  }

  /**
   * Shows the numbers that drop, and then the new one.
   * @param {Scan} scan
   * @param {object} steps Each draws the board as it is after that step.
   * @param {() => void} steps.dropped
   * @param {() => void} steps.read
   */
  async show({ seat, zone, count, dropped }, steps) {
    const board = this.#boards[seat];
    const badge = (/** @type {number} */ at) => board.zone(at).querySelector(".zone-scan");
    if (!this.#touching) this.askGeometry();
    if (dropped.length > 0) {
      const before = dropped.map(badge);
      steps.dropped();
      playSound(SOUNDS.drop);
      await Promise.all(dropped.map((at, nth) => drop(board.zone(at), before[nth], badge(at))));
    }
    board.outline([zone], this.around(zone));
    playSound(SOUNDS.sweep);
    await sweep(board.grid, board.zone(zone));
    steps.read();
    playSound(count > 0 ? SOUNDS.ping : SOUNDS.silence);
    await ping(badge(zone));
    board.outline([], []);
  }

  /** @param {number} seat */
  #mayMark(seat) {
    return this.#isSearching && this.#host.room.yours.includes(seat);
  }

  /** @type {(seat: number, zone: number) => boolean} */
  #mark(seat, zone) {
    if (!this.#mayMark(seat) || this.#numbers[seat].has(zone)) return false;
    this.pencil.nextMark(seat, zone);
    this.#redraw();
    playSound(SOUNDS.pop);
    const mark = this.pencil.markOn(seat, zone) ?? null;
    const marked = say("impact-zone.pencil.marked", { zone, mark });
    // A child who has forgotten the pencil must learn why the tap was no call.
    if (this.pencil.isOn) this.#remark(`${marked} ${say("impact-zone.pencil.to-call")}`);
    else announce(marked);
    return true;
  }

  /** @type {(seat: number, zone: number) => void} */
  #outlineAround(seat, zone) {
    const isNumber = this.#numbers[seat].get(zone) !== undefined;
    this.#boards[seat].outline(isNumber ? [zone] : [], isNumber ? this.around(zone) : []);
  }
}
