/** The printed rules for an owner's deck: they count its cards, and leave out powers that it lacks. */

/** @import { Chapter } from "../../../../web/game-types.js" */
/** @import { Deck } from "../decks.js" */
import { say } from "../../../../web/core/i18n.js";
import { signed } from "../widgets/cards.js";

/** A longer list of cards would not fit on the sheet. */
const MOST_KINDS_LISTED = 14;

/** For each chapter about a power, the cards that have it. @type {Record<string, RegExp>} */
const NEEDS = {
  eaters: /-eater$/,
  germs: /^germ$/,
  "black-hole": /^black-hole$/,
  orbit: /^[+-]/,
  selling: /^[+-]/,
};

/** Lines about our deck → those about the owner's. @type {Record<string, string>} */
const OWN_LINES = { contents: "own-contents", counts: "own-counts", sizes: "own-sizes" };

/** @type {(chapters: Chapter[], deck: Deck) => Chapter[]} */
export function chaptersFor(chapters, deck) {
  const cards = Object.keys(deck);
  const total = (/** @type {RegExp} */ kind) =>
    cards.reduce((sum, card) => sum + (kind.test(card) ? deck[card] : 0), 0);
  const others = cards.filter((card) => !NEEDS.orbit.test(card));
  const counted = (/** @type {string} */ card) =>
    say("hotshots.print.counted", { card, count: deck[card] });
  const facts = {
    aliens: total(/^\d/),
    powers: total(/^\D/),
    counted: others.length > MOST_KINDS_LISTED ? [] : others.map(counted),
    sizes: cards.filter((card) => NEEDS.orbit.test(card)).map(signed),
  };
  const own = (/** @type {string[]} */ lines = []) => lines.map((line) => OWN_LINES[line] ?? line);
  return chapters
    .filter(({ name }) => !NEEDS[name] || total(NEEDS[name]) > 0)
    .map((rules) => ({
      ...rules,
      facts,
      book: own(rules.book),
      assumption: own(rules.assumption),
    }));
}
