/** What an orbit card would do, in words. The outcome is the engine's preview. */

/** @import { Preview, Showdown } from "../types.js" */
import { say } from "../../../../web/core/i18n.js";
import { parity, signed } from "../widgets/cards.js";

/** @typedef {{before: number, card: string, number: number}} Sum */

/**
 * @param {Showdown} now
 * @param {Preview} preview
 * @returns {Sum}
 */
export function sumOf(now, { card, on, showdown }) {
  return { before: now.numbers[on] ?? 0, card, number: showdown.numbers[on] ?? 0 };
}

/** "7 + 1". @param {Sum} sum */
export const spell = ({ before, card }) =>
  say("hotshots.effect.sum", { before, sign: card[0], size: card.slice(1) });

/** "7 + 1 = 8." @param {Sum} sum */
export const equation = (sum) => `${spell(sum)} = ${signed(sum.number)}.`;

/**
 * "7 + 1 = 8. Even! The Odd Eater can't eat it."
 * @param {Showdown} now
 * @param {Preview} preview
 */
export function effect(now, preview) {
  const sum = sumOf(now, preview);
  const [was, is] = [now, preview.showdown].map(({ eaten }) => eaten.includes(preview.on));
  const facts = {
    sum: spell(sum),
    number: sum.number,
    fate: is ? "eaten" : was ? "saved" : null,
    was: parity(sum.before),
    parity: parity(sum.number),
  };
  return [
    say("hotshots.effect.equals", facts),
    say("hotshots.effect.fate", facts),
    say("hotshots.surprise", preview.showdown),
  ]
    .filter(Boolean)
    .join(" ");
}
