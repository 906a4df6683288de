/** Asks one task, a plain question or a game's puzzle, until the child has it right. */

/** @import { Player } from "../core/players.js" */
/** @import { Marked, PuzzleHost, PuzzleView, Task } from "../game-types.js" */
import { guide, icon } from "../art/icons.js";
import { announce, ask, isReadAloud, timeToListen, whenSpoken } from "../core/announce.js";
import { button } from "../core/controls.js";
import { art, fill, h, loadStylesheet, topDialog } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { isEcho } from "../core/input.js";
import { pause, playStep, skip } from "../core/motion.js";
import { onResume } from "../core/on-resume.js";
import { nameOf } from "../core/players.js";
import { Refused } from "../core/refused.js";
import { loadPuzzle } from "../games.js";
import { callApi } from "../net/api.js";
import { right, wrong } from "../sound/common.js";
import { playSound } from "../sound/player.js";
import { cheer } from "./art.js";
import { addAnswer, SCORES } from "./history.js";
import { createQuestion } from "./questions.js";
import { hintSound } from "./sounds.js";

const PRAISES = 5;
/** After this many wrong tries, each new try comes with the next hint. */
const MISSES_BEFORE_HINT = 2;
/** How long a caption is left to be read. */
const [READING_MS, READING_MS_A_LETTER] = [700, 45];

/**
 * @typedef {object} Attempt How far the child has come with a task.
 * @property {number} hints How many they have seen.
 * @property {number | null} score Of the first try; null before it.
 * @property {boolean} solved
 */

/**
 * @typedef {object} TaskOptions
 * @property {Player | null} [player] The first try is added to their skills.
 * @property {(choice: string) => Promise<Marked>} [mark] In place of the API's `mark`.
 * @property {(choice: string) => Promise<unknown>} [handIn] For a test, in place of marking: there
 *   are no hints, and the task is done once the first choice has been handed in.
 * @property {Partial<Attempt>} [attempt] To go on from, after a reload. Its values are checked.
 * @property {(attempt: Attempt) => void} [onAttempt] Called after each hint and each try.
 */

/** Counts the times that something was asked, so that the input layer sees new controls. */
let askings = 0;

/**
 * Replaces what `into` holds. The task is as high as `--task-height`, by default all the screen
 * below the bar. `done` resolves when the child goes on, and never after `destroy`.
 * @param {HTMLElement} into
 * @param {Task} task
 * @param {TaskOptions} [options]
 * @returns {{done: Promise<{score: number}>, destroy: () => void}}
 */
export function runTask(into, task, options = {}) {
  const runner = new TaskRunner(task, options);
  return { done: runner.run(into), destroy: () => runner.destroy() };
}

class TaskRunner {
  #title = h("h2", { class: "task-prompt" });
  #caption = h("p", { class: "task-caption" });
  #guide = h("div", { class: "task-guide" }, art(guide()), art(cheer()));
  #stage = h("div", { class: "task-stage" });
  #actions = h("div", { class: "task-actions" });
  #element = h(
    "section",
    { class: "task", tabindex: -1 },
    this.#guide,
    h("div", { class: "bubble task-bubble", "data-speak": true }, this.#title, this.#caption),
    this.#stage,
    this.#actions,
  );
  /** @type {"loading" | "asking" | "marking" | "wrong" | "right" | "closed"} */
  #state = "loading";
  /** @type {(result: {score: number}) => void} */
  #finish = () => {};
  #stopWaiting = () => {};
  /** @type {PuzzleView | undefined} */
  #view;
  /** @type {string[]} The wrong tries, in order. */
  #misses = [];
  #task;
  #options;
  /** @type {Attempt} */
  #attempt;

