/**
 * The decks that this browser keeps. `decks` lists their ids and names, and each deck's cards lie
 * under a key of their own, so that two tabs can edit two decks. The first deck's key is `deck`,
 * which held the only one before there was a list.
 */

import { say } from "../../../web/core/i18n.js";
import { readStored, writeStored } from "../../../web/core/storage.js";

/** @typedef {Record<string, number>} Deck Card → count. */
/** @typedef {{id: string, name: string}} Listed */
/** @typedef {Listed & {cards: Deck}} NamedDeck */

const FIRST = "first";
const VERSION = 1;

const storedList = () => readStored("decks", /** @type {Record<string, any>} */ ({}));

/** Whether a newer Saucer wrote the list. If so, it is neither read nor changed. */
export const isNewer = () => storedList().version > VERSION;

/** @param {string} id */
export const keyOf = (id) => (id === FIRST ? "deck" : `deck.${id}`);

/** @param {Deck} deck */
export const sizeOf = (deck) => Object.values(deck).reduce((sum, count) => sum + count, 0);

/**
 * Every deck, and the id of the chosen one. There is always at least one.
 * @returns {{decks: Listed[], chosen: string}}
 */
export function readList() {
  const stored = isNewer() ? {} : storedList();
  /** @type {Listed[]} */
  const decks = (Array.isArray(stored.decks) ? stored.decks : []).filter(
    (deck) => typeof deck?.id === "string" && typeof deck.name === "string",
  );
  const unlisted = readStored(keyOf(FIRST), null) && !decks.some(({ id }) => id === FIRST);
  // Its name stays empty until the owner gives it one, so that it follows the language.
  if (unlisted || decks.length === 0) decks.unshift({ id: FIRST, name: "" });
  return { decks, chosen: (decks.find(({ id }) => id === stored.chosen) ?? decks[0]).id };
}

/**
 * @param {Partial<ReturnType<typeof readList>>} changes
 * @returns {boolean} Whether they will outlast the page.
 */
export const writeList = (changes) =>
  !isNewer() && writeStored("decks", { version: VERSION, ...readList(), ...changes });

/** @param {Listed} deck */
export const titleOf = ({ name }) => name || say("hotshots.deck-list.first");

/**
 * The decks that differ from ours. Their cards are unchecked, and their names are the owner's text.
 * @returns {NamedDeck[]}
 */
export function ownDecks() {
  return readList().decks.flatMap((deck) => {
    const cards = readStored(keyOf(deck.id), /** @type {Deck} */ ({}));
    return sizeOf(cards) > 0 ? [{ id: deck.id, name: titleOf(deck), cards }] : [];
  });
}

/** The deck for new games, printing and the referee; null if that is ours. */
export function chosenDeck() {
  const { chosen } = readList();
  return ownDecks().find(({ id }) => id === chosen) ?? null;
}

/** @param {string} id */
export const chooseDeck = (id) => writeList({ chosen: id });
