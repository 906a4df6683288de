/** What a hard bot has learned about each name. It is kept here, and handed to new rooms. */

/** @import { Json, Room } from "../types.js" */
import { readStored, writeStored } from "../core/storage.js";

const MATCHES_NOTED = 200;

/** @typedef {{name: string, game: string, games: number, memory: Json}} Memory */

export const memories = () =>
  readStored("memories", /** @type {Memory[]} */ ([])).filter((kept) => kept?.name);

/** @type {(kept: Memory, name: string) => boolean} */
const isAbout = (kept, name) => kept.name.toLowerCase() === name.toLowerCase();

/** @type {(game: string, name: string) => Memory | undefined} */
const find = (game, name) => memories().find((kept) => kept.game === game && isAbout(kept, name));

/** @type {(game: string, name: string) => Json | undefined} */
export const memoryOf = (game, name) => find(game, name)?.memory;

/** @param {string} name */
export function forget(name) {
  const others = memories().filter((kept) => !isAbout(kept, name));
  writeStored("memories", others);
}

/**
 * Keeps what the bot knows after a match. Each match counts once, so that looking at an old game
 * neither restores an older memory nor undoes a "Forget".
 * @param {Room} room
 */
export function learnFrom({ room, match, game, status, seats, yours }) {
  const memory = seats.find((seat) => seat.memory)?.memory;
  const name = yours.length === 1 && seats[yours[0]].name;
  const noted = readStored("learned", /** @type {string[]} */ ([]));
  if (status !== "over" || !memory || !name || noted.includes(`${room}/${match}`)) return;
  const games = (find(game, name)?.games ?? 0) + 1;
  const others = memories().filter((kept) => kept.game !== game || !isAbout(kept, name));
  writeStored("memories", [{ name, game, games, memory }, ...others]);
  writeStored("learned", [`${room}/${match}`, ...noted].slice(0, MATCHES_NOTED));
}
