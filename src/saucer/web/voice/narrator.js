/** Reads the page to a child: it decides what is said, what is stale, and when the hand points. */

/** @import { Narrator, Prompt } from "../core/announce.js" */
import { currentPrompt, currentScope, targetsOf, toast } from "../core/announce.js";
import { controlOf } from "../core/control-identity.js";
import { loadStylesheet } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { onChange, settings } from "../core/settings.js";
import { readStored, writeStored } from "../core/storage.js";
import { Hand } from "./hand.js";
import { Speaker } from "./speaker.js";
import { wordsIn } from "./words.js";

const POINT_AFTER_MS = 400;
/** With a voice, the hand waits this long where a prompt is familiar, or a choice needs thought. */
const HESITATION_MS = 4000;
const UNUSABLE = "[hidden], :disabled, [aria-disabled=true]";
const READABLE = "h1, h2, h3, p, legend, dt, dd";

/** @type {Promise<PageNarrator> | undefined} */
let loading;

/** @param {() => HTMLElement} listenButton Makes one for a dialog, which covers the bar's. */
export function loadNarrator(listenButton) {
  loading ??= loadStylesheet(new URL("voice.css", import.meta.url)).then(
    () => new PageNarrator(listenButton),
  );
  return loading;
}

/** @implements {Narrator} */
export class PageNarrator {
  #speaker = new Speaker(() => this.#draw());
  #hand = new Hand();
  #isOn = false;
  /** @type {Element | null} The page or dialog that is being read. */
  #scope = null;
  /** @type {string[]} The latest lines, if they came after the prompt. */
  #news = [];
  /** Whether the news is from this very moment, and so belongs with a prompt that follows. */
  #isFresh = false;
  #isFamiliar = false;
  #listenButton;

