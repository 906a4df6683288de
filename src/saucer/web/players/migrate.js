/** Makes players of the names and the robot's memories that release 1 stored. */

/** @import { Json } from "../types.js" */
import { addPlayer, allPlayers, comparable, updateProgress } from "../core/players.js";
import { hasUnsaved, readStored, removeStored } from "../core/storage.js";
import { isObject, merged } from "./merge.js";
import { cleanName } from "./names.js";

/** It can be run twice, or in two tabs at once. The old keys stay until the new ones are stored. */
export function migrateNames() {
  /** @type {(key: string) => any[]} */
  const list = (key) => readStored(key, []);
  for (const name of list("names")) playerCalled(name);
  for (const { name, game, games, memory } of list("memories").filter(isObject)) {
    const player = playerCalled(name);
    const old = { [game]: { count: games, memory } };
    if (player) updateProgress(player, "memories", (kept) => merged(kept, old));
  }
  if (hasUnsaved("player.")) return;
  removeStored("names");
  removeStored("memories");
}

/** @param {unknown} stored */
function playerCalled(stored) {
  const name = typeof stored === "string" && cleanName(stored);
  if (!name) return null;
  const known = allPlayers().find((player) => comparable(player.name ?? "") === comparable(name));
  return known ?? addPlayer({ id: idFor(name), name });
}

/**
 * The same in every tab, and different on another device, where the name may be another child's.
 * @param {string} name
 */
function idFor(name) {
  const rooms = readStored("rooms", /** @type {Json[]} */ ([])).map((kept) => String(kept?.room));
  let hash = 0xcbf29ce484222325n; // FNV-1a
  for (const byte of new TextEncoder().encode(`${rooms.sort()[0]} ${comparable(name)}`))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}
