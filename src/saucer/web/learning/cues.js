/** Which cues for odd and even a player still needs at a game's table: their "cues" section. */

/** @import { Player } from "../core/players.js" */
import { readProgress, updateProgress, wants } from "../core/players.js";

/** The switch with which a grown-up keeps the cues. */
export const KEEP_CUES = "keepCues";

/** @type {(player: Player, cues: string[]) => void} */
export function storeCues(player, cues) {
  if (JSON.stringify(readProgress(player, "cues").needed?.cues) === JSON.stringify(cues)) return;
  // With the time as its `count`, a merge keeps the newer of two.
  updateProgress(player, "cues", (kept) => ({ ...kept, needed: { count: Date.now(), cues } }));
}

/** @type {(player: Player, cue: string) => boolean} */
export function hasOutgrown(player, cue) {
  const needed = readProgress(player, "cues").needed?.cues;
  return Array.isArray(needed) && !needed.includes(cue);
}

/**
 * Whether these players all do without a cue. If that is new to one of them, `explain` runs first.
 * @type {(players: (Player | null)[], cue: string, explain: () => Promise<void>) => Promise<boolean>}
 */
export async function fadeCue(players, cue, explain) {
  const ready = players.flatMap((one) =>
    one && hasOutgrown(one, cue) && !wants(one, KEEP_CUES) ? [one] : [],
  );
  if (ready.length === 0 || ready.length < players.length) return false;
  const untold = ready.filter((one) => !readProgress(one, "cues").told?.[cue]);
  if (untold.length > 0) await explain();
  for (const one of untold)
    updateProgress(one, "cues", (kept) => ({ ...kept, told: { ...kept.told, [cue]: true } }));
  return true;
}
