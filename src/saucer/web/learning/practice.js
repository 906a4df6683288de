/**
 * Tasks without end, in rounds of five. The player's "puzzles" section keeps the open task of each
 * choice (a skill, or "mix"), so that a reload finds the same one.
 */

/** @import { Player } from "../core/players.js" */
/** @import { Task } from "../game-types.js" */
/** @import { Json } from "../types.js" */
/** @import { Attempt } from "./task.js" */
import { readProgress, updateProgress } from "../core/players.js";
import { Refused } from "../core/refused.js";
import { callApi } from "../net/api.js";
import { isObject } from "../players/merge.js";
import { historyOf, SKILLS } from "./history.js";

export const ROUND = 5;
/** The first levels have few questions, so the same one may be drawn again. */
const DRAWS = 3;

/** @type {(a: unknown, b: unknown) => boolean} */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export class Practice {
  /** @type {Json | null} */
  #lastShown = null;
  #player;
  #choice;

  /**
   * @param {Player} player
   * @param {string} choice
   */
  constructor(player, choice) {
    this.#player = player;
    this.#choice = choice;
    this.skills = SKILLS.includes(choice) ? [choice] : SKILLS;
    const { solved } = this.#kept;
    /** How many of this round are solved. */
    this.solved = Number.isInteger(solved) && solved > 0 ? solved % ROUND : 0;
  }

  /**
   * The open task, or else a new one. Rejects with `Refused`.
   * @returns {Promise<{task: Task, attempt: Partial<Attempt>}>}
   */
  async next() {
    this.solved %= ROUND;
    const { id, attempt } = this.#kept;
    const open = isObject(id) ? await callApi("task", { id }).catch(unlessUnknown) : null;
    const task = open ?? (await this.#draw());
    this.#lastShown = task.shown;
    if (!open) this.#keep({ id: task.id });
    return { task, attempt: open && isObject(attempt) ? attempt : {} };
  }

  /** @type {(task: Task, attempt: Attempt) => void} */
  note({ id }, attempt) {
    if (attempt.solved) this.solved++;
    // Another tab may have gone on to the next task.
    if (isSame(this.#kept.id, id)) this.#keep(attempt.solved ? {} : { id, attempt });
  }

  /** @returns {Promise<Task>} */
  async #draw() {
    const request = { history: historyOf(this.#player), skills: this.skills };
    for (let draws = 1; ; draws++) {
      const task = await callApi("task", request);
      if (draws === DRAWS || !isSame(task.shown, this.#lastShown)) return task;
    }
  }

  /** @returns {Json} */
  get #kept() {
    return readProgress(this.#player, "puzzles")[this.#choice] ?? {};
  }

  /** With the time as its `count`, a merge keeps the newer of two whole. @param {Json} open */
  #keep(open) {
    const kept = { count: Date.now(), solved: this.solved, ...open };
    updateProgress(this.#player, "puzzles", (all) => ({ ...all, [this.#choice]: kept }));
  }
}

/** A stored task may be damaged, or from another release. @param {unknown} error */
function unlessUnknown(error) {
  if (error instanceof Refused && ["bad-message", "bad-option"].includes(error.code)) return null;
  throw error;
}
