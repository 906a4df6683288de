/**
 * Puts a game into words, from its events alone. Each function takes the events up to the present,
 * of which the oldest may be missing.
 */

/** @import { Mark } from "./slot.js" */
/** @import { Event, Showdown } from "../types.js" */
import { say, tell } from "../../../../web/core/i18n.js";
import { parity } from "../widgets/cards.js";
import { explain } from "../widgets/reasons.js";
import {
  finalRound,
  isAtWar,
  only,
  ROUND_ENDS,
  since,
  splitAtShowdown,
  usedOn,
  volleyOf,
  without,
} from "./event-lists.js";

/** @typedef {{names: string[], powers: string, hand?: number}} Context */

/**
 * @typedef {object} Pictured A card to draw beside the words.
 * @property {string} name
 * @property {Mark | null} [mark]
 * @property {number | null} [changedTo] Its number, if orbit cards have changed it.
 */

/**
 * @typedef {object} Told
 * @property {string} headline What last happened.
 * @property {string[]} lines Why, and what came of it.
 * @property {Pictured[]} cards
 */

const THROWING = ["threw", "laid", "shuffled", "dropped"];
/** Events that the table shows, but that leave the caption as it is. */
const QUIET = ["passed"];
const QUIET_WITH_A_HAND = [...QUIET, "led", "drew", "gave", "shuffled"];

/**
 * @param {Event[]} history
 * @param {Context} context
 * @returns {Told}
 */
export function captionOf(history, context) {
  const quiet = context.hand ? QUIET_WITH_A_HAND : QUIET;
  const events = history.filter(({ type }) => !quiet.includes(type));
  const last = events.at(-1);
  const start = context.hand ? "hotshots.hand.start" : "hotshots.caption.start";
  if (!last) return { headline: say(start), lines: [], cards: [] };
  if ([...ROUND_ENDS, "out", "ended"].includes(last.type)) return roundOver(events, context);
  const cards = last.type !== "threw" && "card" in last ? [{ name: last.card }] : [];
  const previous = events.at(-2);
  const lines = previous?.type === "helped" ? [tell("hotshots", previous, context.names)] : [];
  return (
    lastRound(events, context) ??
    standingResult(events, context) ??
    blackHoles(events, context) ?? { headline: sentenceOf(events, context), lines, cards }
  );
}

/**
 * The last event, as a screen reader hears it.
 * @param {Event[]} events
 * @param {Context} context
 */
export function sentenceOf(events, context) {
  const event = events[events.length - 1];
  const contested = event.type === "showdown" && isContested(event);
  const reasons = contested ? reasonsFor(event, events.slice(0, -1), context).join(" ") : null;
  const at_war = event.type === "dropped" && isAtWar(events);
  return tell("hotshots", { ...event, reasons, at_war }, context.names);
}

/**
 * Why a showdown of two cards or more ends as it does.
 * @param {Showdown} showdown
 * @param {Event[]} before
 * @param {Context} context
 * @param {number | null} [picked] The seat that a child expected to win.
 */
export function reasonsFor(showdown, before, { powers }, picked) {
  const sentences = explain(showdown, usedOn(showdown, before), powers, picked);
  if (showdown.why === "uneaten") {
    const number = showdown.numbers[showdown.seats[0]] ?? 0;
    const at = sentences.indexOf(say("hotshots.reason", showdown));
    sentences.splice(at, 0, say("hotshots.is", { number, parity: parity(number) }));
  }
  return [...sentences, say("hotshots.surprise", showdown)].filter(Boolean);
}

/**
 * @param {Showdown} showdown
 * @param {number} seat
 * @returns {Mark | null}
 */
export function markOf({ result, seats, eaten, showing }, seat) {
  if (showing[seat] === null) return null;
  if (eaten.includes(seat)) return "eaten";
  if (result === "germ") return showing[seat] === "germ" ? null : "sick";
  if (!seats.includes(seat)) return "beaten";
  return result === "war" ? "tied" : "winner";
}

/**
 * Who took the cards and why. If that ended the game, only the game's winner is announced.
 * @param {Event[]} events
 * @param {Context} context
 * @returns {Told}
 */
function roundOver(events, context) {
  const { names } = context;
  const { before, showdown, after } = splitAtShowdown(finalRound(events));
  const [[took], [stayed], [ended]] = [
    only("took", after),
    only("stayed", after),
    only("ended", after),
  ];
  const out = only("out", after).map(({ seat }) => seat);
  const result = { result: took ? "win" : "nobody", seats: [took?.seat], names };
  const outlook = ended
    ? [say("hotshots.caption.why-ended", { ...ended, names })]
    : [stayed && say("hotshots.caption.stayed", stayed), sayOf("hotshots.caption.out", out, names)];
  return {
    headline: ended
      ? say("hotshots.caption.ended", { ...ended, names })
      : say("hotshots.caption.result", result),
    lines: [
      ...(showdown
        ? showdownLines(showdown, before, after, context)
        : [dropLine(only("dropped", after), false, names)]),
      took && tell("hotshots", took, names),
      ...outlook,
    ].filter(Boolean),
    cards: showdown ? recap(showdown, took?.seat) : [],
  };
}

