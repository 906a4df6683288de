/** @import { Json } from "../types.js" */
import { ask } from "../link.js";
import { keepKey, mintToken } from "./keys.js";

/**
 * Opens a room whose people are on this device, and goes there.
 * @param {{game: string, seats: Json[], options?: Json, lesson?: string}} wanted
 */
export async function openRoom(wanted) {
  const token = mintToken();
  const { room } = await ask("open", { ...wanted, token });
  keepKey({ room, token, seated: wanted.seats.some(({ kind }) => kind === "person") });
  location.hash = `#/room/${room}`;
}
