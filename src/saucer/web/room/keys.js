/** The tokens that make this browser's seats its own: one a room. */

import { recall, remember } from "../core/storage.js";

const MOST_KEPT = 500;

/** @typedef {{room: string, token: string, seated: boolean, over?: boolean}} Key */

/** @returns {Key[]} Last used first. */
const keys = () => recall("rooms", /** @type {Key[]} */ ([])).filter((key) => key?.token);

/** `crypto.randomUUID` is missing on plain http. */
export function mintToken() {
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
  /** @type {Key} */
  const key = keys().find((kept) => kept.room === room) ??
    spare ?? { room, token: mintToken(), seated: false };
  keepKey(key);
  history.replaceState(key, "", `#/room/${room}`);
  return key.token;
}

/**
 * @param {Key} key
 * @returns {boolean} Whether the browser will remember it.
 */
export function keepKey(key) {
  const others = keys().filter(({ room }) => room !== key.room);
  return remember("rooms", [key, ...others].slice(0, MOST_KEPT));
}

export const seatedKeys = () => keys().filter((key) => key.seated);

/**
 * A room that the desk did not list keeps its key: the host may only have opened another database.
 * @param {string[]} rooms
 */
export function noteUnfinished(rooms) {
  remember(
    "rooms",
    keys().map((key) => ({ ...key, over: !rooms.includes(key.room) })),
  );
}

/**
 * Takes a room off the home page. The token stays, so its link still leads back to the seat.
 * @param {string} room
 */
export function putAway(room) {
  const key = keys().find((kept) => kept.room === room);
  if (key) keepKey({ ...key, seated: false });
}
