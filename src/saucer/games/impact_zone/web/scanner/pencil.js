/** The pencil: a player's own marks on zones. They stay in this browser, and outlast a reload. */

/** @import { Room } from "../../../../web/types.js" */
/** @import { PencilMark } from "../types.js" */
import { button } from "../../../../web/core/controls.js";
import { h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { readStored, writeStored } from "../../../../web/core/storage.js";

const KEY = "impact-zone.pencil";
const VERSION = 1;
const BOARDS_KEPT = 12;
const ICON = { path: "M3.5 20.5l1-5L16.5 3.5l4 4-12 12zM13.5 6.5l4 4" };

/** Each tap moves a zone on to the next of these. */
const MARKS = /** @type {const} */ ([undefined, "piece", "nothing"]);

/** @typedef {Record<number, PencilMark | undefined>} Marks By zone. */

const stored = () => readStored(KEY, /** @type {{version?: number, boards?: any}} */ ({}));

export class Pencil {
  /** While it is on, a tap marks a zone and cannot call it. Only the player switches it off. */
  isOn = false;
  /** @type {Marks[]} By seat. */
  #marks;
  #names;

  /**
   * @param {Room} room
   * @param {() => void} switched
   */
  constructor({ room, match }, switched) {
    const { version, boards } = stored();
    this.#names = [0, 1].map((seat) => `${room}/${match}/${seat}`);
    this.#marks = this.#names.map((name) => ({ ...(version === VERSION && boards?.[name]) }));
    const flip = () => {
      this.isOn = !this.isOn;
      this.button.setAttribute("aria-pressed", String(this.isOn));
      switched();
    };
    const label = h("span", say("impact-zone.pencil.button"));
    this.button = button(label, flip, { icon: ICON, kind: "scan-pencil", "aria-pressed": "false" });
  }

  /** @type {(seat: number, zone: number) => PencilMark | undefined} */
  markOn(seat, zone) {
    return MARKS.find((mark) => mark === this.#marks[seat][zone]);
  }

  /** @type {(seat: number, zone: number) => void} */
  nextMark(seat, zone) {
    const marks = this.#marks[seat];
    marks[zone] = MARKS[(MARKS.indexOf(this.markOn(seat, zone)) + 1) % MARKS.length];
    const { version = VERSION, boards } = stored();
    if (version > VERSION) return;
    const others = Object.entries(boards ?? {}).filter(([name]) => name !== this.#names[seat]);
    const kept = [...others, [this.#names[seat], marks]].slice(-BOARDS_KEPT);
    writeStored(KEY, { version: VERSION, boards: Object.fromEntries(kept) });
  }
}