/**
 * With a hand, a robot may throw the moment that a round begins. So that a child can still read why
 * the last one ended as it did, that stands while the new cards are thrown.
 * @param {Event[]} events
 * @param {Context} context
 * @returns {Told | null}
 */
function lastRound(events, context) {
  const { hand, names } = context;
  const begun = since(events, ({ type }) => type !== "threw" && type !== "dropped");
  const earlier = events.slice(0, events.length - begun.length);
  const end = earlier.findLast(({ type }) => type !== "out");
  if (!hand || (end?.type !== "took" && end?.type !== "stayed")) return null;
  const told = roundOver(earlier, context);
  const result = end.type === "took" ? { result: "win", seats: [end.seat] } : { result: "nobody" };
  const past = say("hotshots.hand.last-round", { ...result, names });
  return {
    headline: only("threw", begun).length > 0 ? past : told.headline,
    lines: [...told.lines, dropLine(only("dropped", begun), false, names)].filter(Boolean),
    cards: told.cards,
  };
}

/**
 * A showdown's result. After a war or a Germ it stands until the new cards have been thrown.
 * @param {Event[]} events
 * @param {Context} context
 * @returns {Told | null}
 */
function standingResult(events, context) {
  const { before, showdown, after } = splitAtShowdown(events);
  if (!showdown || !after.every(({ type }) => THROWING.includes(type))) return null;
  const seats = without(showdown.seats, only("dropped", after));
  const last = after.at(-1);
  const calledOff = last && seats.length < 2;
  if (calledOff && last.type !== "dropped") return null;
  if (last && !calledOff && without(seats, only("threw", after)).length === 0) return null;
  return {
    headline: calledOff
      ? sentenceOf(events, context)
      : say("hotshots.caption.result", { ...showdown, seats, names: context.names }),
    lines: showdownLines(showdown, before, calledOff ? after.slice(0, -1) : after, context),
    cards: recap(showdown),
  };
}

/**
 * @param {Event[]} events
 * @param {Context} context
 * @returns {Told | null}
 */
function blackHoles(events, { names }) {
  const fired = since(events, ({ type }) => !["swallowed", "shuffled", "dropped"].includes(type));
  const holes = only("swallowed", fired);
  if (holes.length === 0) return null;
  const dropped = only("dropped", fired);
  const throwers = holes.map(({ seat }) => seat);
  return {
    headline: say("hotshots.caption.holes", { holes }),
    lines: [
      say("hotshots.caption.swallowed", { holes }),
      sayOf("hotshots.caption.throws-again", without(throwers, dropped), names),
      dropLine(dropped, isAtWar(events), names),
    ].filter(Boolean),
    cards: holes.map(() => ({ name: "black-hole" })),
  };
}

/**
 * Who ran out of cards before a showdown, the reasons for its result, and who ran out after it.
 * @param {Showdown} showdown
 * @param {Event[]} before
 * @param {Event[]} after
 * @param {Context} context
 */
function showdownLines(showdown, before, after, context) {
  const { names } = context;
  const ranOut = dropLine(only("dropped", volleyOf(before)), isAtWar(before), names);
  const help = only("helped", volleyOf(before)).at(-1);
  const thanks = help ? say("hotshots.caption.helped", { ...help, names }) : "";
  const opening = isContested(showdown)
    ? [ranOut, thanks, ...reasonsFor(showdown, before, context)]
    : [ranOut || say("hotshots.because", showdown)];
  const closing = dropLine(only("dropped", after), showdown.result === "war", names);
  return [...opening, closing].filter(Boolean);
}

/**
 * @param {Showdown} showdown
 * @param {number} [taker] The seat that took the cards in the end.
 * @returns {Pictured[]}
 */
function recap(showdown, taker) {
  return showdown.showing.flatMap((name, seat) => {
    if (name === null) return [];
    const number = showdown.numbers[seat];
    const mark = seat === taker ? "winner" : markOf(showdown, seat);
    return [{ name, mark, changedTo: String(number) === name ? null : number }];
  });
}

/** @type {(dropped: {seat: number}[], atWar: boolean, names: string[]) => string} */
function dropLine(dropped, atWar, names) {
  const seats = dropped.map(({ seat }) => seat);
  return sayOf(atWar ? "hotshots.caption.too-few" : "hotshots.caption.dropped", seats, names);
}

/** @type {(key: string, seats: number[], names: string[]) => string} */
const sayOf = (key, seats, names) => (seats.length > 0 ? say(key, { seats, names }) : "");

/** @param {Showdown} showdown */
export const isContested = ({ showing }) => showing.filter(Boolean).length > 1;
