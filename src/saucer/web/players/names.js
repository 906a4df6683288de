/** Players' names, as they are typed. */

import { h } from "../core/dom.js";

const LONGEST_NAME = 20;
/** Room for that many flags, each with its invisible tags. */
const LONGEST_TEXT = 400;
/** What shows as one character. Firefox before 125 has no `Intl.Segmenter`. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d.)*/gsu;

/** What the server refuses in a name, and letters that draw nothing. */
const UNUSABLE = /[\p{Cc}\p{Cs}\u202d\u202e\u115f\u1160\u3164\uffa0\u2800\u{1d159}]/gu;

/**
 * A name that a room will take; null if nothing of it would show.
 * @param {string} typed
 */
export function cleanName(typed) {
  const name = typed.replace(UNUSABLE, " ").replace(/\s+/g, " ").trim();
  return /[^\p{M}\p{Z}\p{Cf}]/u.test(name) ? name : null;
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

/** @param {string} name */
export const isShortEnough = (name) =>
  name.length <= LONGEST_TEXT && lengthOf(name) <= LONGEST_NAME;

/**
 * Drops what is too much from the end, and leaves no half of a flag or of a joined emoji.
 * @param {string} name
 */
function shortened(name) {
  const characters = name.match(CHARACTER) ?? [];
  const fits = (/** @type {number} */ count) => isShortEnough(characters.slice(0, count).join(""));
  let count = 0;
  while (count < characters.length && fits(count + 1)) count++;
  return characters.slice(0, count).join("");
}

/** @param {import("../core/dom.js").Attributes} attributes */
export function nameInput(attributes) {
  const plain = { autocomplete: "off", autocapitalize: "words", spellcheck: "false" };
  const input = h("input", { type: "text", dir: "auto", ...plain, ...attributes });
  const limit = () => {
    if (!isShortEnough(input.value)) input.value = shortened(input.value);
  };
  input.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) limit();
  });
  input.addEventListener("compositionend", limit);
  return input;
}
