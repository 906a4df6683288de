/**
 * How far a player has come in a mission that is not finished. It stays on this device, under
 * `player.ID.run.GAME/NAME`, and is no part of their file.
 */

/** @import { Player } from "../core/players.js" */
/** @import { Json } from "../types.js" */
import { findPlayer } from "../core/players.js";
import { readStored, removeStored, writeStored } from "../core/storage.js";
import { SCORES } from "../learning/history.js";

const VERSION = 1;

export class Run {
  /** @type {string | null} What the tasks are made from. */
  seed = null;
  /** @type {number[]} One for each step that is done. */
  scores = [];
  /** @type {Json} What the present step keeps: an attempt at a task, or the room of a game. */
  notes = {};
  #player;
  #key;

  /**
   * @param {Player} player
   * @param {string} mission
   */
  constructor(player, mission) {
    this.#player = player;
    this.#key = `player.${player.id}.run.${mission}`;
    Object.assign(this, this.#stored());
  }

  /**
   * A mission may have become shorter since the run began.
   * @param {{seed: string, steps: unknown[]}} mission
   */
  fit({ seed, steps }) {
    this.seed = seed;
    this.scores = this.scores.slice(0, steps.length);
  }

  /** @param {Json} notes */
  note(notes) {
    this.notes = notes;
    if (!this.#furtherElsewhere()) this.#store();
  }

  /**
   * If another tab has done this step already, its score stands.
   * @param {number} score
   */
  finishStep(score) {
    const further = this.#furtherElsewhere();
    Object.assign(this, further ?? { scores: [...this.scores, score], notes: {} });
    this.#store();
  }

  forget() {
    if (!this.#isNewer) removeStored(this.#key);
  }

  get #isNewer() {
    return readStored(this.#key, /** @type {Json} */ ({})).version > VERSION;
  }

  #stored() {
    const { version, seed, scores, notes } = readStored(this.#key, /** @type {Json} */ ({}));
    const isWhole = /^\w{1,64}$/.test(seed ?? "") && notes?.constructor === Object;
    const hasScores =
      Array.isArray(scores) && scores.every((score) => Object.values(SCORES).includes(score));
    return version === VERSION && isWhole && hasScores ? { seed, scores, notes } : null;
  }

  #furtherElsewhere() {
    const stored = this.#stored();
    return stored && stored.seed === this.seed && stored.scores.length > this.scores.length
      ? stored
      : null;
  }

  #store() {
    const { seed, scores, notes } = this;
    if (findPlayer(this.#player.id) && !this.#isNewer)
      writeStored(this.#key, { version: VERSION, seed, scores, notes });
  }
}
