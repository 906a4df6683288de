/** The app's way to the desk and to a room, over a wire that may break at any moment. */

/** @import { Json, Room, TableMessage } from "./types.js" */
import { onWaking } from "./core/waking.js";
import { say } from "./core/words.js";
import { openSocket, post } from "./wire.js";

const PROTOCOL = 1;
/** Silence after which we ping: well under the minute at which proxies drop an idle socket. */
const QUIET_MS = 10_000;
const ANSWER_MS = 4000;
const ANSWER_ON_WAKING_MS = 500;
const GREETING_MS = 8000;
const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 1500;
/** Refusals of a hello that waiting cannot cure. */
const FINAL = [
  "no-such-room",
  "wrong-protocol",
  "too-many-spectators",
  "bad-message",
  "newer-room",
  "no-python",
  "browser-storage",
];

export class Refused extends Error {
  /** @param {Json} refusal */
  constructor({ code, message = "", facts = {} }) {
    super(say("refused", { message, ...facts, code }));
    /** @type {string} */
    this.code = code;
    /** @type {Json} */
    this.facts = facts;
  }
}

/**
 * @param {string} name
 * @param {Json} [body]
 * @returns {Promise<any>}
 */
export async function ask(name, body = {}) {
  const { ok, answer } = await post(name, body).catch(() => {
    throw new Refused({ code: "unreachable" });
  });
  if (!ok) throw new Refused(answer);
  return answer;
}

/**
 * @typedef {object} Listener
 * @property {(room: Room) => void} room
 * @property {(table: TableMessage) => void} table
 * @property {(seat: number, reaction: string) => void} reaction
 * @property {(online: boolean) => void} online
 * @property {(why: Refused) => void} ended
 */

/**
 * @typedef {object} Request
 * @property {Json} message
 * @property {number} match
 * @property {(answer: Json) => void} resolve
 * @property {(why: Refused) => void} reject
 */

/** One device's place in a room. It reconnects by itself, and sends again what was not answered. */
export class RoomLink {
  #hello;
  #listener;
  #stopWatching;
  /** @type {import("./wire.js").Socket | null} */
  #socket = null;
  /** @type {Map<number, Request>} */
  #unanswered = new Map();
  #lastRef = 0;
  #match = 0;
  #greeted = false;
  #failures = 0;
  #timer = 0;
  #due = 0;

  /**
   * @param {string} room
   * @param {string} token
   * @param {Listener} listener
   */
  constructor(room, token, listener) {
    this.#hello = { type: "hello", ref: 0, protocol: PROTOCOL, room, token };
    this.#listener = listener;
    this.#stopWatching = onWaking(() => this.#wake());
    this.#connect();
  }

  /**
   * @param {string} type
   * @param {Json} [fields]
   * @returns {Promise<Json>} The answer, however long the way is down; rejects with `Refused`.
   */
  request(type, fields) {
    const ref = ++this.#lastRef;
    return new Promise((resolve, reject) => {
      const message = { ...fields, type, ref };
      this.#unanswered.set(ref, { message, match: this.#match, resolve, reject });
      this.#send(ref);
    });
  }

  close() {
    this.#stopWatching();
    this.#hangUp();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = null;
    this.#greeted = false;
  }

  #connect() {
    this.#hangUp();
    this.#socket = openSocket({
      opened: () => this.#socket?.send(this.#hello),
      heard: (message) => this.#hear(message),
      closed: () => this.#retry(),
    });
    this.#after(GREETING_MS, () => this.#retry());
  }

  /** The jitter keeps a whole class from knocking at the same instant. */
  #retry(atLeast = 0) {
    this.#hangUp();
    this.#listener.online(false);
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LAST_RETRY_MS);
    this.#after(atLeast + wait * Math.random(), () => this.#connect());
  }

  /** A socket that slept may look open and be dead, so it gets a moment to prove itself. */
  #wake() {
    this.#listener.online(false);
    if (this.#greeted) this.#ping(ANSWER_ON_WAKING_MS);
    else this.#connect();
  }

  /** @param {number} patience */
  #ping(patience) {
    this.#socket?.send({ type: "ping" });
    this.#after(patience, () => this.#retry());
  }

  /**
   * The link has one timer, for whatever it must do next if it hears nothing.
   * @param {number} ms
   * @param {() => void} then
   */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#due = performance.now() + ms;
    this.#timer = setTimeout(then, ms);
  }

  /** @param {number} ref */
  #send(ref) {
    const request = this.#unanswered.get(ref);
    if (!request || !this.#greeted) return;
    // Nobody means to resign a match that they have not seen.
    if (request.match !== this.#match && request.message.type === "resign") {
      this.#settle(ref)?.reject(new Refused({ code: "stale-move" }));
      return;
    }
    this.#socket?.send(request.message);
    if (this.#due > performance.now() + ANSWER_MS) this.#after(ANSWER_MS, () => this.#retry());
  }

  /** @param {number} ref */
  #settle(ref) {
    const request = this.#unanswered.get(ref);
    this.#unanswered.delete(ref);
    return request;
  }

  /** @param {Json} message */
  #hear(message) {
    const { type, ref } = message;
    if (type === "refused" && !this.#greeted) return this.#turnedAway(message);
    if (type === "room") this.#match = message.match;
    const greeting = ref === this.#hello.ref;
    if (greeting || this.#greeted) {
      this.#greeted = true;
      this.#failures = 0;
      this.#after(QUIET_MS, () => this.#ping(ANSWER_MS));
      this.#listener.online(true);
    }
    if (greeting) for (const waiting of this.#unanswered.keys()) this.#send(waiting);

    if (type === "room") this.#listener.room(/** @type {Room} */ (message));
    else if (type === "table") this.#listener.table(/** @type {TableMessage} */ (message));
    else if (type === "reaction") this.#listener.reaction(message.seat, message.reaction);

    if (type !== "refused") this.#settle(ref)?.resolve(message);
    else if (message.code === "too-fast" && this.#unanswered.get(ref)?.message.type === "move") {
      setTimeout(() => this.#send(ref), 1000 * message.facts.retry);
    } else this.#settle(ref)?.reject(new Refused(message));
  }

  /** @param {Json} refusal */
  #turnedAway(refusal) {
    if (!FINAL.includes(refusal.code)) return this.#retry(1000 * (refusal.facts?.retry ?? 0));
    this.close();
    this.#listener.ended(new Refused(refusal));
  }
}
