/** What a hard bot has learned about each player. It is kept here, and handed to each match. */

/** @import { Player } from "../core/players.js" */
/** @import { RoomClient } from "../net/room-client.js" */
/** @import { Json, Room } from "../types.js" */
import { readProgress, updateProgress } from "../core/players.js";
import { Refused } from "../core/refused.js";
import { readStored, writeStored } from "../core/storage.js";
import { callApi } from "../net/api.js";
import { addPlayerAt, playerAt, playerIdAt } from "./seated.js";

const ROOMS_NOTED = 500;

/** Matches are learned one after another, since each adds to what the last one stored. */
let learning = Promise.resolve();

/** @type {(player: Player) => Record<string, {count: number, memory: Json} | undefined>} By game. */
const memoriesOf = (player) => readProgress(player, "memories");

/** @type {(game: string, player: Player | null) => Json | undefined} */
export const memoryOf = (game, player) => (player ? memoriesOf(player)[game]?.memory : undefined);

/** @param {Player} player */
export const gamesRemembered = (player) =>
  Object.values(memoriesOf(player)).reduce((sum, kept) => sum + (Number(kept?.count) || 0), 0);

/** @param {Player} player */
export const forget = (player) => updateProgress(player, "memories", () => ({}));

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
  const [own] = yours;
  if (seat < 0 || yours.length !== 1 || !players[own].seated || wasLearned(finished)) return;
  const before = memoryOf(game, playerAt(finished, own));
  const { memory } = await callApi("learn", { room, match, seat, memory: before });
  // Meanwhile another tab may have learned something, or the player may have pressed Forget.
  if (wasLearned(finished)) return;
  const known = playerAt(finished, own);
  if (JSON.stringify(memoryOf(game, known)) !== JSON.stringify(before)) return learn(finished);
  const wasDeleted = !known && playerIdAt(finished, own);
  if (memory && !wasDeleted) {
    updateProgress(known ?? addPlayerAt(finished, own), "memories", (kept) => ({
      ...kept,
      [game]: { count: (Number(kept[game]?.count) || 0) + 1, memory },
    }));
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
export async function refreshBots(room, client) {
  const { game, seats, yours } = room;
  const people = seats.filter(({ kind }) => kind === "person");
  if (people.length !== 1 || yours.length !== 1) return;
  await learning;
  const memory = memoryOf(game, playerAt(room, yours[0]));
  for (const [seat, { level }] of seats.entries()) {
    if (level === "hard") await client.request("memory", { seat, memory }).catch(unlessRefused);
  }
}

/** @param {unknown} error */
function unlessRefused(error) {
  if (!(error instanceof Refused)) reportError(error);
}
