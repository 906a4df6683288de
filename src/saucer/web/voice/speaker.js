/** Says lines one after another through Web Speech, and trusts none of its events to come. */

import { settings } from "../core/settings.js";
import { bestVoice } from "./voices.js";
import { utterancesOf } from "./words.js";

/** Voices arrive late. After this long without one, there is taken to be none. */
const VOICES_MS = 6000;
/** An utterance that follows `cancel` sooner than this may be cancelled with the last. */
const AFTER_CANCEL_MS = 80;
/** An utterance that has not begun by then is waiting for a tap, or its engine is broken. */
const START_MS = 3000;
const CHECK_MS = 250;
/** Slower than any voice. An utterance that lasts longer has lost its `end`. */
const MS_A_LETTER = 130;
const LONGEST_WAIT_MS = 15_000;
/** How many lines may wait their turn, besides a prompt. */
const MOST_WAITING = 3;
/** After this many failures in a row, a tap no longer raises hopes, and play stops waiting. */
const MOST_FAILURES = 3;
const RATE = 0.95;

/** @typedef {{pieces: string[], isPrompt: boolean}} Line */

export class Speaker {
  /** @type {Line[]} The first is being said. */
  #lines = [];
  /** @type {SpeechSynthesisUtterance | null} Chrome drops an utterance that nothing refers to. */
  #utterance = null;
  /** @type {SpeechSynthesisVoice | null} */
  #voice = null;
  /** @type {Set<() => void>} */
  #waiters = new Set();
  #isLooking = true;
  #isStalled = false;
  #failures = 0;
  #timer = 0;
  #onChange;

  /** @param {() => void} onChange Called when `state` or `isBusy` may have changed. */
  constructor(onChange) {
    this.#onChange = onChange;
    window.speechSynthesis?.addEventListener?.("voiceschanged", () => this.findVoice());
    const giveUp = () => {
      this.#isLooking = false;
      this.findVoice();
    };
    setTimeout(giveUp, window.speechSynthesis ? VOICES_MS : 0);
  }

  /** It is "waiting" for voices to arrive, or for the tap that a browser wants first. */
  get state() {
    if (this.#voice) return this.#isStalled ? "waiting" : "ready";
    return this.#isLooking ? "waiting" : "none";
  }

  get isBusy() {
    return this.state === "ready" && this.#lines.length > 0;
  }

  get isAsking() {
    return this.#lines.some(({ isPrompt }) => isPrompt);
  }

  findVoice() {
    this.#voice = bestVoice(settings.language);
    if (!this.#utterance) this.#proceedIn(AFTER_CANCEL_MS);
    this.#changed();
  }

  /** @type {(text: string, isPrompt?: boolean) => void} */
  say(text, isPrompt = false) {
    const pieces = utterancesOf(text);
    if (pieces.length === 0) return;
    // News that cannot be said now would be stale by the time that it could.
    if (!isPrompt && this.state !== "ready") return;
    this.#lines.push({ pieces, isPrompt });
    const waiting = this.#lines.slice(1).filter((line) => !line.isPrompt);
    if (waiting.length > MOST_WAITING) this.#lines.splice(this.#lines.indexOf(waiting[0]), 1);
    if (!this.#utterance) this.#proceedIn(AFTER_CANCEL_MS);
    this.#changed();
  }

  /**
   * Says this instead. Whoever waits for the lines so far goes on waiting.
   * @param {string} text
   */
  replace(text) {
    this.#cancel();
    this.#lines = [];
    this.say(text, true);
    this.#changed();
  }

  stop() {
    this.replace("");
  }

  dropPrompts() {
    if (this.#lines[0]?.isPrompt) this.#cancel();
    this.#lines = this.#lines.filter(({ isPrompt }) => !isPrompt);
    if (!this.#utterance) this.#proceedIn(AFTER_CANCEL_MS);
    this.#changed();
  }

  /** Tries again after a tap, which may be all that the browser was waiting for. */
  retry() {
    if (!this.#isStalled) return;
    this.#isStalled = this.#failures >= MOST_FAILURES;
    this.#cancel();
    this.#proceedIn(AFTER_CANCEL_MS);
    this.#changed();
  }

  /** @returns {Promise<void>} */
  whenSpoken() {
    if (!this.isBusy) return Promise.resolve();
    return new Promise((resolve) => {
      const release = () => {
        clearTimeout(timer);
        this.#waiters.delete(release);
        resolve();
      };
      const timer = setTimeout(release, LONGEST_WAIT_MS);
      this.#waiters.add(release);
    });
  }

  #changed() {
    if (!this.isBusy) for (const release of [...this.#waiters]) release();
    this.#onChange();
  }

  #cancel() {
    clearTimeout(this.#timer);
    if (!this.#utterance) return;
    this.#utterance = null;
    speechSynthesis.cancel();
  }

  /** @param {number} ms */
  #proceedIn(ms) {
    clearTimeout(this.#timer);
    if (this.#lines.length > 0) this.#timer = setTimeout(() => this.#utter(), ms);
  }

  #utter() {
    const voice = this.#voice;
    if (!voice) return;
    const [text] = this.#lines[0].pieces;
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
    /** @type {(type: string, handle: (event: Event) => void) => void} */
    const on = (type, handle) =>
      utterance.addEventListener(type, (event) => this.#utterance === utterance && handle(event));
    on("start", () => {
      [this.#isStalled, this.#failures] = [false, 0];
      this.#watch(START_MS + text.length * MS_A_LETTER);
      this.#changed();
    });
    on("end", () => {
      [this.#isStalled, this.#failures] = [false, 0];
      this.#next();
    });
    on("error", (event) => {
      const { error } = /** @type {SpeechSynthesisErrorEvent} */ (event);
      if (error === "interrupted" || error === "canceled") this.#next();
      else this.#stall();
    });
    this.#utterance = utterance;
    this.#timer = setTimeout(() => this.#stall(), START_MS);
    if (speechSynthesis.paused) speechSynthesis.resume();
    speechSynthesis.speak(utterance);
  }

  /**
   * Goes on when the engine has fallen silent or has taken too long, even if it never says so.
   * @param {number} leftMs
   */
  #watch(leftMs) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (speechSynthesis.speaking && leftMs > 0) return this.#watch(leftMs - CHECK_MS);
      this.#cancel();
      this.#next();
    }, CHECK_MS);
  }

  #next() {
    this.#utterance = null;
    const [line] = this.#lines;
    line.pieces.shift();
    if (line.pieces.length === 0) this.#lines.shift();
    this.#proceedIn(AFTER_CANCEL_MS);
    this.#changed();
  }

  /** The utterance is left with the engine, which may only be slow. Nothing waits for it. */
  #stall() {
    clearTimeout(this.#timer);
    this.#isStalled = true;
    this.#failures += 1;
    this.#lines = this.#lines.filter((line, nth) => nth === 0 || line.isPrompt);
    this.#changed();
  }
}
