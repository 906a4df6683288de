/** @typedef {Record<string, number>} Deck Card → count. */

import { Refused } from "../../../web/core/refused.js";
import { readStored } from "../../../web/core/storage.js";
import { callApi } from "../../../web/net/api.js";

/** The deck from the editor, checked and in order; null if there is none that can be used.
 * @returns {Promise<Deck | null>} */
export async function ownedDeck() {
  const cards = readStored("deck", null);
  if (!cards) return null;
  try {
    return (await callApi("deck", { cards })).cards;
  } catch (error) {
    if (error instanceof Refused && ["bad-option", "bad-message"].includes(error.code)) return null;
    throw error;
  }
}
