/** The device's settings: the shell's own, and the switches that games add. */

import { LANGUAGES, preferredLanguage } from "./i18n.js";
import { readStored, writeStored } from "./storage.js";

/**
 * @typedef {object} Settings
 * @property {string} language
 * @property {boolean} muted
 * @property {"slow" | "normal" | "fast" | "instant"} speed
 */
/** @typedef {(name: string) => void} Listener */

/** @type {Settings["speed"][]} */
export const SPEEDS = ["slow", "normal", "fast", "instant"];

/** Only what the player has chosen is stored, so the language follows the browser's until then. */
const stored = () => readStored("settings", /** @type {Record<string, unknown>} */ ({}));

const chosen = stored();

/** @type {Settings} */
export const settings = {
  language: Object.keys(LANGUAGES).find((one) => one === chosen.language) ?? preferredLanguage(),
  speed: SPEEDS.find((one) => one === chosen.speed) ?? "normal",
  muted: chosen.muted === true,
};

/** @type {Record<string, boolean>} */
let imposed = {};

/** @type {Set<Listener>} */
const listeners = new Set();

/**
 * @template {keyof Settings} Name
 * @param {Name} name
 * @param {Settings[Name]} value
 */
export function change(name, value) {
  if (settings[name] === value || name in imposed) return;
  settings[name] = value;
  save(name, value);
}

/**
 * A teacher's choices for a whole class. They take the place of the device's and its players' own
 * until the next call, and are not stored.
 * @param {Record<string, boolean>} values "muted", and players' switches.
 */
export function impose(values) {
  const changed = Object.keys({ ...imposed, ...values }).filter((n) => imposed[n] !== values[n]);
  imposed = values;
  settings.muted = values.muted ?? chosen.muted === true;
  changed.forEach(notifyChange);
}

/** @type {(name: string) => boolean | undefined} */
export const imposedValue = (name) => imposed[name];

/**
 * A game's switch is off until the player turns it on.
 * @param {string} name
 */
export const isSwitchedOn = (name, byDefault = false) => (chosen[name] ?? byDefault) === true;

/**
 * @param {string} name
 * @param {boolean} on
 */
export function setSwitch(name, on) {
  if (isSwitchedOn(name) !== on) save(name, on);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function save(name, value) {
  chosen[name] = value;
  writeStored("settings", { ...stored(), [name]: value });
  notifyChange(name);
}

/** @param {string} name A setting's or a switch's. */
export function notifyChange(name) {
  for (const listener of [...listeners]) listener(name);
}

/**
 * @param {Listener} listener Called with the name of each setting or switch that changes.
 * @returns {() => void} Stops listening.
 */
export function onChange(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
