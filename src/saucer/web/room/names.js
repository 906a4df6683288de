/** The names that people on this device have played under, last used first. */

import { h } from "../core/dom.js";
import { readStored, writeStored } from "../core/storage.js";

const LONGEST_NAME = 20;
const NAMES_KEPT = 12;

export const knownNames = () =>
  readStored("names", /** @type {string[]} */ ([])).filter((name) => typeof name === "string");

/** @param {string[]} names */
export function keepNames(names) {
  writeStored("names", [...new Set([...names, ...knownNames()])].slice(0, NAMES_KEPT));
}

/** @param {import("../core/dom.js").Attributes} attributes */
export function nameInput(attributes) {
  const plain = { autocomplete: "off", autocapitalize: "words", spellcheck: "false" };
  return h("input", { type: "text", maxlength: LONGEST_NAME, ...plain, ...attributes });
}
