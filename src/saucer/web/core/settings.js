import { recall, remember } from "./storage.js";
import { LANGUAGES, preferredLanguage } from "./words.js";

/**
 * @typedef {object} Settings
 * @property {string} language
 * @property {boolean} muted
 * @property {"slow" | "normal" | "fast" | "instant"} speed
 * @property {boolean} autoThrow
 * @property {boolean} alwaysAsk
 * @property {boolean} youCallIt
 */
/** @typedef {(name: keyof Settings) => void} Listener */

/** @type {Settings["speed"][]} */
export const SPEEDS = ["slow", "normal", "fast", "instant"];

/** Only what the player chose is kept, so the language follows the browser's until then. */
const chosen = () => recall("settings", /** @type {Partial<Settings>} */ ({}));

/** @returns {Settings} */
function load() {
  const { language, speed, muted, autoThrow, alwaysAsk, youCallIt } = chosen();
  return {
    language: Object.keys(LANGUAGES).find((known) => known === language) ?? preferredLanguage(),
    speed: SPEEDS.find((known) => known === speed) ?? "normal",
    muted: muted === true,
    autoThrow: autoThrow === true,
    alwaysAsk: alwaysAsk === true,
    youCallIt: youCallIt === true,
  };
}

export const settings = load();

/** @type {Set<Listener>} */
const listeners = new Set();

/**
 * @template {keyof Settings} Name
 * @param {Name} name
 * @param {Settings[Name]} value
 */
export function change(name, value) {
  if (settings[name] === value) return;
  settings[name] = value;
  remember("settings", { ...chosen(), [name]: value });
  for (const listener of [...listeners]) listener(name);
}

/**
 * @param {Listener} listener
 * @returns {() => void} Stops listening.
 */
export function onChange(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
