/** @import { Room } from "../types.js" */

import { linkButton } from "../core/controls.js";
import { download, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { callApi } from "../net/api.js";

/**
 * @param {Pick<Room, "winners"> & {stopped?: boolean, ending?: boolean}} result
 * @param {string[]} names
 */
export function headline({ winners, stopped, ending }, names) {
  if (stopped && ending) return say("classroom.stopped");
  return stopped ? say("app.end.stopped") : say("app.end.winners", { winners, names });
}

/**
 * Says why a room has no next game, and offers a new room.
 * @param {string} game
 */
export const wornOut = (game) => [
  h("p", { class: "worn-out" }, say("app.room.worn-out")),
  linkButton(say("app.room.new-table"), `#/new/${game}`, {
    kind: "primary big",
    icon: "play",
    "data-key": "again",
  }),
];

/**
 * @param {string} game
 * @param {string} room
 * @param {number} match
 */
export async function saveGame(game, room, match) {
  const saved = await callApi("saved", { room, match });
  const today = new Date().toLocaleDateString("sv"); // Swedish dates are ISO dates.
  // The checksum gives each game of the day a name of its own.
  const name = `saucer-${game}-${today}-${saved.check.slice(0, 6)}.json`;
  download(name, new Blob([JSON.stringify(saved)], { type: "application/json" }));
}
