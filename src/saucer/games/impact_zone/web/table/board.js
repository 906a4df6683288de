/** One side of the desert: an ARIA grid of numbered zones. */

/** @import { Notes } from "../types.js" */
import { art, fill, h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { thing } from "../art/desert.js";
import { nameOf, pictureOf, UFO } from "./pieces.js";

/**
 * @typedef {object} Contents
 * @property {string} [found] What a call turned up here.
 * @property {string} [secret] What lies here, uncalled, if the viewer may know.
 * @property {Notes} [notes]
 */

/** Digits typed within this time of each other make one number. */
const TYPING_MS = 900;
/** Where a sample's zones lie among all, from 0 to 1: evenly spread, and in a scattered order. */
const SAMPLE = [5, 9, 2, 6, 10, 3, 7, 0, 4, 8, 1].map((nth, _, all) => (nth + 0.5) / all.length);

export class Board {
  /** @type {HTMLButtonElement[]} */
  #zones;
  #columns;
  #metal;
  #cursor = 1;
  #typed = { digits: "", at: 0 };

  /**
   * @param {{zones: number, label: string, metal: string, choose: (zone: number) => void}} plan
   *   `metal` is that of the UFO which lies here.
   */
  constructor({ zones, label, metal, choose }) {
    const columns = Math.ceil(Math.sqrt(zones));
    this.#columns = columns;
    this.#metal = metal;
    this.#zones = Array.from({ length: zones }, (_, index) =>
      h("button", {
        type: "button",
        class: "zone",
        tabindex: index === 0 ? 0 : -1,
        "data-zone": index + 1,
        onfocus: () => this.#moveCursor(index + 1),
        onclick: () => choose(index + 1),
      }),
    );
    const cells = this.#zones.map((zone) => h("div", { role: "gridcell" }, zone));
    const rows = Array.from({ length: Math.ceil(zones / columns) }, (_, row) =>
      h("div", { role: "row" }, cells.slice(row * columns, (row + 1) * columns)),
    );
    this.grid = h(
      "div",
      { role: "grid", "aria-label": label, "aria-description": say("impact-zone.board.keys") },
      rows,
    );
    this.grid.addEventListener("keydown", (event) => this.#steer(event));
    this.element = h("div", { class: "board" }, this.grid);
    this.element.style.setProperty("--columns", String(columns));
    this.element.style.setProperty("--rows", String(rows.length));
  }

  /** @param {number} zone */
  zone(zone) {
    return this.#zones[zone - 1];
  }

  /**
   * Some of these zones, to stand for them all. They are too many to get a pointing hand each,
   * which would say "only these", so one hand wanders over the board.
   * @param {number[]} zones
   */
  sample(zones) {
    const spread = SAMPLE.map((share) => zones[Math.floor(share * zones.length)]);
    return [...new Set(spread)].filter(Boolean).map((zone) => this.zone(zone));
  }

  /** The zone that has the focus, or last had it. */
  get cursor() {
    return this.#cursor;
  }

  focus(zone = this.#cursor) {
    this.zone(zone).focus({ preventScroll: true });
  }

  /** @param {(zone: number) => Contents} contentsOf */
  draw(contentsOf) {
    for (let zone = 1; zone <= this.#zones.length; zone++) this.#drawZone(zone, contentsOf(zone));
  }

  /**
   * Disables all other zones. They stay focusable, so that a screen reader can read them.
   * @param {number[]} zones Those that can be chosen now.
   */
  offer(zones) {
    this.#zones.forEach((button, index) => {
      button.setAttribute("aria-disabled", String(!zones.includes(index + 1)));
    });
  }

  /**
   * @param {"aimed" | "latest" | "held" | "advised"} mark
   * @param {number} [zone] The one zone that bears it, or none.
   */
  mark(mark, zone) {
    this.grid.querySelector(`.${mark}`)?.classList.remove(mark);
    if (zone) this.zone(zone).classList.add(mark);
  }

  /**
   * Outlines some of the scanner's numbers, and the zones that they count.
   * @type {(numbers: number[], area: number[]) => void}
   */
  outline(numbers, area) {
    this.#zones.forEach((button, index) => {
      button.classList.toggle("counting", numbers.includes(index + 1));
      button.classList.toggle("counted", area.includes(index + 1));
    });
  }

  /** @type {(zone: number, contents: Contents) => void} */
  #drawZone(zone, { found, secret, notes: { number, dim = false, mark } = {} }) {
    const button = this.zone(zone);
    const piece = found ?? secret;
    const state = found ? "called" : secret ? "secret" : "plain";
    const phrases = [
      say("impact-zone.zone", { zone, state, piece: piece && nameOf(piece) }),
      number !== undefined && say("impact-zone.scan.number", { count: number }),
      dim && say("impact-zone.scan.dim"),
      mark && say("impact-zone.pencil.mark", { value: mark }),
    ];
    const label = phrases.filter(Boolean).join(", ");
    if (button.getAttribute("aria-label") === label) return;
    const pictured = piece && piece !== "empty";
    button.setAttribute("aria-label", label);
    button.classList.toggle("dim", dim);
    button.dataset.state = state;
    button.dataset.holds = pictured ? (UFO.includes(piece) ? "ufo" : "hazard") : "nothing";
    fill(
      button,
      pictured && h("span", { class: "zone-piece" }, pictureOf(piece, this.#metal)),
      found && h("span", { class: "zone-cactus" }, art(thing("cactus"))),
      mark && h("span", { class: "zone-mark", "data-mark": mark }),
      h("span", { class: "zone-number" }, zone),
      number !== undefined && h("span", { class: "zone-scan", "data-count": number }),
    );
  }

  /** @param {number} zone */
  #moveCursor(zone) {
    this.zone(this.#cursor).tabIndex = -1;
    this.zone(zone).tabIndex = 0;
    this.#cursor = zone;
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    if (event.altKey || event.metaKey) return;
    const zone = this.#destination(event);
    if (zone === undefined) return;
    event.preventDefault();
    this.zone(zone)?.focus();
  }

  /** @param {KeyboardEvent} event */
  #destination({ key, ctrlKey, timeStamp }) {
    const [here, columns, last] = [this.#cursor, this.#columns, this.#zones.length];
    if (ctrlKey) return { Home: 1, End: last }[key];
    if (/^\d$/.test(key)) return this.#type(key, timeStamp);
    const rowStart = here - ((here - 1) % columns);
    this.#typed.digits = "";
    return {
      ArrowLeft: here - 1,
      ArrowRight: here + 1,
      ArrowUp: here - columns,
      ArrowDown: here + columns,
      Home: rowStart,
      End: Math.min(rowStart + columns - 1, last),
    }[key];
  }

  /** @type {(digit: string, at: number) => number} */
  #type(digit, at) {
    const longer = this.#typed.digits + digit;
    const goesOn = at - this.#typed.at < TYPING_MS && Number(longer) <= this.#zones.length;
    this.#typed = { digits: goesOn ? longer : digit, at };
    return Number(this.#typed.digits);
  }
}
