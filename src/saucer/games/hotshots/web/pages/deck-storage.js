/** Each deck's cards in localStorage, by its id. Null stands for our deck. */

/** @import { Deck } from "../decks.js" */
import { askToKeepStorage } from "../../../../web/core/persistence.js";
import { readStored, writeStored } from "../../../../web/core/storage.js";
import { keyOf } from "../decks.js";

/** Unchecked. @type {(id: string) => Deck | null} */
export const storedDeck = (id) => readStored(keyOf(id), null);

/**
 * @param {string} id
 * @param {Deck | null} deck
 * @returns {boolean} Whether it will outlast the page.
 */
export function storeDeck(id, deck) {
  askToKeepStorage();
  return writeStored(keyOf(id), deck);
}

/** The cards that a file or a reset has replaced. @type {(id: string) => Deck | null} */
export const replacedDeck = (id) => readStored(`${keyOf(id)}.replaced`, null);

/** @type {(id: string, deck: Deck | null) => boolean} */
export const storeReplacedDeck = (id, deck) => writeStored(`${keyOf(id)}.replaced`, deck);

/** Has the set-up page offer the owner's deck, even if it was switched off for the last game. */
export function switchOwnDeckOn() {
  const last = readStored("options.hotshots", /** @type {{deck?: Deck | null}} */ ({}));
  if (last.deck === null) writeStored("options.hotshots", { ...last, deck: undefined });
}
