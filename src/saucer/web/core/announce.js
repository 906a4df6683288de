import { h } from "./dom.js";

const LINES_KEPT = 12;
const TOAST_MS = 5000;

const log = h("div", { id: "announcements", class: "visually-hidden", "aria-live": "polite" });
const note = h("div", { class: "toast", "aria-hidden": true });
let noteTimer = 0;

/** Moves the live region and the toast into the open dialog, since all outside one is inert. */
export function placeAnnouncer() {
  const home = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (log.parentElement === home) return;
  log.replaceChildren();
  home.append(log, note);
}

/**
 * Tells a screen reader. Lines are appended, so that a new one does not interrupt the last.
 * @param {string} text
 */
export function announce(text) {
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
