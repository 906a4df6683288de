/** Where a player has put the pieces so far. The browser keeps it until it has been sent. */

/** @import { Room } from "../../../../web/types.js" */
import { keepDraft, readDraft } from "../../../../web/core/drafts.js";

/** A piece is known by its slot: its place in the order of hiding. */
export class Arrangement {
  /** @type {(number | null)[]} By slot. */
  zones;
  #keep;
  #free;

  /**
   * @param {Room} room
   * @param {number} seat
   * @param {number[]} free The zones that may be used.
   * @param {(number | null)[]} start Where each piece is, unless a draft says otherwise.
   */
  constructor(room, seat, free, start) {
    const draft = readDraft(room, seat);
    const zones = Array.isArray(draft) && draft.length === start.length ? draft : start;
    this.zones = zones.map((zone, slot) =>
      free.includes(zone) && zones.indexOf(zone) === slot ? zone : null,
    );
    this.#keep = () => keepDraft(room, seat, this.zones);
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
    this.#keep();
  }

  /** Hides the waiting pieces at random, or all of them afresh. Returns the slots that moved. */
  scatter() {
    if (this.waiting.length === 0) this.clear();
    const slots = this.waiting;
    const empty = this.#free.filter((zone) => this.slotIn(zone) === null);
    for (const slot of slots) {
      this.zones[slot] = empty.splice(Math.floor(Math.random() * empty.length), 1)[0];
    }
    this.#keep();
    return slots;
  }

  clear() {
    this.zones.fill(null);
    this.#keep();
  }
}
