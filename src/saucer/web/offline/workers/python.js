/** The worker that runs our Python, and passes messages between it and the page. */

import { startPython } from "./pyodide.js";
import { onChange, shelf } from "./shelf.js";

/**
 * @typedef {object} Edition `saucer.offline.Edition`
 * @property {(name: string, body: string) => Promise<string>} answer
 * @property {(line: number, text: string) => Promise<void>} receive
 * @property {(line: number) => void} hang_up
 * @property {(room: string) => void} changed
 */

/**
 * @param {number} line
 * @param {string} text
 */
const send = (line, text) => postMessage({ type: "text", line, text });

/** @returns {Promise<Edition>} */
async function start() {
  const python = await startPython((share) => postMessage({ type: "progress", share }));
  const edition = python.pyimport("saucer.offline").Edition(shelf, send);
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

self.onmessage = async ({ data: { type, line, name, text } }) => {
  const edition = await started;
  if (type === "ask") return send(line, await edition.answer(name, text).catch(fault));
  const before = queues.get(line) ?? Promise.resolve();
  if (type === "say") {
    queues.set(line, before.then(() => edition.receive(line, text)).catch(fault));
  } else {
    queues.delete(line);
    before.then(() => edition.hang_up(line));
  }
};

/** @param {unknown} error A mistake of ours, after which the page must not be left waiting. */
function fault(error) {
  console.error(error);
  return JSON.stringify({ ok: false, answer: { code: "fault" } });
}
