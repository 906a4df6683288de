/** What the page says: to a screen reader and, for a player who wants "read to me", aloud. */

import { h } from "./dom.js";

/** @typedef {Element | null | undefined | (Element | null | undefined)[]} Targets */
/**
 * @typedef {object} Narrator `voice/` is one. It is loaded when somebody wants to be read to.
 * @property {(text: string) => void} speak
 * @property {(text: string, point: Targets) => void} ask
 * @property {() => Promise<void>} whenSpoken
 */

const LINES_KEPT = 12;
const TOAST_MS = 5000;

const log = h("div", { id: "announcements", class: "visually-hidden", "aria-live": "polite" });
const note = h("div", { class: "toast", "aria-hidden": true });
let noteTimer = 0;
/** @type {Narrator | undefined} */
let narrator;

/** @param {Narrator} loaded */
export function setNarrator(loaded) {
  narrator = loaded;
}

/** Moves the live region and the toast into the open dialog, since all outside one is inert. */
export function placeAnnouncer() {
  const home = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (log.parentElement === home) return;
  log.replaceChildren();
  home.append(log, note);
}

/**
 * Tells a screen reader, and is spoken after the lines before it.
 * @param {string} text
 * @param {{spoken?: string}} [options] `spoken`: shorter words for the voice, or "" for none.
 */
export function announce(text, { spoken = text } = {}) {
  addToLog(text);
  speak(spoken);
}

/**
 * Announces what the child must act on. It drops stale lines, and "hear it again" repeats it.
 * @param {string} text
 * @param {{point?: Targets, spoken?: string}} [options] `point`: where a hand shows what to do. It
 *   visits several in turn. Never point out the right answer, except as help or a hint.
 */
export function ask(text, { point, spoken = text } = {}) {
  addToLog(text);
  narrator?.ask(spoken, point);
}

/**
 * For the voice alone: what a screen reader finds by itself, such as a heading that has the focus.
 * @param {string} text
 */
export function speak(text) {
  if (text) narrator?.speak(text);
}

/** Resolves when the lines so far are said or dropped, and at once without a voice. Never hangs. */
export const whenSpoken = async () => narrator?.whenSpoken();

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
