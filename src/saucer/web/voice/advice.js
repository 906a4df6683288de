/** Tells a grown-up how to get a voice. It shows only while one is wanted and there is none. */

import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";

/** @type {[string, RegExp][]} The first that fits the browser's name for itself. */
const SYSTEMS = [
  ["android", /Android/],
  ["chromebook", /CrOS/],
  ["windows", /Windows/],
  ["apple", /iPhone|iPad|Macintosh/],
  ["linux", /Linux/],
];

export function voiceAdvice() {
  const [system = null] = SYSTEMS.find(([, name]) => name.test(navigator.userAgent)) ?? [];
  return h("p", { class: "well voice-advice" }, say("voice.advice", { system }));
}
