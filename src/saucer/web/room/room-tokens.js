/** The secret token, one for each room, with which this browser holds its seats. */

import { readStored, writeStored } from "../core/storage.js";

const MOST_KEPT = 500;

/**
 * @typedef {object} RoomToken
 * @property {string} room
 * @property {string} token
 * @property {boolean} seated Whether the home page lists the room while it is unfinished.
 * @property {boolean} [over]
 * @property {boolean} [played] Whether the home page looks for finished games there, seated or not.
 * @property {number} [cleared] The home page leaves out the matches up to this one,
 * @property {number[]} [hidden] and these.
 * @property {Record<number, string>} [players] The id of the player in each of this device's seats.
 * @property {string[]} [leftBy] Those ids, once this device has no seat there.
 * @property {number[]} [shared] The seats that shared this screen, until one is alone with it.
 */

/** @returns {RoomToken[]} Last used first. */
export const roomTokens = () =>
  readStored("rooms", /** @type {RoomToken[]} */ ([])).filter((entry) => entry?.token);

/** @param {string} room */
export const roomToken = (room) => roomTokens().find((kept) => kept.room === room);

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
  const entry = roomToken(room) ?? spare ?? { room, token: newToken(), seated: false };
  saveRoomToken(entry);
  history.replaceState({ ...history.state, ...entry }, "", `#/room/${room}`);
  return entry.token;
}

/**
 * @param {RoomToken} entry
 * @returns {boolean} Whether it will outlast the page.
 */
export function saveRoomToken(entry) {
  const others = roomTokens().filter(({ room }) => room !== entry.room);
  const saved = { ...roomToken(entry.room), ...entry };
  return writeStored("rooms", [saved, ...others].slice(0, MOST_KEPT));
}

/**
 * No token is ever deleted here. Its link still leads back to the seat, and a room may be missing
 * only because the server is using another database.
 * @param {string} room
 * @param {Partial<RoomToken>} changes
 */
export function updateRoomToken(room, changes) {
  const entries = roomTokens();
  const entry = entries.find((kept) => kept.room === room) ?? {};
  const before = JSON.stringify(entry);
  if (JSON.stringify(Object.assign(entry, changes)) !== before) writeStored("rooms", entries);
}

/** Those of the rooms that the home page asks about. */
export const listedRoomTokens = () => roomTokens().filter(({ seated, played }) => seated || played);

/** @param {string} room */
export const hideFromHome = (room) => updateRoomToken(room, { seated: false, played: false });
