/** Which of this device's players has each of its seats. The server knows only names and faces. */

/** @import { Player } from "../core/players.js" */
/** @import { Room } from "../types.js" */
import {
  addPlayer,
  allPlayers,
  currentPlayerIfAny,
  findPlayer,
  isCalled,
  wants,
} from "../core/players.js";
import { roomToken, updateRoomToken } from "./room-tokens.js";

/** @type {(room: Room, seat: number) => string | undefined} It may be a deleted player's. */
export const playerIdAt = ({ room }, seat) => roomToken(room)?.players?.[seat];

/**
 * A seat from before there were players, or from another device, goes by its name.
 * @type {(room: Room, seat: number) => Player | null}
 */
export function playerAt(room, seat) {
  // A pupil is the class's, and has nothing to do with a player of the same name.
  if (!room.yours.includes(seat) || room.table) return null;
  const id = playerIdAt(room, seat);
  if (id) return findPlayer(id);
  const { name, face } = room.seats[seat];
  const elsewhere = room.yours.map((other) => playerIdAt(room, other));
  const named = allPlayers().filter(
    (one) => isCalled(one, name ?? "") && !elsewhere.includes(one.id),
  );
  return named.find((one) => one.face === face) ?? named[0] ?? null;
}

/** @type {(room: Room, seat: number, player: Player) => void} */
export function seatPlayer({ room }, seat, { id }) {
  updateRoomToken(room, { players: { ...roomToken(room)?.players, [seat]: id } });
}

/** @type {(room: Room, seat: number) => Player} Adds the person in that seat to the players. */
export function addPlayerAt(room, seat) {
  const { name, face } = room.seats[seat];
  const player = addPlayer({ name, face: face ?? undefined });
  seatPlayer(room, seat, player);
  return player;
}

/**
 * Stores who was found by name, and forgets the seats that this device no longer has.
 * @param {Room} room
 */
export function noteSeated(room) {
  // A room that this device has left is listed for its finished games, which stay its players'.
  const left = room.yours.length === 0 ? roomToken(room.room)?.players : undefined;
  if (left) return updateRoomToken(room.room, { players: undefined, leftBy: Object.values(left) });
  /** @type {Record<number, string>} */
  const players = {};
  for (const seat of room.yours) {
    const id = playerIdAt(room, seat) ?? playerAt(room, seat)?.id;
    if (id && !Object.values(players).includes(id)) players[seat] = id;
  }
  if (room.yours.length > 0) updateRoomToken(room.room, { players });
}

/**
 * For a seat that is not this device's, the answer is that of whoever is looking at it.
 * @type {(room: Room, seat: number, name: string) => boolean}
 */
export function seatWants(room, seat, name) {
  const own = room.yours.includes(seat) ? seat : room.yours[0];
  return wants(own === undefined ? currentPlayerIfAny() : playerAt(room, own), name);
}
