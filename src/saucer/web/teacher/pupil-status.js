/** Where a pupil is in the activity, and whether they need the teacher. */

/** @import { ClassState, ClassTable, Pupil } from "./types.js" */
import { say } from "../core/i18n.js";

const WRONG_IN_A_ROW = 3;
/** In seconds. A pupil whom nobody waits for gets longer, as when both hide their pieces. */
const KEEPING_OTHERS_WAITING = 60;
const WORKING_ALONE = 150;

/**
 * @typedef {object} PupilStatus
 * @property {"out" | "away" | "stuck" | "done" | "here"} status "out" is a name that nobody has taken.
 * @property {string} place
 * @property {string} [why] Why they count as stuck.
 * @property {ClassTable} [table]
 */

/** @type {(pupil: Pupil, state: ClassState, now: number) => PupilStatus} */
export function statusOf(pupil, state, now) {
  if (pupil.device === null) return { status: "out", place: "" };
  const { kind } = state.activity;
  const table = state.tables.find(({ table }) => table === pupil.table);
  const isDone =
    kind === "game"
      ? table?.status === "over"
      : kind !== "wait" && pupil.step >= (pupil.steps ?? Number.POSITIVE_INFINITY);
  const where = { table, place: placeOf(pupil, kind, table, isDone) };
  if (!pupil.connected) return { ...where, status: "away" };
  if (isDone) return { ...where, status: "done" };
  const why = kind === "wait" ? "" : whyStuck(pupil, state, table, now);
  return { ...where, status: why ? "stuck" : "here", why };
}

/** @type {(pupil: Pupil, kind: string, table: ClassTable | undefined, isDone: boolean) => string} */
function placeOf({ seat, step, steps, stars }, kind, table, isDone) {
  if (kind === "game" && table && seat !== null) {
    return isDone
      ? say("teacher.place.over", { won: table.winners.includes(seat) })
      : say("teacher.place.round", { round: table.round || null });
  }
  if (kind === "game" || kind === "wait") return "";
  if (isDone) return stars ? say("teacher.place.stars", { stars }) : "";
  return say("teacher.place.step", { at: step + 1, steps });
}

/** @type {(pupil: Pupil, state: ClassState, table: ClassTable | undefined, now: number) => string} */
function whyStuck({ wrong_in_a_row: count, seat, active }, { paused, activity }, table, now) {
  if (count >= WRONG_IN_A_ROW) return say("teacher.stuck.wrong", { count });
  const hasTurn = table ? table.to_act.some((one) => one === seat) : activity.kind !== "game";
  if (paused || !hasTurn) return "";
  const othersWait =
    table?.pupils.some((other, place) => other !== null && !table.to_act.includes(place)) ?? false;
  const seconds = now - Math.max(active, table?.updated ?? 0);
  if (seconds < (othersWait ? KEEPING_OTHERS_WAITING : WORKING_ALONE)) return "";
  return say("teacher.stuck.slow", { othersWait, minutes: Math.floor(seconds / 60) });
}
