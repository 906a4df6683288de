/** The connection to a room, over a socket that may break at any moment. */

import { onResume } from "../core/on-resume.js";
import { askToKeepStorage } from "../core/persistence.js";
/** @import { Json, Room, TableMessage } from "../types.js" */
import { Refused } from "../core/refused.js";
import { SocketWatchdog } from "./socket-watchdog.js";
import { openSocket, SERVED } from "./transport.js";

const PROTOCOL = 1;
/** Ping after this much silence. Proxies drop a socket that is idle for a minute. */
const QUIET_MS = 10_000;
const ANSWER_MS = 4000;
const ANSWER_ON_RESUME_MS = 500;
const CONNECT_MS = 8000;
const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 1500;
/** The server says these unasked when it can no longer read the room. */
const GONE = ["no-such-room", "newer-room", "damaged-room"];
/** If a hello is refused with one of these codes, retrying cannot help. */
const FINAL = [
  ...GONE,
  "wrong-protocol",
  "too-many-spectators",
  "bad-message",
  "game-not-installed",
  "no-python",
  "browser-storage",
];

/**
 * @typedef {object} Listener
 * @property {(room: Room) => void} room
 * @property {(table: TableMessage) => void} table
 * @property {(seat: number, reaction: string) => void} reaction
 * @property {(online: boolean) => void} online
 * @property {(why: Refused) => void} rewound The room has gone back. Its room and table follow.
 * @property {(blocked: boolean) => void} [blocked] Whether requests get through, but no socket.
 * @property {(why: Refused) => void} ended
 */

/**
 * @typedef {object} Request
 * @property {Json} message
 * @property {number} match
 * @property {(answer: Json) => void} resolve
 * @property {(why: Refused) => void} reject
 */

/** Reconnects by itself, and resends every request that was not answered. */
export class RoomClient {
  #hello;
  #listener;
  #stopWatching;
  #watchdog = new SocketWatchdog((blocked) => this.#listener.blocked?.(blocked));
  /** @type {import("./transport.js").Socket | null} */
  #socket = null;
  /** @type {Map<number, Request>} */
  #unanswered = new Map();
  /** @type {Map<number, number>} By seat: the number of its last move that the server stored. */
  #stored = new Map();
  /** @type {Room | null} */
  #room = null;
  #lastRef = 0;
  #match = 0;
  #accepted = false;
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
    askToKeepStorage(); // The token in it is the only way back to the seat.
    this.#stopWatching = onResume(() => this.#checkAfterResume());
    this.#connect();
  }

  /**
   * @param {string} type
   * @param {Json} [fields]
   * @returns {Promise<Json>} The answer, however many reconnections it takes. Rejects with
   *   `Refused`.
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
    this.#watchdog.stop();
    this.#disconnect();
  }

  #disconnect() {
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = null;
    this.#accepted = false;
  }

  #connect() {
    this.#disconnect();
    if (SERVED) this.#watchdog.start();
    this.#socket = openSocket({
      opened: () => this.#socket?.send(this.#hello),
      received: (message) => this.#receive(message),
      closed: () => this.#retry(),
    });
    this.#after(CONNECT_MS, () => this.#retry());
  }

  /** The jitter keeps a whole class from reconnecting at the same instant. */
  #retry(atLeast = 0) {
    this.#disconnect();
    this.#listener.online(false);
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LAST_RETRY_MS);
    this.#after(atLeast + wait * Math.random(), () => this.#connect());
  }

  /** After the device has slept, a socket may look open but be dead, so ping it. */
  #checkAfterResume() {
    this.#listener.online(false);
    if (this.#accepted) this.#ping(ANSWER_ON_RESUME_MS);
    else this.#connect();
  }

  /** @param {number} timeoutMs */
  #ping(timeoutMs) {
    this.#socket?.send({ type: "ping" });
    this.#after(timeoutMs, () => this.#retry());
  }

  /**
   * Sets the client's only timer: what to do next if no message arrives.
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
    if (!request || !this.#accepted) return;
    // A resignation that was delayed must not apply to a later match.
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
  #receive(message) {
    const { type, ref } = message;
    this.#watchdog.stop();
    if (type === "refused" && !this.#accepted) return this.#helloRefused(message);
    if (type === "refused" && ref === undefined) {
      if (message.code === "moves-lost") return this.#rewind();
      if (GONE.includes(message.code)) return this.#helloRefused(message);
    }
    if (type === "room") {
      this.#room = /** @type {Room} */ (message);
      this.#match = message.match;
    }
    if (type === "table") this.#checkMoveNumbers(/** @type {TableMessage} */ (message), ref);
    const answersHello = ref === this.#hello.ref;
    if (answersHello || this.#accepted) {
      this.#accepted = true;
      this.#failures = 0;
      this.#after(QUIET_MS, () => this.#ping(ANSWER_MS));
      this.#listener.online(true);
    }
    if (answersHello) for (const waiting of this.#unanswered.keys()) this.#send(waiting);

    if (type === "room") this.#listener.room(/** @type {Room} */ (message));
    else if (type === "table") this.#listener.table(/** @type {TableMessage} */ (message));
    else if (type === "reaction") this.#listener.reaction(message.seat, message.reaction);

    if (type !== "refused") this.#settle(ref)?.resolve(message);
    else if (message.code === "too-fast" && this.#unanswered.get(ref)?.message.type === "move") {
      setTimeout(() => this.#send(ref), 1000 * message.facts.retry);
    } else this.#settle(ref)?.reject(new Refused(message));
  }

  /**
   * Notices moves that were lost while this page was not connected to be told.
   * @param {TableMessage} table
   * @param {number} ref
   */
  #checkMoveNumbers({ turns }, ref) {
    if (turns.some(({ seat, number }) => number <= (this.#stored.get(seat) ?? -1))) {
      this.#rewind();
      if (this.#room) this.#listener.room(this.#room);
    }
    const answered = this.#unanswered.get(ref)?.message;
    if (answered?.type === "move") this.#stored.set(answered.seat, answered.number);
  }

  #rewind() {
    this.#stored.clear();
    this.#listener.rewound(new Refused({ code: "moves-lost" }));
  }

  /** @param {Json} refusal */
  #helloRefused(refusal) {
    if (!FINAL.includes(refusal.code)) return this.#retry(1000 * (refusal.facts?.retry ?? 0));
    this.close();
    this.#listener.ended(new Refused(refusal));
  }
}
