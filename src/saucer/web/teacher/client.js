/** The teacher's connection to a class, and the class's latest state. */

/** @import { ConnectionListener } from "../net/connection.js" */
/** @import { Json } from "../types.js" */
/** @import { ClassState } from "./types.js" */
import { connectToClass } from "../classroom/connect.js";

/** A pupil gets stuck by doing nothing, which brings no message. */
const TICK_MS = 5000;

export class TeacherClient {
  /** @type {ClassState} Read it only after the first `changed`. */
  state = /** @type {any} */ (null);
  /** Whether this page has asked for the class to be deleted. */
  deleting = false;
  /** @type {Map<Element, () => void>} */
  #watchers = new Map();
  #heardAt = 0;
  #timer;
  #connection;

  /**
   * @param {string} id
   * @param {string} key
   * @param {Omit<ConnectionListener, "received"> & {changed: () => void}} listener
   */
  constructor(id, key, { changed, ...listener }) {
    this.id = id;
    this.key = key;
    const tell = () => {
      for (const [element, draw] of this.#watchers) {
        if (element.isConnected) draw();
        else this.#watchers.delete(element);
      }
      changed();
    };
    const state = (/** @type {ClassState} */ latest) => {
      this.state = latest;
      this.#heardAt = Date.now();
      tell();
    };
    this.#connection = connectToClass(id, { key }, { ...listener, state });
    this.#timer = setInterval(() => this.state && tell(), TICK_MS);
  }

  /** By the server's clock. */
  get now() {
    return this.state.now + (Date.now() - this.#heardAt) / 1000;
  }

  /** @type {(type: string, fields?: Json) => Promise<Json>} */
  ask(type, fields) {
    return this.#connection.request(type, fields, { patient: true });
  }

  /**
   * Draws now, and at each change for as long as the element is in the page.
   * @template {Element} Watcher
   * @param {Watcher} element
   * @param {() => void} draw
   */
  watch(element, draw) {
    this.#watchers.set(element, draw);
    draw();
    return element;
  }

  close() {
    clearInterval(this.#timer);
    this.#connection.close();
  }
}
