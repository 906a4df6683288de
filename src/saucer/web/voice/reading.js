/** Whether somebody at this screen wants to be read to. The rest of `voice/` loads only then. */

import { setNarrator } from "../core/announce.js";
import { iconButton } from "../core/controls.js";
import { say } from "../core/i18n.js";
import { unreachable } from "../core/refused.js";
import { change } from "../core/settings.js";

/** @type {import("./narrator.js").PageNarrator | undefined} */
let narrator;
let isWanted = false;
/** @type {boolean | null} A switch that has been flipped in a dialog, but not yet stored. */
let trial = null;
/** Only an iPhone or iPad needs `unlock`, whose empty line can jam Speech Dispatcher. */
let isUnlocked = !(navigator.vendor.startsWith("Apple") && navigator.maxTouchPoints > 0);

export const isReading = () => trial ?? isWanted;

/** @param {boolean} wanted */
export function setReading(wanted) {
  isWanted = wanted;
  update().catch(() => {});
}

/** @param {boolean | null} wanted Counts instead of `setReading`, until it is null again. */
export function tryReading(wanted) {
  trial = wanted;
  update().catch(() => {});
}

/** Answers a tap that has turned reading on. Call it within that tap. */
export async function greet() {
  unlock();
  await update().catch(unreachable);
  narrator?.greet();
}

/** @param {() => void} [turnOn] */
export function listenButton(turnOn) {
  async function press() {
    change("muted", false);
    if (isReading() && narrator) return narrator.repeat();
    turnOn?.();
    await greet();
  }
  const button = iconButton("speech", "", press, { kind: "round listen" });
  label(button);
  return button;
}

/** @param {Element} button */
function label(button) {
  const words = say("voice.button", { on: isReading() });
  for (const name of ["aria-label", "title"]) button.setAttribute(name, words);
}

async function update() {
  document.querySelectorAll(".listen").forEach(label);
  if (isReading()) narrator ??= await (await import("./narrator.js")).loadNarrator(listenButton);
  if (!narrator) return;
  setNarrator(isReading() ? narrator : undefined);
  narrator.switchOn(isReading());
}

/** iOS speaks only once it has been asked to within a tap, even if for no words. */
function unlock() {
  if (isUnlocked || !isReading() || navigator.userActivation?.isActive === false) return;
  const voice = window.speechSynthesis?.getVoices().find(({ localService }) => localService);
  if (!voice) return;
  isUnlocked = true;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice }));
}

for (const gesture of ["click", "keydown"]) addEventListener(gesture, unlock, { capture: true });
