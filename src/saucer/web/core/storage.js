/** JSON values in localStorage. If the browser refuses, they last until the page is closed. */

const PREFIX = "saucer.v1.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback Also returned if the stored value is broken, or has a different type.
 * @returns {T}
 */
export function readStored(key, fallback) {
  try {
    const value = JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
    const fits = fallback === null || value?.constructor === fallback?.constructor;
    return fits ? value : fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it will outlast the page.
 */
export function writeStored(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}
