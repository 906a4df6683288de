/** Where a player has put the pieces so far. The browser keeps it until it has been sent. */

import { readStored, writeStored } from "../../../../web/core/storage.js";

const KEY = "impact-zone.drafts";
const DRAFTS_KEPT = 12;

const drafts = () => readStored(KEY, /** @type {Record<string, unknown>} */ ({}));

/** @type {(room: {room: string, match: number}, seat: number) => string} */
export const draftName = ({ room, match }, seat) => `${room}/${match}/${seat}`;

/** @type {(name: string, zones?: (number | null)[]) => void} */
function keep(name, zones) {
  const others = Object.entries(drafts()).filter(([other]) => other !== name);
  const all = zones ? [...others, [name, zones]] : others;
  writeStored(KEY, Object.fromEntries(all.slice(-DRAFTS_KEPT)));
}

/** @param {string} name */
export function forgetDraft(name) {
  if (name in drafts()) keep(name);
}

/** A piece is known by its slot: its place in the order of hiding. */
export class Arrangement {
  /** @type {(number | null)[]} By slot. */
  zones;
  #name;
  #free;

  /**
   * @param {string} name
   * @param {number[]} free The zones that may be used.
   * @param {(number | null)[]} start Where each piece is, unless a draft says otherwise.
   */
  constructor(name, free, start) {
    const draft = drafts()[name];
    const zones = Array.isArray(draft) && draft.length === start.length ? draft : start;
    this.zones = zones.map((zone, slot) =>
      free.includes(zone) && zones.indexOf(zone) === slot ? zone : null,
    );
    this.#name = name;
    this.#free = free;
  }

  /** The slots of the pieces that are still in the tray. */
  get waiting() {
    return this.zones.flatMap((zone, slot) => (zone === null ? [slot] : []));
  }

  /** @param {number} zone */
  slotIn(zone) {
    const slot = this.zones.indexOf(zone);
    return slot < 0 ? null : slot;
  }

  /**
   * Moves a piece to a zone, or with null to the tray. Whatever lay there swaps with it.
   * @param {number} slot
   * @param {number | null} zone
   */
  move(slot, zone) {
    const other = zone === null ? null : this.slotIn(zone);
    if (other !== null) this.zones[other] = this.zones[slot];
    this.zones[slot] = zone;
    keep(this.#name, this.zones);
  }

  /** Hides the waiting pieces at random, or all of them afresh. Returns the slots that moved. */
  scatter() {
    if (this.waiting.length === 0) this.clear();
    const slots = this.waiting;
    const empty = this.#free.filter((zone) => this.slotIn(zone) === null);
    for (const slot of slots) {
      this.zones[slot] = empty.splice(Math.floor(Math.random() * empty.length), 1)[0];
    }
    keep(this.#name, this.zones);
    return slots;
  }

  clear() {
    this.zones.fill(null);
    keep(this.#name, this.zones);
  }
}
