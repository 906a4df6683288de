/** Opens and saves deck files. The API parses and writes them. */

/** @import { Deck } from "../decks.js" */
import { download } from "../../../../web/core/dom.js";
import { Refused } from "../../../../web/core/refused.js";
import { settings } from "../../../../web/core/settings.js";
import { callApi } from "../../../../web/net/api.js";

/**
 * @param {File} file
 * @param {number} mostBytes
 * @returns {Promise<{cards: Deck, skipped: {line: number | null, text: string}[]}>}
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
  return callApi("deck", { file: btoa(bytes.join("")), name: file.name });
}

/**
 * @param {Deck} cards
 * @param {"csv" | "xlsx"} format
 */
export async function saveDeck(cards, format) {
  const { name, type, file } = await callApi("deck-file", {
    cards,
    format,
    language: settings.language,
  });
  const bytes = Uint8Array.from(atob(file), (sign) => sign.charCodeAt(0));
  download(name, new Blob([bytes], { type }));
}
