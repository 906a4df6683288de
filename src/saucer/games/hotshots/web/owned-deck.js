/** @import { NamedDeck } from "./decks.js" */
import { Refused } from "../../../web/core/refused.js";
import { callApi } from "../../../web/net/api.js";
import { chosenDeck } from "./decks.js";

/**
 * The deck that is chosen in the editor, checked and in order; null if it is ours or is unusable.
 * @returns {Promise<NamedDeck | null>}
 */
export async function ownedDeck() {
  const deck = chosenDeck();
  if (!deck) return null;
  try {
    return { ...deck, cards: (await callApi("deck", { cards: deck.cards })).cards };
  } catch (error) {
    if (error instanceof Refused && ["bad-option", "bad-message"].includes(error.code)) return null;
    throw error;
  }
}
