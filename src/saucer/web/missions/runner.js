/** Takes a child through the steps of one mission. It knows nothing of the map, or of stars. */

/** @import { Player } from "../core/players.js" */
/** @import { Task } from "../game-types.js" */
/** @import { Draw } from "./pictures.js" */
/** @import { Run } from "./run.js" */
import { button } from "../core/controls.js";
import { say } from "../core/i18n.js";
import { nameOf } from "../core/players.js";
import { Refused } from "../core/refused.js";
import { replacePage } from "../core/storage.js";
import { runTask } from "../learning/task.js";
import { callApi } from "../net/api.js";
import { newToken, roomToken, saveRoomToken } from "../room/room-tokens.js";
import { nextButton, playButton, showScene } from "./slide.js";

/** @typedef {{kind: "show" | "game", line: string, pictures: string[]}} Told */
/** @typedef {Told | {kind: "task", task: Task}} Step */

/**
 * @typedef {object} Mission What the API's `mission` gives.
 * @property {string} id
 * @property {string} game
 * @property {string} name
 * @property {string} seed
 * @property {string} planet
 * @property {Step[]} steps
 */

/**
 * @typedef {object} RunnerOptions
 * @property {Player} player
 * @property {Run} run Keeps the place.
 * @property {Draw} draw
 * @property {(done: number) => void} [onStep] Called as each step begins, and after the last.
 */

export class MissionRunner {
  #closed = false;
  #closeTask = () => {};
  #into;
  #mission;
  #options;

  /**
   * @param {HTMLElement} into
   * @param {Mission} mission
   * @param {RunnerOptions} options
   */
  constructor(into, mission, options) {
    this.#into = into;
    this.#mission = mission;
    this.#options = options;
  }

  /**
   * Resolves with a score for each step, or with null after `destroy`. A game is played on its
   * room's page, so it takes a new runner to go on from there.
   */
  async play() {
    const { run, onStep } = this.#options;
    const { steps } = this.#mission;
    while (run.scores.length < steps.length) {
      onStep?.(run.scores.length);
      const score = await this.#step(steps[run.scores.length]);
      if (this.#closed) return null;
      run.finishStep(score);
    }
    onStep?.(steps.length);
    return run.scores;
  }

  destroy() {
    this.#closed = true;
    this.#closeTask();
  }

  /** @type {(step: Step) => Promise<number>} */
  #step(step) {
    if (step.kind === "task") return this.#ask(step.task);
    if (step.kind === "game") return this.#game(step);
    return new Promise((resolve) => {
      const goOn = nextButton(() => resolve(0));
      this.#show(this.#lineOf(step), step.pictures, goOn);
    });
  }

  /** @param {Task} task */
  async #ask(task) {
    const { player, run } = this.#options;
    const { done, destroy } = runTask(this.#into, task, {
      player,
      attempt: run.notes.attempt,
      onAttempt: (attempt) => run.note({ attempt }),
    });
    this.#closeTask = destroy;
    const { score } = await done;
    destroy();
    return score;
  }

  /** @type {(step: Told) => Promise<number>} */
  async #game(step) {
    const { room, again } = this.#options.run.notes;
    const result = roomToken(room) ? await this.#resultOf(room, again === true) : null;
    if (result?.won || this.#closed) return result?.score ?? 0;
    return new Promise((resolve) => {
      if (result && result.score !== null) {
        const retry = playButton(() => this.#openRoom(true), say("missions.game.again"), "again");
        const goOn = button(say("missions.game.go-on"), () => resolve(result.score), {
          icon: "next",
          kind: "quiet",
        });
        const line = `${say("missions.game.lost")} ${this.#lineOf(step)}`;
        this.#show(line, step.pictures, retry, goOn);
      } else {
        const start = result
          ? playButton(() => goToRoom(room), say("missions.game.resume"))
          : playButton(() => this.#openRoom(again === true));
        this.#show(this.#lineOf(step), step.pictures, start);
      }
    });
  }

  /**
   * Null if the room is gone, as it is when the server has another database.
   * @type {(room: string, again: boolean) => Promise<{score: number, won: boolean} | null>}
   */
  async #resultOf(room, again) {
    try {
      return await callApi("mission-game", { ...this.#place, room, again });
    } catch (error) {
      if (error instanceof Refused && error.code === "no-such-room") return null;
      throw error;
    }
  }

  /** @param {boolean} again */
  async #openRoom(again) {
    const [{ player, run }, { game }, token] = [this.#options, this.#mission, newToken()];
    const seats = [{ kind: "person", name: nameOf(player), face: player.face }];
    const { room } = await callApi("open", { game, ...this.#place, seats, token });
    if (this.#closed) return;
    saveRoomToken({ room, token, seated: false, players: { 0: player.id } });
    run.note({ room, again });
    goToRoom(room);
  }

  get #place() {
    return { mission: this.#mission.id, step: this.#options.run.scores.length };
  }

  /** @param {Told} step */
  #lineOf({ line }) {
    const { game } = this.#mission;
    return say(`${game}.mission.line`, { line });
  }

  /** @type {(line: string, pictures: string[], action: HTMLElement, other?: HTMLElement) => void} */
  #show(line, pictures, action, other) {
    showScene(this.#into, { line, pictures, draw: this.#options.draw, action, other });
  }
}

/**
 * The room takes the mission's place in the history, so that Back leaves them both.
 * @param {string} room
 */
const goToRoom = (room) => replacePage(`#/room/${room}`);
