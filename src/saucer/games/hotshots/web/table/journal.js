/** What this device has shown and asked in one match. It is stored, so that it outlasts a reload. */

/** @import { Host } from "../../../../web/types.js" */
/** @import { Event, State, View } from "../types.js" */
import { readStored, writeStored } from "../../../../web/core/storage.js";

const KEY = "hotshots-journals";
const EVENTS_KEPT = 100;
const MATCHES_KEPT = 6;

/**
 * @typedef {object} Notes
 * @property {Event[]} events The latest that were shown.
 * @property {View | null} view How the cards lay after them.
 * @property {string[]} sums Those that have been answered in this volley.
 * @property {boolean} resultKnown Whether this volley's result has been called or given away.
 * @property {number} [answered] How many questions pupils have answered, so that they take turns.
 * @property {string[]} taught The rules that the guide has explained.
 */

const stored = () => readStored(KEY, /** @type {Record<string, Notes>} */ ({}));

export class Journal {
  /** @type {Notes} */
  notes = { events: [], view: null, sums: [], resultKnown: false, taught: [] };
  #match;
  #replay;

  /** @param {Host} host */
  constructor({ room, replay }) {
    this.#match = `${room.room}/${room.match}`;
    this.#replay = replay;
    if (!replay) Object.assign(this.notes, stored()[this.#match]);
  }

  /** @param {Partial<Notes>} changes */
  write(changes) {
    this.notes = { ...this.notes, ...changes };
    if (this.#replay) return;
    const { [this.#match]: _, ...others } = stored();
    const latest = Object.fromEntries(Object.entries(others).slice(1 - MATCHES_KEPT));
    writeStored(KEY, { ...latest, [this.#match]: this.notes });
  }

  /**
   * Notes that these events have been shown.
   * @param {Event[]} events
   * @param {View} view
   */
  add(events, view) {
    const volleyEnded = events.some(({ type }) => type === "showdown");
    this.write({
      events: [...this.notes.events, ...events].slice(-EVENTS_KEPT),
      view: structuredClone(view),
      ...(volleyEnded && { sums: [], resultKnown: false }),
    });
  }

  /**
   * Those of a fresh state's events that have not been shown. It repeats the last few of a live
   * game; in a replay, the frames have them all.
   * @param {State} state
   */
  unseen({ events, view }) {
    if (this.#replay) {
      const { frames } = this.#replay;
      const end = frames.findIndex((frame) => frame.view === view) + 1;
      return frames.slice(Math.max(0, end - EVENTS_KEPT), end).flatMap((frame) => frame.events);
    }
    const [known, recent] = [this.notes.events, events].map((all) =>
      all.map((event) => JSON.stringify(event)),
    );
    for (let overlap = Math.min(known.length, recent.length); overlap > 0; overlap--) {
      const repeats = known.slice(-overlap).every((event, nth) => event === recent[nth]);
      if (repeats) return events.slice(overlap);
    }
    return events;
  }
}