  /** @param {() => HTMLElement} listenButton */
  constructor(listenButton) {
    this.#listenButton = listenButton;
    const first = { capture: true };
    addEventListener("pointerdown", () => this.#pointIn(HESITATION_MS), first);
    addEventListener("click", ({ target }) => this.#isOn && this.#tapped(target), first);
    addEventListener("change", ({ target }) => this.#chose(target), first);
    addEventListener("keydown", () => this.#speaker.retry(), first);
    addEventListener("hashchange", () => this.#isOn && this.follow());
    addEventListener("pagehide", () => this.#hush());
    document.addEventListener("visibilitychange", () => document.hidden && this.#speaker.stop());
    onChange((name) => {
      if (name === "language" || (name === "muted" && settings.muted)) this.#hush();
      if (name === "language") this.#speaker.findVoice();
    });
  }

  get isHeard() {
    return this.#maySpeak && this.#speaker.state === "ready";
  }

  get #maySpeak() {
    return this.#isOn && !settings.muted && !document.hidden;
  }

  /** @param {boolean} on */
  switchOn(on) {
    if (on === this.#isOn) return;
    this.#isOn = on;
    this.#scope = null;
    this.#hush();
    if (!on) return;
    this.#speaker.findVoice();
    this.follow();
  }

  /** Turns to a dialog that has opened, or back to what it covered. */
  follow() {
    const [left, scope] = [this.#scope, currentScope()];
    if (scope === left) return;
    this.#scope = scope;
    this.#news = [];
    const header = scope.querySelector("dialog > header");
    if (header && !header.querySelector(".listen")) {
      header.lastElementChild?.before(this.#listenButton());
    }
    const prompt = currentPrompt();
    if (prompt && !prompt.isTold) return this.ask(prompt);
    if (left) this.#speaker.stop();
    if (!prompt && scope.matches("dialog")) this.#say(this.#heading());
    this.#pointIn(HESITATION_MS);
  }

  /** @param {string} text */
  speak(text) {
    this.follow();
    if (!this.#isFresh) {
      this.#news = [];
      this.#isFresh = true;
      setTimeout(() => {
        this.#isFresh = false;
      });
    }
    this.#news.push(text);
    if (this.#maySpeak) this.#speaker.say(text);
  }

  /** @param {Prompt} prompt */
  ask(prompt) {
    prompt.isTold = true;
    this.follow();
    this.#news = [];
    // A table asks again, silently, whenever a rival moves. That must not cut off the first asking.
    const { isAsking, isBusy } = this.#speaker;
    const spoken = prompt.spoken || (isAsking && !isBusy ? prompt.again : "");
    this.#isFamiliar = !spoken && !isAsking;
    if (spoken) {
      if (this.#isFresh) this.#speaker.dropPrompts();
      else this.#speaker.stop();
      this.#say(spoken);
    }
    this.#draw();
  }

  whenSpoken() {
    return this.#speaker.whenSpoken();
  }

  greet() {
    this.#read(`${say("voice.greeting")} ${this.#again()}`);
  }

  repeat() {
    this.#speaker.findVoice();
    if (this.#speaker.state === "none") toast(say("voice.none"));
    this.#read(this.#again());
  }

  /** The latest news, and the prompt unless it has been answered. */
  #again() {
    const prompt = currentPrompt();
    const isAnswered = prompt?.point && this.#targets().length === 0;
    const lines = [...this.#news, isAnswered ? "" : (prompt?.again ?? "")];
    return lines.join(" ").trim() || prompt?.again || this.#heading();
  }

  /** What there is to say of a page or dialog that asks nothing. */
  #heading() {
    const scope = currentScope();
    const parts = [scope.querySelector("h1, h2"), ...scope.querySelectorAll("[data-speak]")];
    return parts.flatMap((part) => (part ? wordsIn(part) : [])).join(" ");
  }

  /** @param {string} text */
  #say(text) {
    if (this.#maySpeak) this.#speaker.say(text, true);
  }

  /** @param {string} text What the child has asked to hear, now. */
  #read(text) {
    this.#isFamiliar = false;
    this.#speaker.replace(this.#maySpeak ? text : "");
  }

  #hush() {
    this.#news = [];
    this.#speaker.stop();
  }

  /**
   * A tap on a control answers whatever was being said, and one on words reads them.
   * @param {EventTarget | null} target
   */
  #tapped(target) {
    const control = controlOf(target);
    if (control && !control.matches(`.listen, ${UNUSABLE}`)) this.#speaker.stop();
    this.#speaker.retry();
    if (control || !(target instanceof Element) || target.closest("label, input")) return;
    const item = target.closest("li");
    const words =
      target.closest("[data-speak]") ??
      (item?.querySelector("a, button, input") ? null : item) ??
      target.closest(READABLE);
    const text = words && wordsIn(words);
    if (text) this.#read(text);
  }

  /**
   * Says what has been chosen, since a child cannot read its label.
   * @param {EventTarget | null} input
   */
  #chose(input) {
    if (!this.#maySpeak || !(input instanceof HTMLInputElement)) return;
    const label = input.closest("label.choice");
    if (!label) return;
    const state = input.type === "checkbox" ? say("voice.switched", { on: input.checked }) : "";
    this.#speaker.say(`${wordsIn(label)} ${state}`);
  }

  #targets() {
    const targets = targetsOf(currentPrompt()?.point);
    return targets.filter((target) => target.isConnected && !target.closest(UNUSABLE));
  }

  /** @param {number} ms */
  #pointIn(ms) {
    if (!this.#isOn || this.#speaker.isBusy || !currentPrompt()?.point) this.#hand.hide();
    else this.#hand.point(() => this.#targets(), ms);
  }

  #draw() {
    const { state, isBusy } = this.#speaker;
    const root = document.documentElement;
    if (this.#isOn) root.dataset.voice = isBusy ? "speaking" : state;
    else delete root.dataset.voice;
    const mayWait = this.isHeard && (this.#isFamiliar || this.#targets().length > 1);
    this.#pointIn(mayWait ? HESITATION_MS : POINT_AFTER_MS);
    if (this.#isOn && state === "none") tellOfNoVoice();
  }
}

/** Once for each language, on this device. */
function tellOfNoVoice() {
  const key = `told-no-voice.${settings.language}`;
  if (readStored(key, false) || document.hidden) return;
  writeStored(key, true);
  toast(say("voice.none"));
}
