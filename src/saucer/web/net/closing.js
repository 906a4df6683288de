/** Knows when the server's owner has quit it, or closed it to this device, and when it is back. */

import { onStoredElsewhere, writeStored } from "../core/storage.js";

/** As in `server/listener.py`. */
const REASONS = ["quit", "not-shared"];
const PROBE_MS = 2000;

let reason = "";
let changed = () => {};

/** Empty while all is well. */
export const closingReason = () => reason;

/** @param {() => void} listener */
export function onClosingChange(listener) {
  changed = listener;
  onStoredElsewhere((key) => key === "quit" && noteClosing("quit"));
}

/** Tells the owner's other tabs too, which may have no socket to hear it from. */
export function noteQuit() {
  writeStored("quit", Date.now());
  noteClosing("quit");
}

/** @param {string} why The reason with which a socket was closed. */
export async function noteClosing(why) {
  if (reason || !REASONS.includes(why)) return;
  reason = why;
  changed();
  do await new Promise((resolve) => setTimeout(resolve, PROBE_MS));
  while (document.hidden || !(await isBack()));
  reason = "";
  changed();
}

/** Not through `transport.js`: every page loads this, and the static edition's starts Python. */
function isBack() {
  const request = { method: "POST", body: "{}", signal: AbortSignal.timeout(2 * PROBE_MS) };
  return fetch("api/about", request).then(
    (response) => response.ok,
    () => false,
  );
}
