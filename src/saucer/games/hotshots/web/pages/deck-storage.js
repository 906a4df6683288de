/** The editor's deck in localStorage. Null stands for our deck. */

/** @import { Deck } from "./deck-files.js" */
import { askToKeepStorage } from "../../../../web/core/persistence.js";
import { readStored, writeStored } from "../../../../web/core/storage.js";

/** @returns {Deck | null} Unchecked. */
export const storedDeck = () => readStored("deck", null);

/**
 * @param {Deck | null} deck
 * @returns {boolean} Whether it will outlast the page.
 */
export function storeDeck(deck) {
  askToKeepStorage();
  return writeStored("deck", deck);
}

/** @returns {Deck | null} The owner's deck that a file or a reset has replaced. */
export const replacedDeck = () => readStored("deck.replaced", null);

/** @param {Deck | null} deck */
export const storeReplacedDeck = (deck) => writeStored("deck.replaced", deck);

/** Has the set-up page offer the owner's deck, even if it was switched off for the last game. */
export function switchOwnDeckOn() {
  const last = readStored("options.hotshots", /** @type {{deck?: Deck | null}} */ ({}));
  if (last.deck === null) writeStored("options.hotshots", { ...last, deck: undefined });
}
