/** Runs the room manager and the API in a Web Worker, and relays the page's messages to them. */

import { callStore, onChange } from "./indexeddb-store.js";
import { startPython } from "./pyodide.js";

/**
 * @typedef {object} Edition `saucer.offline.Edition`
 * @property {(name: string, body: string) => Promise<string>} answer
 * @property {(channel: number, text: string) => Promise<void>} receive
 * @property {(channel: number) => void} disconnect
 * @property {(room: string) => void} changed
 */

/**
 * @param {number} channel
 * @param {string} text
 */
const send = (channel, text) => postMessage({ type: "text", channel, text });

/** @returns {Promise<Edition>} */
async function start() {
  const python = await startPython((share) => postMessage({ type: "progress", share }));
  const edition = python.pyimport("saucer.offline").Edition(callStore, send);
  onChange((room) => edition.changed(room));
  return edition;
}

const started = start();
started.then(
  () => postMessage({ type: "ready" }),
  (error) =>
    postMessage({ type: "failed", why: error.cause === "download" ? "download" : "browser" }),
);

/** @type {Map<number, Promise<unknown>>} A socket's messages are handled one after the other. */
const queues = new Map();

self.onmessage = async ({ data: { type, channel, name, text } }) => {
  const edition = await started;
  if (type === "request") return send(channel, await edition.answer(name, text).catch(fault));
  const before = queues.get(channel) ?? Promise.resolve();
  if (type === "send") {
    queues.set(channel, before.then(() => edition.receive(channel, text)).catch(fault));
  } else {
    queues.delete(channel);
    before.then(() => edition.disconnect(channel));
  }
};

/** @param {unknown} error An unexpected error. The page still needs an answer. */
function fault(error) {
  console.error(error);
  return JSON.stringify({ ok: false, answer: { code: "fault" } });
}
