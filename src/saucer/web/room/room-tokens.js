/** The secret token, one for each room, with which this browser holds its seats. */

import { readStored, writeStored } from "../core/storage.js";

const MOST_KEPT = 500;

/** @typedef {{room: string, token: string, seated: boolean, over?: boolean}} RoomToken */

/** @returns {RoomToken[]} Last used first. */
const roomTokens = () =>
  readStored("rooms", /** @type {RoomToken[]} */ ([])).filter((entry) => entry?.token);

/** `crypto.randomUUID` is missing on plain http. */
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The token is kept before it is used, so that every tab shares it. The tab's history holds a
 * copy, which outlasts a reload in a browser that refuses storage.
 * @param {string} room
 */
export function tokenFor(room) {
  const spare = history.state?.room === room ? history.state : null;
  /** @type {RoomToken} */
  const entry = roomTokens().find((kept) => kept.room === room) ??
    spare ?? { room, token: newToken(), seated: false };
  saveRoomToken(entry);
  history.replaceState(entry, "", `#/room/${room}`);
  return entry.token;
}

/**
 * @param {RoomToken} entry
 * @returns {boolean} Whether it will outlast the page.
 */
export function saveRoomToken(entry) {
  const others = roomTokens().filter(({ room }) => room !== entry.room);
  return writeStored("rooms", [entry, ...others].slice(0, MOST_KEPT));
}

export const seatedRoomTokens = () => roomTokens().filter((entry) => entry.seated);

/**
 * Marks all other rooms as over. No token is deleted: a room may be missing only because the server
 * is using another database.
 * @param {string[]} rooms
 */
export function noteUnfinished(rooms) {
  writeStored(
    "rooms",
    roomTokens().map((entry) => ({ ...entry, over: !rooms.includes(entry.room) })),
  );
}

/**
 * Takes a room off the home page. The token stays, so its link still leads back to the seat.
 * @param {string} room
 */
export function hideFromHome(room) {
  const entry = roomTokens().find((kept) => kept.room === room);
  if (entry) saveRoomToken({ ...entry, seated: false });
}
