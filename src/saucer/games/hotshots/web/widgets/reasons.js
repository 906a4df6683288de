/** Explains a showdown in full. `tools/reasons.py` does the same, and a test compares them. */

/** @import { Showdown } from "../types.js" */
import { say } from "../../../../web/core/i18n.js";
import { parity, signed } from "./cards.js";

/**
 * Sentences: each sum, why the showdown ends as it does, and why each losing card loses.
 * @param {Showdown} showdown
 * @param {string[][]} used By seat: the orbit cards on its alien.
 * @param {string} powers
 * @param {number | null} [picked] A seat whose card is explained before the others.
 */
export function explain(showdown, used, powers, picked = null) {
  const { showing, numbers, eaten, seats } = showdown;
  const losers = [...showing.keys()].filter((seat) => showing[seat] && !seats.includes(seat));
  const first = losers.filter((seat) => seat === picked);
  const lower = [...first, ...losers]
    .filter((seat) => numbers[seat] !== null && !eaten.includes(seat))
    .map((seat) => numbers[seat]);
  const facts = { ...showdown, powers, lower: [...new Set(lower)] };

  /** @param {number} seat */
  function fate(seat) {
    const eaten_as = eaten.includes(seat) ? parity(numbers[seat] ?? 0) : null;
    return say("hotshots.fate", { ...facts, seat, eaten_as });
  }

  const sums = used.flatMap((cards, seat) => {
    const steps = cards.map((name) => `${signed(name[0])} ${name.slice(1)}`).join(" ");
    const sum = { printed: showing[seat], steps, number: numbers[seat] };
    return steps ? [`${say("hotshots.sum", sum)}.`] : [];
  });
  const reason = say("hotshots.reason", facts);
  return [...new Set([...sums, ...first.map(fate), reason, ...losers.map(fate)])];
}