  /**
   * @param {Task} task
   * @param {TaskOptions} options
   */
  constructor(task, options) {
    const { hints, score } = options.attempt ?? {};
    this.#task = task;
    this.#options = options;
    this.#attempt = {
      hints: Number.isInteger(hints) ? Math.max(0, Number(hints)) : 0,
      score: Object.values(SCORES).find((one) => one === score) ?? null,
      solved: false,
    };
    this.#element.addEventListener("pointerdown", (press) => {
      // A tap on the words asks to hear them again.
      const onWords = press.target instanceof Element && press.target.closest("[data-speak]");
      if (this.#state === "wrong" && !isEcho(press) && !(onWords && isReadAloud())) skip();
    });
  }

  /**
   * @param {HTMLElement} into
   * @returns {Promise<{score: number}>}
   */
  async run(into) {
    const view = await this.#createView().catch((error) => void console.error(error));
    return new Promise((resolve) => {
      if (this.#state === "closed") return view?.destroy();
      this.#finish = resolve;
      this.#view = view;
      fill(this.#stage, view?.element);
      fill(into, this.#element);
      if (view) this.#ask(view);
      // A browser does not fetch a module again that has failed to load.
      else this.#offerRetry(say("app.broken"), () => location.reload());
    });
  }

  destroy() {
    if (this.#state === "closed") return;
    if (this.#state === "wrong" || this.#state === "right") skip();
    this.#state = "closed";
    this.#stopWaiting();
    this.#view?.destroy();
  }

  async #createView() {
    const { game } = this.#task;
    const { player } = this.#options;
    /** @type {PuzzleHost} */
    const host = {
      player: player ? { name: nameOf(player), face: player.face } : null,
      choose: (choice) => this.#choose(choice),
      tell: (text) => this.#tell(text),
    };
    const [create] = await Promise.all([
      game ? loadPuzzle(game) : createQuestion,
      loadStylesheet(new URL("./task.css", import.meta.url)),
    ]);
    return create(this.#task, host);
  }

  /** @param {PuzzleView} view */
  #ask(view) {
    this.#enter("asking", view.prompt);
    this.#element.dataset.meaning = String(++askings);
    const steps = this.#options.handIn ? 0 : (view.hintCount ?? this.#task.hints?.length ?? 0);
    if (this.#misses.length >= MISSES_BEFORE_HINT) {
      this.#note({ hints: Math.min(this.#attempt.hints + 1, steps) });
    }
    const seen = Math.min(this.#attempt.hints, steps);
    const hints = Array.from({ length: seen }, (_, step) => view.hint(step));
    this.#caption.textContent = hints.at(-1) ?? view.tip ?? "";
    fill(this.#actions, steps > 0 && this.#hintButton(view, steps));
    this.#focus(this.#element);
    ask(`${view.prompt} ${this.#caption.textContent}`.trim(), { point: targetsOf(view) });
  }

  /**
   * When the steps are used up, it gives the last one again.
   * @type {(view: PuzzleView, steps: number) => HTMLElement}
   */
  #hintButton(view, steps) {
    const pips = Array.from({ length: steps }, () => h("i"));
    const drawPips = () => {
      for (const [step, pip] of pips.entries())
        pip.classList.toggle("used", step < this.#attempt.hints);
    };
    const give = () => {
      if (this.#state !== "asking") return;
      this.#note({ hints: Math.min(this.#attempt.hints + 1, steps) });
      const text = view.hint(this.#attempt.hints - 1);
      this.#caption.textContent = text;
      drawPips();
      playSound(hintSound);
      ask(text, { point: targetsOf(view), again: `${view.prompt} ${text}` });
    };
    drawPips();
    const label = h("span", say("learning.task.hint"), h("span", { class: "task-pips" }, pips));
    return button(label, give, { icon: "hint", kind: "task-hint" });
  }

  /**
   * A child who is told to try again may tap another choice at once, in place of the button.
   * @param {string} choice
   */
  #choose(choice) {
    const mayRetry = this.#actions.querySelector(".task-again") && !this.#misses.includes(choice);
    if (this.#state === "wrong" && mayRetry) {
      this.#view?.reset();
      this.#offer(null);
    } else if (this.#state !== "asking") return;
    this.#mark(choice);
  }

  /** @param {string} choice */
  async #mark(choice) {
    const { id } = this.#task;
    const { handIn, mark = () => callApi("mark", { id, choice }) } = this.#options;
    this.#enter("marking", this.#view?.prompt ?? "");
    this.#stopWaiting();
    let marked;
    try {
      if (handIn) return await handIn(choice).then(() => this.#finish({ score: SCORES.wrong }));
      marked = await mark(choice);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (this.#state !== "marking") return;
      const again = () => this.#mark(choice);
      this.#stopWaiting();
      this.#stopWaiting = onResume(again);
      return this.#offerRetry(`${error.message} ${say("learning.task.kept")}`, again);
    }
    this.#stopWaiting();
    // An answer that arrives after the child has left still counts.
    this.#count(marked.right);
    if (this.#state === "marking" && this.#view) await this.#explain(this.#view, choice, marked);
  }

  /** @param {boolean} isRight */
  #count(isRight) {
    const { hints, score: first } = this.#attempt;
    const earned = hints > 0 ? SCORES.helped : SCORES.right;
    const score = first ?? (isRight ? earned : SCORES.wrong);
    if (this.#attempt.solved) return;
    if (first === null && this.#options.player) addAnswer(this.#options.player, this.#task, score);
    this.#note({ score, solved: isRight });
  }

  /** @type {(view: PuzzleView, choice: string, marked: Marked) => Promise<void>} */
  async #explain(view, choice, marked) {
    const praise = { nth: Math.floor(Math.random() * PRAISES) };
    const verdict = marked.right ? say("learning.task.right", praise) : say("learning.task.wrong");
    const action = marked.right ? this.#nextButton() : this.#againButton(view);
    const asking = askings;
    if (!marked.right) this.#misses.push(choice);
    this.#enter(marked.right ? "right" : "wrong", verdict);
    this.#caption.textContent = "";
    playSound(marked.right ? right : wrong);
    ask(verdict);
    // A child who was right need not wait for the explanation.
    this.#offer(marked.right ? action : null);
    await playStep(() => view.explain(choice, marked));
    if (this.#state === "closed") return;
    if (!marked.right) {
      // The tap that skipped the explanation is no new try.
      this.#element.dataset.meaning = `${asking}, miss ${this.#misses.length}`;
      this.#offer(action);
    }
    await whenSpoken();
    if (asking !== askings || !action.isConnected) return;
    // A screen reader has the button already, since it has the focus.
    const spoken = action.textContent ?? "";
    ask("", { point: action, spoken, again: `${this.#caption.textContent} ${spoken}` });
  }

  #nextButton() {
    const goOn = () => this.#finish({ score: this.#attempt.score ?? SCORES.wrong });
    const label = [h("span", say("learning.task.next")), art(icon("next"))];
    return button(label, goOn, { kind: "primary task-next" });
  }

  /** @param {PuzzleView} view */
  #againButton(view) {
    const again = () => {
      view.reset();
      this.#ask(view);
    };
    return button(say("learning.task.again"), again, { icon: "again", kind: "primary task-again" });
  }

  /** @type {(text: string, retry: () => unknown) => void} */
  #offerRetry(text, retry) {
    const work = () => void retry();
    const action = button(say("app.retry"), work, { icon: "again", kind: "primary task-retry" });
    this.#caption.textContent = text;
    this.#offer(action);
    ask(text, { point: action });
  }

  /** @param {HTMLElement | null} action */
  #offer(action) {
    fill(this.#actions, action);
    this.#focus(action ?? this.#element);
  }

  /** @param {HTMLElement} target */
  #focus(target) {
    if (!topDialog()) target.focus({ preventScroll: true });
  }

  /** @type {(state: "asking" | "marking" | "wrong" | "right", title: string) => void} */
  #enter(state, title) {
    this.#state = state;
    this.#element.dataset.state = state;
    this.#title.textContent = title;
    this.#guide.classList.toggle("acting", state === "right");
  }

  /** @param {Partial<Attempt>} changes */
  #note(changes) {
    this.#attempt = { ...this.#attempt, ...changes };
    this.#options.onAttempt?.(this.#attempt);
  }

  /** @param {string} text */
  async #tell(text) {
    if (this.#state === "closed") return;
    this.#caption.textContent = text;
    announce(text);
    await Promise.all([pause(READING_MS + READING_MS_A_LETTER * text.length), timeToListen()]);
  }
}

/** @param {PuzzleView} view */
const targetsOf = (view) => view.pointAt?.() ?? view.controls();
