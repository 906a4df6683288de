/** The only module that knows there is a server. The edition without one replaces it. */

/** @import { Json } from "./types.js" */

/** @type {boolean} */
export const SERVED = true;

const PATIENCE_MS = 20_000;

/**
 * Asks the desk. Rejects if no answer of ours comes back.
 * @param {string} name
 * @param {Json} body
 * @returns {Promise<{ok: boolean, answer: Json}>} When not `ok`, the answer is a refusal.
 */
export async function post(name, body) {
  const response = await fetch(new URL(`api/${name}`, import.meta.url), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  return { ok: response.ok, answer: await response.json() };
}

/** @typedef {{send: (message: Json) => void, close: () => void}} Socket */

/**
 * Opens a socket. No handler is called before this returns, or after the socket's `close`.
 * @param {{opened: () => void, heard: (message: Json) => void, closed: () => void}} handlers
 * @returns {Socket}
 */
export function openSocket({ opened, heard, closed }) {
  const url = new URL("socket", import.meta.url);
  const socket = new WebSocket(url.href.replace(/^http/, "ws"));
  socket.onopen = opened;
  socket.onmessage = (event) => heard(JSON.parse(event.data));
  socket.onclose = closed;
  return {
    send(message) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    },
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}
