/** What the engine tells a table: see `rules/view.py`, `rules/events.py` and `aids.py`. */

/**
 * @typedef {object} Holding
 * @property {number} pile
 * @property {number} won
 * @property {string[]} orbit
 * @property {string[]} [hand] Only in the variant with a hand, as are `leader` and `options.hand`.
 * @property {string | null} showing
 * @property {number | null} number The showing alien's number, after orbit cards.
 */

/** @typedef {{seller: number, card: string, bid: number, bidder: number | null}} Auction */

/**
 * @typedef {object} View
 * @property {{rounds: number | null, powers: string, hand?: number}} options
 * @property {"throw" | "orbit" | "auction" | "over"} phase
 * @property {number[]} to_act
 * @property {number[]} winners
 * @property {number} round
 * @property {number} [leader]
 * @property {number} center
 * @property {number} gone
 * @property {number[]} face_down
 * @property {[card: string, on: number][]} used
 * @property {Auction | null} auction
 * @property {Holding[]} seats
 */

/**
 * @typedef {object} Showdown
 * @property {"showdown"} type
 * @property {"win" | "war" | "germ" | "nobody"} result
 * @property {number[]} seats The winner, or who throws again.
 * @property {string} why
 * @property {(string | null)[]} showing
 * @property {(number | null)[]} numbers
 * @property {number[]} eaten
 * @property {string | null} surprise
 */

/** @typedef {{type: "dropped" | "out" | "passed" | "left" | "led", seat: number}} Seated */
/** @typedef {{type: "threw" | "orbited" | "offered" | "unsold", seat: number, card: string}} Carded */
/** @typedef {{type: "shuffled" | "laid" | "bid", seat: number, count: number}} Counted */
/** @typedef {{type: "drew", seat: number, card: string, orbit: boolean}} Drew */
/** @typedef {{type: "gave", seat: number, cards: string[]}} Gave */
/** @typedef {{type: "helped", seat: number, friend: number, card: string}} Helped */
/** @typedef {{type: "swallowed", seat: number, lost: number[]}} Swallowed */
/** @typedef {{type: "used", seat: number, card: string, on: number, before: number, number: number}} Used */
/** @typedef {{type: "sold", seat: number, buyer: number, card: string, count: number}} Sold */
/** @typedef {{type: "took", round: number, seat: number, count: number, why: string}} Took */
/** @typedef {{type: "stayed", round: number, count: number}} Stayed */
/** @typedef {{type: "ended", winners: number[], why: string}} Ended */
/** @typedef {Seated | Carded | Counted | Drew | Gave | Helped | Swallowed | Used | Sold | Showdown | Took | Stayed | Ended} Event */

/** @typedef {{card: string, on: number, showdown: Showdown}} Preview */
/** @typedef {{now: Showdown, previews: Record<string, Preview>, idle: boolean}} OrbitAids */
/** @typedef {"sure" | "likely" | "with-orbit"} Light */
/** @typedef {{card: string, action: string, light: Light | null}} Outlook */
/** @typedef {OrbitAids | {cards: Outlook[]}} Aids */

/** @typedef {import("../../../web/types.js").Turn<Aids | null>} Turn */
/** @typedef {import("../../../web/types.js").State<View, Event, Aids | null>} State */

export {};
