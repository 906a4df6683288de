/** What a hard bot has learned about each name. It is kept here, and handed to each match. */

/** @import { RoomClient } from "../net/room-client.js" */
/** @import { Json, Room } from "../types.js" */
import { Refused } from "../core/refused.js";
import { readStored, writeStored } from "../core/storage.js";
import { callApi } from "../net/api.js";
import { comparable } from "../widgets/players.js";

const ROOMS_NOTED = 500;

/** Matches are learned one after another, since each adds to what the last one stored. */
let learning = Promise.resolve();

/** @typedef {{name: string, game: string, games: number, memory: Json}} Memory */

export const memories = () =>
  readStored("memories", /** @type {Memory[]} */ ([])).filter((kept) => kept?.name);

/** @type {(kept: Memory, name: string) => boolean} */
const isAbout = (kept, name) => comparable(kept.name) === comparable(name);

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
 * Adds a finished match against a hard bot to what this device has kept.
 * @param {Room} room
 */
export function learnFrom(room) {
  if (room.status !== "over") return;
  // After a refusal the match is still not noted, so it is tried again when it is next seen.
  learning = learning.then(() => learn(room)).catch(unlessRefused);
}

/** @type {(finished: Room) => Promise<void>} */
async function learn(finished) {
  const { room, match, game, players = [], yours } = finished;
  const seat = players.findIndex(({ level }) => level === "hard");
  const name = yours.length === 1 && players[yours[0]].seated && players[yours[0]].name;
  if (seat < 0 || !name || wasLearned(finished)) return;
  const before = find(game, name);
  const { memory } = await callApi("learn", { room, match, seat, memory: before?.memory });
  // Meanwhile another tab may have learned something, or the player may have pressed Forget.
  if (wasLearned(finished)) return;
  if (JSON.stringify(find(game, name)) !== JSON.stringify(before)) return learn(finished);
  if (memory) {
    const others = memories().filter((kept) => kept.game !== game || !isAbout(kept, name));
    writeStored("memories", [{ name, game, games: (before?.games ?? 0) + 1, memory }, ...others]);
  }
  const otherRooms = learned().filter((noted) => !String(noted).startsWith(room));
  writeStored("learned", [`${room}/${match}`, ...otherRooms].slice(0, ROOMS_NOTED));
}

const learned = () => readStored("learned", /** @type {string[]} */ ([]));

/**
 * Each match counts once, so that looking at an old game does not undo a "Forget".
 * @param {Room} room
 */
function wasLearned({ room, match }) {
  return learned().some((noted) => {
    const [notedRoom, notedMatch] = String(noted).split("/");
    return notedRoom === room && Number(notedMatch) >= match;
  });
}

/**
 * Before a rematch, gives the room's hard bots this device's memory in place of their own, which
 * may be older, or may hold what the player has since had them forget.
 * @param {Room} room
 * @param {RoomClient} client
 */
export async function refreshBots({ game, seats, yours }, client) {
  const people = seats.filter(({ kind }) => kind === "person");
  if (people.length !== 1 || yours.length !== 1) return;
  await learning;
  const memory = memoryOf(game, people[0].name ?? "");
  for (const [seat, { level }] of seats.entries()) {
    if (level === "hard") await client.request("memory", { seat, memory }).catch(unlessRefused);
  }
}

/** @param {unknown} error */
function unlessRefused(error) {
  if (!(error instanceof Refused)) reportError(error);
}
