/** A pupil's device in a live class: its secret, and all that the class has told it. */

/** @import { Json } from "../types.js" */
/** @import { ConnectionListener } from "../net/connection.js" */
import { Refused } from "../core/refused.js";
import { readStored, rememberInTab, writeStored } from "../core/storage.js";
import { newToken } from "../room/room-tokens.js";
import { connectToClass } from "./connect.js";

const VERSION = 1;

/** @typedef {{pupil: number, name: string}} Named */

/**
 * @typedef {object} Progress
 * @property {number | null} table
 * @property {string | null} room Its table's, once the seat there is ready.
 * @property {number | null} seat
 * @property {number} step How many are done.
 * @property {number | null} steps Null if the activity goes on until it is ended.
 * @property {number | null} stars Of a finished mission.
 */
/** @typedef {Named & Progress} Pupil */

/**
 * @typedef {object} DeviceState
 * @property {boolean} door Whether it is open.
 * @property {{title: string, questions: boolean, help: boolean, sound: boolean, readToMe: boolean}} settings
 * @property {Json & {kind: string, number: number}} activity
 * @property {boolean} paused
 * @property {Pupil[]} pupils Those at this device.
 * @property {(Named & {table: number | null})[]} gone Those who are at another device now.
 * @property {Named[]} wishes Those that it has asked the teacher for.
 * @property {Named[]} free
 */

export class Device {
  /** @type {DeviceState | undefined} */
  #state;
  /** @type {Set<() => void>} */
  #waiting = new Set();
  #connection;

  /**
   * @param {string} id The class's.
   * @param {Omit<ConnectionListener, "received"> & {changed: () => void}} listener
   */
  constructor(id, { changed, ...listener }) {
    this.token = tokenFor(id);
    /** @param {DeviceState} told */
    const state = (told) => {
      this.#state = told;
      changed();
      for (const check of [...this.#waiting]) check();
    };
    this.#connection = connectToClass(id, { token: this.token }, { ...listener, state });
  }

  get state() {
    if (!this.#state) throw new Error("The class has not answered yet.");
    return this.#state;
  }

  /**
   * A request that meets a pause is sent again when the class goes on.
   * @type {(type: string, fields: Json) => Promise<Json>}
   */
  async request(type, fields) {
    for (;;) {
      try {
        return await this.#connection.request(type, fields, { patient: true });
      } catch (error) {
        if (!(error instanceof Refused && error.code === "paused")) throw error;
        await this.until(() => !this.state.paused);
      }
    }
  }

  /**
   * Resolves as soon as the condition holds, and never once the device is closed.
   * @type {(condition: () => unknown) => Promise<void>}
   */
  until(condition) {
    return new Promise((resolve) => {
      const check = () => {
        if (!condition()) return;
        this.#waiting.delete(check);
        resolve();
      };
      this.#waiting.add(check);
      check();
    });
  }

  close() {
    this.#waiting.clear();
    this.#connection.close();
  }
}

/**
 * The tab holds a copy, for a browser that refuses storage.
 * @param {string} id
 * @returns {string}
 */
function tokenFor(id) {
  const key = `class-device.${id}`;
  const spare = history.state?.class === id ? history.state.token : null;
  const token = readStored(key, /** @type {Json} */ ({})).token ?? spare ?? newToken();
  writeStored(key, { version: VERSION, token });
  rememberInTab({ class: id, token });
  return token;
}
