/** Deck files, to and from the desk, which does all the reading and writing. */

import { download } from "../core/dom.js";
import { settings } from "../core/settings.js";
import { ask, Refused } from "../link.js";

/** @typedef {Record<string, number>} Deck */

/**
 * @param {File} file
 * @param {number} mostBytes
 * @returns {Promise<Deck>}
 */
export async function readDeck(file, mostBytes) {
  /** @param {string} problem */
  const refused = (problem) =>
    new Refused({ code: "bad-deck", facts: { file: file.name, problem } });
  if (file.size > mostBytes) throw refused("huge");
  const buffer = await file.arrayBuffer().catch(() => {
    throw refused("kind");
  });
  const bytes = Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte));
  return (await ask("deck", { file: btoa(bytes.join("")), name: file.name })).cards;
}

/**
 * @param {Deck} cards
 * @param {"csv" | "xlsx"} format
 */
export async function saveDeck(cards, format) {
  const { name, type, file } = await ask("deck-file", {
    cards,
    format,
    language: settings.language,
  });
  const bytes = Uint8Array.from(atob(file), (sign) => sign.charCodeAt(0));
  download(name, new Blob([bytes], { type }));
}
