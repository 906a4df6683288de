/** A puzzle on the page: the rivals' cards above, and the child's choices below. */

/** @import { CreatePuzzle, Marked, PuzzleHost, Task } from "../../../../web/game-types.js" */
/** @import { Shown } from "./scene.js" */
import { h, loadStylesheet } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { playOut } from "./play-out.js";
import { Scene } from "./scene.js";

/** @type {CreatePuzzle} */
export async function createPuzzle(task, host) {
  await loadStylesheet(new URL("./puzzle.css", import.meta.url));
  return new Puzzle(task, host);
}

class Puzzle {
  element = h("div", { class: "hs-puzzle" });
  /** @type {Element[] | null} What the last hint has given away. */
  #advised = null;
  /** @type {string[]} The choices that were tried in vain. */
  #missed = [];
  #task;
  #host;
  #scene;

  /**
   * @param {Task} task
   * @param {PuzzleHost} host
   */
  constructor(task, host) {
    this.#task = task;
    this.#host = host;
    this.#scene = this.#newScene();
    const { seat, seats, choices } = /** @type {Shown} */ (task.shown);
    const rivals = seats.filter((_, other) => other !== seat);
    const waiting = rivals.filter(({ showing }) => showing === null).length;
    const throws = choices[0].verb === "throw";
    const isSettled = waiting === 0 && rivals.every(({ orbit }) => orbit.length === 0);
    const use = seats[seat].orbit.length > 1 ? "share" : "use";
    const ask = throws ? (isSettled ? "wins" : "sure") : use;
    this.prompt = say("hotshots.puzzle.prompt", { ask });
    const helped = throws && seats[seat].orbit.length > 0;
    const hindered = rivals.some(({ orbit }) => orbit.length > 0);
    const orbits = helped && hindered ? "both" : helped ? "own" : hindered ? "rival" : null;
    const tips = [
      say("hotshots.puzzle.later", { waiting }),
      say("hotshots.puzzle.orbits", { orbits }),
    ];
    this.tip = tips.join(" ").trim();
  }

  controls() {
    return this.#scene.controls();
  }

  pointAt() {
    return this.#advised ?? this.controls().filter((one) => !one.matches("[data-hint=not]"));
  }

  /** @param {number} step */
  hint(step) {
    const { text, facts } = this.#task.hints?.[step] ?? {};
    if (facts.cues) this.#scene.addCues(facts.cues);
    this.#scene.lookAt(facts.look ?? []);
    if (facts.action) {
      const button = this.#scene.button(facts.action);
      button.dataset.hint = facts.hint;
      if (facts.hint === "answer") this.#advised = [button];
    }
    return say(text, facts);
  }

  /** @type {(choice: string, marked: Marked) => Promise<void>} */
  explain(choice, { right, why }) {
    if (!right) this.#missed.push(choice);
    this.#scene.close(choice);
    return playOut(this.#scene, why.events, (text) => this.#host.tell(text));
  }

  reset() {
    this.destroy();
    this.#advised = null;
    this.#scene = this.#newScene();
    for (const choice of this.#missed) this.#scene.button(choice).dataset.hint = "not";
  }

  destroy() {
    this.#scene.isStopped = true;
  }

  #newScene() {
    const scene = new Scene(this.#task, this.#host);
    this.element.replaceChildren(scene.element);
    return scene;
  }
}
