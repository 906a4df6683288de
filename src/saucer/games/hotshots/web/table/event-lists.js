/** Looks things up in a list of events. It runs up to the present, but may lack the oldest. */

/** @import { Event, Showdown } from "../types.js" */

export const ROUND_ENDS = ["took", "stayed"];
const VOLLEY_ENDS = ["showdown", ...ROUND_ENDS];

/**
 * By seat: the orbit cards on its alien. If the events do not go back far enough, their total.
 * @param {Showdown} showdown
 * @param {Event[]} before
 */
export function usedOn({ showing, numbers }, before) {
  const uses = only("used", volleyOf(before));
  return numbers.map((number, seat) => {
    const cards = uses.filter(({ on }) => on === seat).map(({ card }) => card);
    const change = number === null ? 0 : number - Number(showing[seat]);
    if (cards.reduce((sum, card) => sum + Number(card), 0) === change) return cards;
    return change === 0 ? [] : [`${change > 0 ? "+" : ""}${change}`];
  });
}

/** @param {Event[]} events */
export function isAtWar(events) {
  const volley = volleyOf(events);
  const opener = events[events.length - volley.length - 1];
  const declared = opener?.type === "showdown" && opener.result === "war";
  return declared || only("laid", volley).length > 0;
}

/** @param {Event[]} events */
export function splitAtShowdown(events) {
  const after = since(events, ({ type }) => type === "showdown");
  const before = events.slice(0, events.length - after.length);
  return { showdown: /** @type {Showdown | undefined} */ (before.pop()), before, after };
}

/** Those of the round that ended last, which may have had no showdown. @param {Event[]} events */
export function finalRound(events) {
  const ends = events.filter(({ type }) => ROUND_ENDS.includes(type));
  const round = since(events, (event) => event === ends.at(-2));
  return round.slice(round.findIndex(({ type }) => type !== "out"));
}

/** @param {Event[]} events */
export const volleyOf = (events) => since(events, ({ type }) => VOLLEY_ENDS.includes(type));

/**
 * The events after the last that passes the test.
 * @type {(events: Event[], test: (event: Event) => boolean) => Event[]}
 */
export const since = (events, test) => events.slice(events.findLastIndex(test) + 1);

/** @type {(seats: number[], events: {seat: number}[]) => number[]} */
export const without = (seats, events) =>
  seats.filter((seat) => !events.some((event) => event.seat === seat));

/**
 * @template {Event["type"]} Type
 * @param {Type} type
 * @param {Event[]} events
 */
export const only = (type, events) =>
  /** @type {(Event & {type: Type})[]} */ (events.filter((event) => event.type === type));
