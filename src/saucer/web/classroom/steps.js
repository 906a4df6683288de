/** Takes a device's pupils through practice, a mission or the check. The server marks each step. */

/** @import { Device, Pupil } from "./device.js" */
/** @import { Json } from "../types.js" */
import { fill, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { rememberInTab } from "../core/storage.js";
import { runTask } from "../learning/task.js";
import { loadPictures } from "../missions/pictures.js";
import { nextButton, playButton, showScene } from "../missions/slide.js";
import { COMMON_SOUNDS } from "../sound/common.js";
import { playSound } from "../sound/player.js";
import { isolated } from "../widgets/players.js";
import { faceOf, pupilLabel } from "./pupils.js";
import { showHandOver } from "./waiting.js";

/** In practice, two at a device swap after this many questions. */
const TURN = 3;

/**
 * @typedef {object} Stage What the page lends.
 * @property {HTMLElement} main
 * @property {HTMLElement} tools Its part of the top bar.
 * @property {(room: string) => Promise<void>} play Shows a table until its game is done with.
 * @property {(layout: "task" | "centred") => void} layOut
 */

export class Steps {
  #closed = false;
  #closeTask = () => {};
  #stage;
  #device;
  #activity;

  /**
   * @param {Stage} stage
   * @param {Device} device
   */
  constructor(stage, device) {
    this.#stage = stage;
    this.#device = device;
    this.#activity = device.state.activity;
  }

  /** Resolves when every pupil here is done, and never after `destroy`. */
  async run() {
    let before = -1;
    for (let pupil = this.#next(); pupil; pupil = this.#next()) {
      if (pupil.pupil !== before && this.#device.state.pupils.length > 1) {
        this.#stage.layOut("centred");
        const title = say("classroom.your-turn", { name: isolated(pupil.name) });
        await this.#unlessClosed(showHandOver(this.#stage.main, title, [pupil]));
      }
      before = pupil.pupil;
      await this.#unlessClosed(this.#step(pupil));
    }
  }

  destroy() {
    this.#closed = true;
    this.#closeTask();
  }

  /** One pupil does a whole mission or check before the other begins. */
  #next() {
    const due = this.#device.state.pupils.filter(
      ({ step, steps }) => steps === null || step < steps,
    );
    if (this.#activity.kind !== "practice") return due.find(({ step }) => step > 0) ?? due.at(0);
    return due.sort((a, b) => Math.floor(a.step / TURN) - Math.floor(b.step / TURN)).at(0);
  }

  /** @param {Pupil} pupil */
  async #step(pupil) {
    const at = { pupil: pupil.pupil, activity: this.#activity.number, step: pupil.step };
    const posed = await this.#unlessClosed(this.#device.request("pose", at));
    this.#stage.layOut("task");
    this.#showPlace(pupil);
    if (posed.kind === "task") return this.#ask(posed.task, at);
    await this.#unlessClosed(this.#tell(posed, pupil));
    if (posed.kind === "game") {
      const room = () => this.#device.state.pupils.find((one) => one.pupil === pupil.pupil)?.room;
      await this.#unlessClosed(this.#device.until(room));
      await this.#unlessClosed(this.#stage.play(String(room())));
    }
    await this.#device.request("advance", at);
  }

  /** @type {(task: any, at: Json) => Promise<void>} */
  async #ask(task, at) {
    const place = JSON.stringify(at);
    let hints = history.state?.place === place ? Number(history.state.hints) : 0;
    const send = (/** @type {string} */ choice) =>
      this.#device.request("answer", { ...at, choice, helped: hints > 0 });
    const isCheck = this.#activity.kind === "check";
    const { done, destroy } = runTask(this.#stage.main, task, {
      ...(isCheck ? { handIn: send } : { mark: async (choice) => (await send(choice)).marked }),
      attempt: { hints },
      onAttempt(attempt) {
        hints = attempt.hints;
        rememberInTab({ place, hints });
      },
    });
    this.#closeTask = destroy;
    await done;
    destroy();
    if (isCheck) playSound(COMMON_SOUNDS.pop);
  }

  /** @type {(posed: Json, pupil: Pupil) => Promise<void>} A mission's line, with its pictures. */
  async #tell({ kind, line, pictures }, pupil) {
    const [game] = this.#activity.mission.split("/");
    const draw = await this.#unlessClosed(loadPictures(game, { face: faceOf(pupil) }));
    const words = say(`${game}.mission.line`, { line });
    await new Promise((goOn) => {
      const action = (kind === "game" ? playButton : nextButton)(() => goOn(null));
      showScene(this.#stage.main, { line: words, pictures, draw, action });
    });
  }

  /** @param {Pupil} pupil */
  #showPlace(pupil) {
    const { step, steps } = pupil;
    const isCounted = this.#activity.kind !== "practice";
    fill(
      this.#stage.tools,
      pupilLabel(pupil),
      isCounted &&
        h("span", { class: "pupil-place" }, say("classroom.place", { at: step + 1, steps })),
    );
  }

  /**
   * Once this is destroyed, what it was waiting for leads to nothing more, not even an error.
   * @type {<T>(work: Promise<T>) => Promise<T>}
   */
  #unlessClosed(work) {
    return new Promise((resolve, reject) => {
      work.then(
        (value) => this.#closed || resolve(value),
        (error) => this.#closed || reject(error),
      );
    });
  }
}
