/** The shapes of Impact Zone's views and events, as the engine makes them, and of its screens. */

/** @import { State as AnyState } from "../../../web/types.js" */

/**
 * @typedef {object} Side
 * @property {boolean} ready
 * @property {[zone: number, found: string][]} called
 * @property {number[]} [scans] With the scanner: the number in each zone of `called`.
 * @property {[zone: number, piece: string][] | null} hidden Null while it is a secret.
 */

/**
 * @typedef {object} View
 * @property {{gold: number}} options
 * @property {"hide" | "call" | "launch" | "over"} phase
 * @property {number[]} to_act
 * @property {number[]} winners
 * @property {number} zones
 * @property {number} guesses
 * @property {Side[]} seats
 */

/**
 * @typedef {object} Call
 * @property {"called"} type
 * @property {number} seat
 * @property {number} zone
 * @property {string} found
 * @property {number} next
 * @property {number} guesses
 */

/**
 * @typedef {object} Scan With the scanner, it follows each call.
 * @property {"scanned"} type
 * @property {number} seat
 * @property {number} zone
 * @property {number} count
 * @property {number[]} dropped The zones whose numbers fell by one.
 */

/** @typedef {"piece" | "nothing"} PencilMark */

/**
 * @typedef {object} Notes What the scanner adds to a zone.
 * @property {number} [number]
 * @property {boolean} [dim] Whether to show that it is beside a 0.
 * @property {PencilMark} [mark]
 */

/** @typedef {Call | Scan | {type: "hid" | "ready" | "began" | "launched", seat: number}} Event */
/** @typedef {AnyState<View, Event, null>} State */

/**
 * @typedef {object} Screen What fills the table in one phase.
 * @property {"hand-over" | "sending" | "hiding" | "search" | "launch"} name
 * @property {number} [seat] Whose it is, while hiding.
 * @property {HTMLElement} element
 * @property {() => void} focus
 * @property {() => Element[]} [targets] Where the pointing hand shows what can be done.
 */

export {};
