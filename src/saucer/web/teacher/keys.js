/** The teacher's key of each class that this browser has started or been given. */

import { readStored, removeStored, storedKeys, writeStored } from "../core/storage.js";

const PREFIX = "class-key.";
const VERSION = 1;

/** @param {string} id */
const entryOf = (id) =>
  readStored(PREFIX + id, /** @type {{version?: number, key?: string}} */ ({}));

/** @param {string} id */
export function keyOf(id) {
  const { version, key } = entryOf(id);
  return version === VERSION ? key : undefined;
}

/**
 * An entry of a newer version is left as it is.
 * @type {(id: string, key: string) => boolean} Whether it will outlast the page.
 */
export const saveKey = (id, key) =>
  (entryOf(id).version ?? VERSION) <= VERSION &&
  writeStored(PREFIX + id, { version: VERSION, key });

/**
 * Only for a class that was deleted here. One may be missing because the server is using another
 * database.
 * @param {string} id
 */
export const forgetKey = (id) => removeStored(PREFIX + id);

export const allKeys = () =>
  storedKeys(PREFIX)
    .map((id) => ({ class: id, key: keyOf(id) }))
    .filter(({ key }) => key);
