/** Takes the place of `../wire.js` in the edition with no server: it leads to a worker instead. */

/** @import { Json } from "../types.js" */
/** @import * as Served from "../wire.js" */
import { reportProgress, whileWaiting } from "./progress.js";

/** @type {boolean} */
export const SERVED = false;

const worker = new Worker(new URL("workers/python.js", import.meta.url), { type: "module" });

/** @type {Map<number, (message: Json) => void>} By line: a question, or a socket. */
const listeners = new Map();
let lastLine = 0;

/** @type {Promise<Json | null>} Once Python has started, null; or else the refusal of everything. */
const failure = new Promise((resolve) => {
  const fail = (/** @type {string} */ why) => resolve({ code: "no-python", facts: { why } });
  worker.onerror = () => fail("browser");
  worker.onmessage = ({ data }) => {
    if (data.type === "progress") reportProgress(data.share);
    else if (data.type === "ready") resolve(null);
    else if (data.type === "failed") fail(data.why);
    else listeners.get(data.line)?.(JSON.parse(data.text));
  };
});

// Only now, so that what the service worker stores comes from the cache and not down the wire again.
failure.then(() => navigator.serviceWorker?.register("service-worker.js")).catch(() => {});

/** @type {typeof Served.post} */
export async function post(name, body) {
  // The home page asks for its list of games unbidden, and nobody is waiting for that.
  const refusal = await (name === "mine" ? failure : whileWaiting(failure));
  if (refusal) return { ok: false, answer: refusal };
  // Or the browser may clear the games away when it runs short of room.
  if (name === "open") navigator.storage?.persist?.();
  const line = ++lastLine;
  return new Promise((resolve) => {
    listeners.set(line, ({ ok, answer }) => {
      listeners.delete(line);
      resolve({ ok, answer });
    });
    worker.postMessage({ type: "ask", line, name, text: JSON.stringify(body) });
  });
}

/** @type {typeof Served.openSocket} */
export function openSocket({ opened, heard }) {
  const line = ++lastLine;
  listeners.set(line, heard);
  whileWaiting(failure).then((refusal) => {
    if (!listeners.has(line)) return;
    if (refusal) heard({ type: "refused", ...refusal });
    else opened();
  });
  return {
    send: (message) => worker.postMessage({ type: "say", line, text: JSON.stringify(message) }),
    close() {
      listeners.delete(line);
      worker.postMessage({ type: "hang-up", line });
    },
  };
}
