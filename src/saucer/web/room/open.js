/** @import { Json } from "../types.js" */
import { callApi } from "../net/api.js";
import { newToken, saveRoomToken } from "./room-tokens.js";

/**
 * Opens a room whose people are on this device, and goes there.
 * @param {{game: string, seats: Json[], options?: Json, lesson?: string}} wanted
 */
export async function openRoom(wanted) {
  const token = newToken();
  const { room } = await callApi("open", { ...wanted, token });
  saveRoomToken({ room, token, seated: wanted.seats.some(({ kind }) => kind === "person") });
  location.hash = `#/room/${room}`;
}
