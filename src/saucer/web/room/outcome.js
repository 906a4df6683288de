/** @import { Room } from "../types.js" */

import { download } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { callApi } from "../net/api.js";

/**
 * @param {Pick<Room, "winners"> & {stopped?: boolean}} result
 * @param {string[]} names
 */
export function headline({ winners, stopped }, names) {
  return stopped ? say("app.end.stopped") : say("app.end.winners", { winners, names });
}

/**
 * @param {string} game
 * @param {string} room
 * @param {number} match
 */
export async function saveGame(game, room, match) {
  const text = JSON.stringify(await callApi("saved", { room, match }));
  const today = new Date().toLocaleDateString("sv"); // Swedish dates are ISO dates.
  download(`saucer-${game}-${today}.json`, new Blob([text], { type: "application/json" }));
}
