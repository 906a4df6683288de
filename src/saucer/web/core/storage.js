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

/** @param {string} key */
export function removeStored(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // A browser that refuses storage has nothing to remove.
  }
}

/**
 * The rest of each key that starts with this.
 * @param {string} start
 */
export function storedKeys(start) {
  const keys = new Set([...savedKeys(), ...[...unsaved.keys()].map((key) => PREFIX + key)]);
  const prefix = PREFIX + start;
  return [...keys].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

function savedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/**
 * Whether the browser has refused a value whose key starts with this.
 * @param {string} start
 */
export const hasUnsaved = (start) => [...unsaved.keys()].some((key) => key.startsWith(start));

/** @param {(key: string) => unknown} listener Called with each key that another tab changes. */
export function onStoredElsewhere(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}

/**
 * Keeps values in the tab's history, where they outlast a reload even if storage is refused.
 * @param {object} values Read them from `history.state`.
 */
export const rememberInTab = (values) => history.replaceState({ ...history.state, ...values }, "");

/**
 * Opens a page in this one's place in the history, and remembers if the star map lies before it.
 * @param {string} hash
 */
export function replacePage(hash) {
  const afterMap = history.state?.afterMap;
  location.replace(hash);
  rememberInTab({ afterMap });
}
