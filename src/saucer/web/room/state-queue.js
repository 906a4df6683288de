/** @import { State, Table, TableMessage } from "../types.js" */
import { isReadAloud } from "../core/announce.js";
import { isEcho } from "../core/input.js";
import { playStep, skip } from "../core/motion.js";

const STEERING_KEYS = ["Tab", "Shift", "Control", "Alt", "Meta"];
const ASKS_TO_HEAR = ".listen, [data-speak], [data-speak] *";
const MOST_BEHIND = 24;
const MOST_BEHIND_MS = 20_000;
const EVENTS_FOR_CONTEXT = 60;

/** Hands a table its states one at a time, and jumps to the present when it is far behind. */
export class StateQueue {
  /** @type {State | null} The state last given to the table. */
  given = null;
  /** @type {{state: TableMessage, at: number}[]} */
  #waiting = [];
  /** @type {Table | null} */
  #table = null;
  #playing = false;
  #onIdle;
  #mostBehindMs;

  /**
   * @param {() => void} onIdle Called whenever the table has shown all that there is.
   * @param {boolean} unhurried True if no other device plays, so that a slow animation delays
   *   nobody.
   */
  constructor(onIdle, unhurried) {
    this.#onIdle = onIdle;
    this.#mostBehindMs = unhurried ? Number.POSITIVE_INFINITY : MOST_BEHIND_MS;
  }

  get idle() {
    return this.given !== null && !this.#playing;
  }

  /** @param {Table} table */
  start(table) {
    this.#table = table;
    this.#drain();
  }

  stop() {
    this.#table = null;
    if (this.#playing) skip();
  }

  /** @param {TableMessage} state */
  push(state) {
    // Reconnecting to an unchanged game must not undo what the player is in the middle of.
    const latest = this.#waiting.at(-1)?.state ?? this.given;
    if (latest && isSame(latest, state) && (state.fresh || state.events.length === 0)) return;
    if (state.fresh) this.#waiting = [];
    this.#waiting.push({ state, at: Date.now() });
    if (this.#playing && (state.fresh || this.#isFarBehind())) skip();
    this.#drain();
  }

  #isFarBehind() {
    const waiting = this.#waiting;
    if (waiting.length < 2) return false;
    return waiting.length > MOST_BEHIND || Date.now() - waiting[0].at > this.#mostBehindMs;
  }

  /** @returns {TableMessage} */
  #next() {
    if (!this.#isFarBehind()) return this.#waiting.splice(0, 1)[0].state;
    const states = this.#waiting.splice(0).map(({ state }) => state);
    const all = states.flatMap((state) => state.events);
    const events = all.slice(-EVENTS_FOR_CONTEXT);
    const missed = states[0].fresh ? undefined : all;
    return { ...states[states.length - 1], events, missed, fresh: true };
  }

  async #drain() {
    if (this.#playing) return;
    this.#playing = true;
    while (this.#table && this.#waiting.length > 0) {
      const state = this.#next();
      this.given = state;
      // One step that fails to draw must not freeze the rest of the game.
      await give(this.#table, state).catch(reportError);
    }
    this.#playing = false;
    if (this.#table && this.given) this.#onIdle();
  }
}

/**
 * @param {Table} table
 * @param {TableMessage} state
 */
async function give(table, state) {
  await playStep(async () => (state.fresh ? table.show(state) : table.play(state)));
}

/**
 * @param {State} one
 * @param {State} other
 */
function isSame(one, other) {
  return JSON.stringify([one.view, one.turns]) === JSON.stringify([other.view, other.turns]);
}

/**
 * Lets a tap or a key hurry the table along. The second half of a double tap on a control does not,
 * or it would skip what the first half brought about. Nor does asking to hear something again.
 * @param {HTMLElement} box
 * @returns {() => void} Stops listening.
 */
export function skipOnInput(box) {
  /** @param {Event} event */
  const onPress = (event) => {
    const steers = event instanceof KeyboardEvent && STEERING_KEYS.includes(event.key);
    const { target } = event;
    const rereads = target instanceof Element && target.matches(ASKS_TO_HEAR) && isReadAloud();
    if (!steers && !rereads && !isEcho(event)) skip();
  };
  box.addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("keydown", onPress, { capture: true });
  return () => {
    box.removeEventListener("pointerdown", onPress, { capture: true });
    removeEventListener("keydown", onPress, { capture: true });
  };
}
