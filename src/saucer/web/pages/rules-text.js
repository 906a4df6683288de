/** The words and pictures of a game's rules, which the rules page and the printed sheet share. */

/** @import { Chapter } from "../game-types.js" */
import { art, h } from "../core/dom.js";
import { say } from "../core/i18n.js";

/** @type {(game: string, chapter: Chapter) => string} */
export const heading = (game, { name }) => say(`${game}.rules.chapter`, { chapter: name });

/** @type {(game: string, line: string, facts?: Chapter["facts"]) => string} */
export const sentence = (game, line, facts) => say(`${game}.rules.line`, { ...facts, line });

/** @type {(game: string, line: string) => string} */
export const reason = (game, line) => say(`${game}.rules.reason`, { line });

/** @param {Chapter} chapter */
export const illustration = ({ pictures }) =>
  h("div", { class: "illustration" }, pictures().map(art));

/**
 * The rules of a game that has no chapters.
 * @param {string} game
 */
export function paragraphs(game) {
  const texts = say(`${game}.how`)
    .trim()
    .split(/\n\s*\n/);
  return texts.map((text) => h("p", text));
}
