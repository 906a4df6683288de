/** What the page says: to a screen reader and, for a player who wants "read to me", aloud. */

import { h, topDialog } from "./dom.js";
import { pauseUntil } from "./motion.js";

/** @typedef {Element | null | undefined | false} Target */
/** @typedef {Target | Target[] | (() => Target | Target[])} Targets */
/** @typedef {{spoken: string, again: string, point: Targets, isTold?: boolean}} Prompt */
/**
 * @typedef {object} Narrator It is in `voice/`, and is set only while somebody is read to.
 * @property {boolean} isHeard
 * @property {() => void} follow
 * @property {(text: string) => void} speak
 * @property {(prompt: Prompt) => void} ask
 * @property {() => Promise<void>} whenSpoken
 */

const LINES_KEPT = 12;
const TOAST_MS = 5000;

const log = h("div", { id: "announcements", class: "visually-hidden", "aria-live": "polite" });
const note = h("div", { class: "toast", "aria-hidden": true });
let noteTimer = 0;
/** @type {Narrator | undefined} */
let narrator;
/** @type {WeakMap<Element, Prompt>} The latest of each page and dialog. */
const prompts = new WeakMap();

/** @param {Narrator | undefined} reader */
export function setNarrator(reader) {
  narrator = reader;
}

/** @returns {Element} The dialog or page that takes the player's taps. */
export const currentScope = () => topDialog() ?? document.querySelector("main") ?? document.body;

export const currentPrompt = () => prompts.get(currentScope());

/** @param {Targets} point */
export const targetsOf = (point) =>
  [typeof point === "function" ? point() : point].flat().filter((one) => one instanceof Element);

/** Moves the live region and the toast into the open dialog, since all outside one is inert. */
export function placeAnnouncer() {
  const home = topDialog() ?? document.body;
  if (log.parentElement === home) return;
  log.replaceChildren();
  home.append(log, note);
  narrator?.follow();
}

/**
 * Tells a screen reader or, if the player is read to, is spoken after the lines before it.
 * @param {string} text
 * @param {{spoken?: string}} [options] `spoken`: other words for the voice, or "" for none.
 */
export function announce(text, { spoken = text } = {}) {
  if (!spoken || !isReadAloud()) addToLog(text);
  speak(spoken);
}

/**
 * Announces what the child must act on. If it is spoken, it drops the lines of earlier moments.
 * @param {string} text
 * @param {object} [options]
 * @param {Targets} [options.point] Where a hand shows what to do. It visits several in turn. Never
 *   point out the right answer, except as help or a hint.
 * @param {string} [options.spoken]
 * @param {string} [options.again] What "hear it again" says.
 */
export function ask(text, { point, spoken = text, again = spoken || text } = {}) {
  const scope = targetsOf(point)[0]?.closest("dialog, main") ?? currentScope();
  const prompt = { spoken, again, point };
  prompts.set(scope, prompt);
  // A prompt behind a dialog is spoken when that closes.
  const isInFront = scope === currentScope();
  if (!spoken || !isInFront || !isReadAloud()) addToLog(text);
  if (isInFront) narrator?.ask(prompt);
}

/**
 * For the voice alone: what a screen reader finds by itself, such as a heading that has the focus.
 * @param {string} text
 */
export function speak(text) {
  if (text) narrator?.speak(text);
}

/** Whether a voice says the lines. A live region then keeps them back, or two would talk at once. */
export const isReadAloud = () => narrator?.isHeard ?? false;

/** Resolves when the lines so far are said or dropped, and at once without a voice. Never hangs. */
export const whenSpoken = async () => narrator?.whenSpoken();

/** Like `whenSpoken`, for a table: a tap that skips its animation ends this too. */
export const timeToListen = () => (isReadAloud() ? pauseUntil(whenSpoken()) : undefined);

/**
 * Lines are appended, so that a new one does not interrupt the last.
 * @param {string} text
 */
function addToLog(text) {
  if (!text) return;
  placeAnnouncer();
  log.append(h("p", text));
  if (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
}

/**
 * Shows a line for a few seconds, and announces it.
 * @param {string} text
 * @param {{error?: boolean}} [options]
 */
export function toast(text, { error = false } = {}) {
  announce(text);
  note.textContent = text;
  note.classList.toggle("error", error);
  clearTimeout(noteTimer);
  noteTimer = setTimeout(() => note.replaceChildren(), error ? 2 * TOAST_MS : TOAST_MS);
}
