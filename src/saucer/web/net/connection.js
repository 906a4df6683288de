/** A socket that may break at any moment. It reconnects, and resends what was not answered. */

import { onResume } from "../core/on-resume.js";
import { askToKeepStorage } from "../core/persistence.js";
/** @import { Json } from "../types.js" */
import { Refused } from "../core/refused.js";
import { noteClosing } from "./closing.js";
import { SocketWatchdog } from "./socket-watchdog.js";
import { openSocket, SERVED } from "./transport.js";

const HELLO_REF = 0;
/** Ping after this much silence. Proxies drop a socket that is idle for a minute. */
const QUIET_MS = 10_000;
const ANSWER_MS = 4000;
const ANSWER_ON_RESUME_MS = 500;
const CONNECT_MS = 8000;
const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 1500;

/**
 * @typedef {object} Endpoint
 * @property {string} path
 * @property {Json} hello
 * @property {string[]} final If a hello is refused with one of these codes, retrying cannot help.
 * @property {string[]} gone The codes that end the connection when the server says them unasked.
 */

/**
 * @typedef {object} ConnectionListener
 * @property {(message: Json, asked: Json | undefined) => void} received `asked` is its request.
 * @property {(online: boolean) => void} online
 * @property {(blocked: boolean) => void} [blocked] Whether requests get through, but no socket.
 * @property {(why: Refused) => void} ended
 */

/**
 * @typedef {object} RequestOptions
 * @property {() => Refused | false} [isStale] Asked before each sending. A refusal ends the request.
 * @property {boolean} [patient] Whether to send it again after a rate limit has refused it.
 */

/**
 * @typedef {object} Pending
 * @property {Json} message
 * @property {(answer: Json) => void} resolve
 * @property {(why: Refused) => void} reject
 */

export class Connection {
  #endpoint;
  #listener;
  #stopWatching;
  #watchdog = new SocketWatchdog((blocked) => this.#listener.blocked?.(blocked));
  /** @type {import("./transport.js").Socket | null} */
  #socket = null;
  /** @type {Map<number, Pending & RequestOptions>} */
  #unanswered = new Map();
  #lastRef = HELLO_REF;
  #accepted = false;
  #failures = 0;
  #timer = 0;
  #due = 0;

  /**
   * @param {Endpoint} endpoint
   * @param {ConnectionListener} listener
   */
  constructor(endpoint, listener) {
    this.#endpoint = endpoint;
    this.#listener = listener;
    askToKeepStorage(); // The secret in the hello is the only way back in.
    this.#stopWatching = onResume(() => this.#checkAfterResume());
    this.#connect();
  }

  /**
   * @param {string} type
   * @param {Json} [fields]
   * @param {RequestOptions} [options]
   * @returns {Promise<Json>} The answer, however many reconnections it takes. Rejects with
   *   `Refused`.
   */
  request(type, fields, options) {
    const ref = ++this.#lastRef;
    return new Promise((resolve, reject) => {
      this.#unanswered.set(ref, { ...options, message: { ...fields, type, ref }, resolve, reject });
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
    this.#socket = openSocket(this.#endpoint.path, {
      opened: () => this.#socket?.send({ ...this.#endpoint.hello, type: "hello", ref: HELLO_REF }),
      received: (message) => this.#receive(message),
      closed: (reason) => {
        this.#retry();
        noteClosing(reason);
      },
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
    const stale = request.isStale?.();
    if (stale) return this.#settle(ref)?.reject(stale);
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
    const { type, ref, code } = message;
    this.#watchdog.stop();
    const isGone = ref === undefined && this.#endpoint.gone.includes(code);
    if (type === "refused" && (isGone || !this.#accepted)) return this.#helloRefused(message);

    const request = this.#unanswered.get(ref);
    if (ref === HELLO_REF || this.#accepted) {
      this.#accepted = true;
      this.#failures = 0;
      this.#after(QUIET_MS, () => this.#ping(ANSWER_MS));
      this.#listener.online(true);
    }
    if (ref === HELLO_REF) for (const waiting of this.#unanswered.keys()) this.#send(waiting);
    this.#listener.received(message, request?.message);

    if (type !== "refused") this.#settle(ref)?.resolve(message);
    else if (code === "too-fast" && request?.patient) {
      setTimeout(() => this.#send(ref), 1000 * message.facts.retry);
    } else this.#settle(ref)?.reject(new Refused(message));
  }

  /** @param {Json} refusal */
  #helloRefused(refusal) {
    const { final, gone } = this.#endpoint;
    if (![...final, ...gone].includes(refusal.code)) {
      return this.#retry(1000 * (refusal.facts?.retry ?? 0));
    }
    this.close();
    this.#listener.ended(new Refused(refusal));
  }
}
