/** The list of games. Each has a folder in games/, which is loaded only when it is played. */

/** @import { Host, Json, Table } from "../types.js" */
/** @import { Child } from "../core/dom.js" */

/**
 * @typedef {object} Setup A game's part of the set-up page and of the lobby.
 * @property {number[]} players The numbers of players that it takes.
 * @property {boolean} learns Whether its hard bot remembers players.
 * @property {(last: Json) => Json} start The options to offer, given those last played with.
 * @property {(options: Json, names: string[] | null) => Child} main Controls that change `options`.
 * @property {(options: Json) => Child} more Those that few players need.
 * @property {(options: Json) => boolean} unusual Whether one of those is in force.
 * @property {(options: Json, names: string[]) => string[]} describe
 */

export const GAMES = ["impact-zone", "hotshots"];

/**
 * @param {string} game
 * @returns {Promise<{createTable: (host: Host) => Promise<Table>}>}
 */
export const loadTable = (game) => import(`../games/${game}/table.js`);

/**
 * @param {string} game
 * @returns {Promise<Setup>}
 */
export const loadSetup = async (game) => (await import(`../games/${game}/setup.js`)).setup;
