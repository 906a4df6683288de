/** @typedef {Record<string, number>} Deck Card → count. */

import { recall } from "../core/storage.js";
import { ask, Refused } from "../link.js";

/** The deck from the editor, checked and in order; null if there is none that can be used.
 * @returns {Promise<Deck | null>} */
export async function ownedDeck() {
  const cards = recall("deck", null);
  if (!cards) return null;
  try {
    return (await ask("deck", { cards })).cards;
  } catch (error) {
    if (error instanceof Refused && ["bad-option", "bad-message"].includes(error.code)) return null;
    throw error;
  }
}
