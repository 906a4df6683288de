/**
 * A player's way through the missions. Their "missions" section has the most stars that each
 * mission has earned, as `{"GAME/NAME": 3}`. All that follows from those is worked out by the API.
 */

/** @import { Player } from "../core/players.js" */
import { say } from "../core/i18n.js";
import { readProgress, updateProgress } from "../core/players.js";
import { callApi } from "../net/api.js";

/**
 * @typedef {object} Stop A mission, as the map shows it.
 * @property {string} id
 * @property {string} game
 * @property {string} name
 * @property {string} picture
 * @property {number} stars 0 until it is finished.
 * @property {boolean} open
 */

/**
 * @typedef {object} World
 * @property {string} game
 * @property {string} name
 * @property {string} planet
 * @property {string} rescues The face of the alien who waits there.
 * @property {boolean} finished
 * @property {Stop[]} missions
 */

/** @typedef {{worlds: World[], next: string | null, stars: number}} Journey */

/** @type {(player: Player | null) => Promise<Journey>} */
export async function journeyOf(player) {
  /** @type {Journey} */
  const journey = await callApi("missions", {
    stars: player ? readProgress(player, "missions") : {},
  });
  if (player) fillAlbum(player, journey);
  return journey;
}

/**
 * Stars from two devices can finish a world between them, so this is done on every look.
 * @type {(player: Player, journey: Journey) => void}
 */
function fillAlbum(player, { worlds }) {
  for (const { finished, rescues } of worlds) {
    if (finished && !readProgress(player, "album")[rescues])
      updateProgress(player, "album", (album) => ({ ...album, [rescues]: true }));
  }
}

/** @type {(player: Player, mission: string, stars: number) => boolean} False if storage refuses. */
export const keepStars = (player, mission, stars) =>
  updateProgress(player, "missions", (kept) => ({
    ...kept,
    [mission]: Math.max(Number(kept[mission]) || 0, stars),
  }));

/** @param {{game: string, name: string}} mission */
export const titleOf = ({ game, name }) => say(`${game}.mission.title`, { mission: name });

/**
 * For a parent: how many missions are done, and the next one. That is null once all are done.
 * @param {Player} player
 */
export async function missionsSummary(player) {
  const { worlds, next, stars } = await journeyOf(player);
  const all = worlds.flatMap((world) => world.missions);
  const coming = all.find(({ id }) => id === next);
  const done = all.filter((mission) => mission.stars > 0).length;
  return { done, total: all.length, stars, next: coming ? titleOf(coming) : null };
}
