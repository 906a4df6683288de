/** The names that people on this device have played under, last used first. */

import { h } from "../core/dom.js";
import { readStored, writeStored } from "../core/storage.js";

const LONGEST_NAME = 20;
const NAMES_KEPT = 12;
/** What shows as one character. Firefox before 125 has no `Intl.Segmenter`. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d.)*/gsu;

export const knownNames = () =>
  readStored("names", /** @type {string[]} */ ([])).filter((name) => typeof name === "string");

/** @param {string[]} names */
export function keepNames(names) {
  writeStored("names", [...new Set([...names, ...knownNames()])].slice(0, NAMES_KEPT));
}

/**
 * Counts as the server does. `maxlength` would count an emoji twice, and invisible marks too.
 * @param {string} name
 */
const lengthOf = (name) =>
  [
    ...name
      .normalize()
      .replace(/\p{Cf}/gu, "")
      .replace(/\s+/g, " ")
      .trim(),
  ].length;

/**
 * Drops what is too much from the end, and leaves no half of a flag or of a joined emoji.
 * @param {string} name
 */
function shortened(name) {
  const characters = name.match(CHARACTER) ?? [];
  const fits = (/** @type {number} */ count) =>
    lengthOf(characters.slice(0, count).join("")) <= LONGEST_NAME;
  let count = 0;
  while (count < characters.length && fits(count + 1)) count++;
  return characters.slice(0, count).join("");
}

/** @param {import("../core/dom.js").Attributes} attributes */
export function nameInput(attributes) {
  const plain = { autocomplete: "off", autocapitalize: "words", spellcheck: "false" };
  const input = h("input", { type: "text", dir: "auto", ...plain, ...attributes });
  const limit = () => {
    if (lengthOf(input.value) > LONGEST_NAME) input.value = shortened(input.value);
  };
  input.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) limit();
  });
  input.addEventListener("compositionend", limit);
  return input;
}
