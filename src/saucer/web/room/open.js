/** @import { Player } from "../core/players.js" */
/** @import { Json } from "../types.js" */
import { currentPlayer, makeCurrent, nameOf } from "../core/players.js";
import { callApi } from "../net/api.js";
import { newToken, saveRoomToken } from "./room-tokens.js";

/**
 * Opens a room whose people are on this device, and goes there.
 * @param {{game: string, seats: Json[], options?: Json, lesson?: string}} wanted
 * @param {() => (Player | null)[]} seated The player in each seat. It is asked once the room exists.
 */
export async function openRoom(wanted, seated) {
  const token = newToken();
  const { room } = await callApi("open", { ...wanted, token });
  const ids = seated().flatMap((player, seat) => (player ? [[seat, player.id]] : []));
  saveRoomToken({ room, token, seated: ids.length > 0, players: Object.fromEntries(ids) });
  location.hash = `#/room/${room}`;
}

/** @type {(game: string, lesson: string, player?: Player) => Promise<void>} */
export function openLesson(game, lesson, player = currentPlayer()) {
  const seats = [{ kind: "person", name: nameOf(player), face: player.face }];
  makeCurrent(player);
  return openRoom({ game, lesson, seats }, () => [player]);
}
