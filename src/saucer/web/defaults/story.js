/** The part of the default table that lists all that has happened in the match. */

/** @import { GameEvent, Host, State } from "../types.js" */
import { fill, h } from "../core/dom.js";
import { say, tell } from "../core/i18n.js";
import { readStored, writeStored } from "../core/storage.js";

/** The room sends a page that has just loaded only the latest events, so the rest are stored. */
const STORAGE_KEY = "default-table.story";
const EVENTS_STORED = 2000;
/** Stands for events that happened while this device was away. */
const GAP = { type: "" };

export class Story {
  element = h("ol", {
    class: "plain-story well",
    tabindex: 0,
    "aria-label": say("app.table.story"),
  });
  /** @type {GameEvent[]} All that everybody at this device may know. */
  #events = [];
  /** @type {Map<number, GameEvent[]>[]} By seat: its secrets, by how many `#events` came first. */
  #secrets;
  /** @type {number | null} The seat whose secrets are in the list. */
  #reader = null;
  #name;
  #host;

  /** @param {Host} host */
  constructor(host) {
    const { room, match, yours } = host.room;
    this.#host = host;
    this.#name = `${room}/${match}/${yours}`;
    this.#secrets = host.names.map(() => new Map());
    const stored = readStored(STORAGE_KEY, { name: "", events: this.#events });
    if (stored.name === this.#name && Array.isArray(stored.events)) this.#events = stored.events;
    new ResizeObserver(() => this.#scrollToEnd()).observe(this.element);
  }

  /**
   * Catches up with a state that does not follow from the last one.
   * @param {State} state
   */
  jumpTo(state) {
    const frames = this.#host.replay?.frames;
    if (frames) {
      const shown = frames.findIndex(({ view }) => view === state.view);
      this.#events = frames.slice(0, shown + 1).flatMap(({ events }) => events);
    } else if (state.missed) this.#events.push(...state.missed);
    else this.#events = joined(this.#events, state.events);
    this.#remember(state);
    this.#draw();
  }

  /**
   * @param {State} state
   * @returns {string[]} The sentences that were added.
   */
  add(state) {
    const { scrollTop, scrollHeight, clientHeight } = this.element;
    const readingBack = scrollHeight - scrollTop - clientHeight > clientHeight / 2;
    const sentences = this.#sentences(state.events);
    this.#events.push(...state.events);
    this.#remember(state);
    if (this.#reader !== null) this.#draw();
    else this.element.append(...sentences.map((sentence) => h("li", sentence)));
    if (!readingBack) this.#scrollToEnd();
    return sentences;
  }

  /** @param {number | null} seat Who is looking alone at a shared screen, if anyone is. */
  showTo(seat) {
    if (seat === this.#reader) return;
    this.#reader = seat;
    this.#draw();
  }

  /**
   * All that only this seat of a shared screen was told, oldest first.
   * @param {number} seat
   */
  secretsOf(seat) {
    const inOrder = [...this.#secrets[seat]].sort(([one], [other]) => one - other);
    return this.#sentences(inOrder.flatMap(([, events]) => events));
  }

  /** @param {State} state */
  #remember({ turns }) {
    for (const { seat, events = [] } of turns) {
      let place = this.#events.length;
      /** @type {GameEvent[]} */
      let run = [];
      for (const event of [...events].reverse()) {
        if (event.to === undefined || event.to === null) {
          [place, run] = [Math.max(0, place - 1), []];
          continue;
        }
        run = [event, ...run];
        const known = this.#secrets[seat].get(place) ?? [];
        if (run.length > known.length) this.#secrets[seat].set(place, run);
      }
    }
    if (this.#host.replay) return;
    writeStored(STORAGE_KEY, { name: this.#name, events: this.#events.slice(-EVENTS_STORED) });
  }

  #draw() {
    const secrets = this.#reader === null ? null : this.#secrets[this.#reader];
    /** @type {(events?: GameEvent[], kind?: string) => HTMLElement[]} */
    const lines = (events = [], kind = undefined) =>
      this.#sentences(events).map((sentence) => h("li", { class: kind }, sentence));
    const all = [
      ...lines(secrets?.get(0), "secret"),
      ...this.#events.flatMap((event, nth) => [
        ...lines([event]),
        ...lines(secrets?.get(nth + 1), "secret"),
      ]),
    ];
    fill(this.element, this.#events.length === 0 && h("li", say("app.table.start")), all);
    this.#scrollToEnd();
  }

  /** @param {GameEvent[]} events */
  #sentences(events) {
    const { room, names } = this.#host;
    return events
      .map((event) => (event.type === GAP.type ? "…" : tell(room.game, event, names)))
      .filter(Boolean);
  }

  #scrollToEnd() {
    this.element.scrollTop = this.element.scrollHeight;
  }
}

/**
 * Joins the latest events to those known before, where the two lists overlap most.
 * @type {(known: GameEvent[], latest: GameEvent[]) => GameEvent[]}
 */
function joined(known, latest) {
  if (known.length === 0 || latest.length === 0) return [...latest];
  for (let shared = Math.min(known.length, latest.length); shared > 0; shared--) {
    if (JSON.stringify(known.slice(-shared)) === JSON.stringify(latest.slice(0, shared)))
      return [...known, ...latest.slice(shared)];
  }
  return [...known, GAP, ...latest];
}
