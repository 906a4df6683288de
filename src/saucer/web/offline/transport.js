/** Replaces `net/transport.js` in the static edition, and talks to a Web Worker instead. */

/** @import { Json } from "../types.js" */
/** @import * as Served from "../net/transport.js" */
import { startInstalling } from "./installation.js";
import { reportProgress, whileWaiting } from "./progress.js";

/** @type {boolean} */
export const SERVED = false;

/** @type {{worker: Worker, missed: Event[]}} head-start.js may have started it already. */
const { worker, missed } = Reflect.get(window, "saucerHeadStart") ?? {
  worker: new Worker(new URL("workers/python.js", import.meta.url), { type: "module" }),
  missed: [],
};

/** @type {Map<number, (message: Json) => void>} By channel: one API request, or one socket. */
const listeners = new Map();
let lastChannel = 0;

/** @type {Promise<Json | null>} Null once Python has started; if it cannot, a refusal. */
const failure = new Promise((resolve) => {
  const fail = (/** @type {string} */ why) => resolve({ code: "no-python", facts: { why } });
  worker.onerror = () => fail("browser");
  worker.onmessage = ({ data }) => {
    if (data.type === "progress") reportProgress(data.share);
    else if (data.type === "ready") resolve(null);
    else if (data.type === "failed") fail(data.why);
    else listeners.get(data.channel)?.(JSON.parse(data.text));
  };
  for (const event of missed) worker.dispatchEvent(event);
});

startInstalling(failure.then((refusal) => !refusal));

/** @type {typeof Served.post} */
export async function post(name, body) {
  // The home page fetches "mine" in the background, so that request shows no progress bar.
  const refusal = await (name === "mine" ? failure : whileWaiting(failure));
  if (refusal) return { ok: false, answer: refusal };
  const channel = ++lastChannel;
  return new Promise((resolve) => {
    listeners.set(channel, ({ ok, answer }) => {
      listeners.delete(channel);
      resolve({ ok, answer });
    });
    worker.postMessage({ type: "request", channel, name, text: JSON.stringify(body) });
  });
}

/** @type {typeof Served.openSocket} */
export function openSocket(_path, { opened, received }) {
  const channel = ++lastChannel;
  listeners.set(channel, received);
  whileWaiting(failure).then((refusal) => {
    if (!listeners.has(channel)) return;
    if (refusal) received({ type: "refused", ...refusal });
    else opened();
  });
  return {
    send: (message) => worker.postMessage({ type: "send", channel, text: JSON.stringify(message) }),
    close() {
      listeners.delete(channel);
      worker.postMessage({ type: "close", channel });
    },
  };
}
