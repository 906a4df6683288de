/** HTTP and WebSocket to the server. The static edition uses `offline/transport.js` instead. */

/** @import { Json } from "../types.js" */

/** @type {boolean} */
export const SERVED = true;

const TIMEOUT_MS = 20_000;

/**
 * Posts to the JSON API. Rejects if no JSON answer comes back.
 * @param {string} name
 * @param {Json} body
 * @returns {Promise<{ok: boolean, answer: Json}>} When not `ok`, the answer is a refusal.
 */
export async function post(name, body) {
  const response = await fetch(`api/${name}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  return { ok: response.ok, answer: await response.json() };
}

/** @typedef {{send: (message: Json) => void, close: () => void}} Socket */

/**
 * Opens a socket. No handler is called before this returns, or after the socket's `close`.
 * @param {string} path
 * @param {object} handlers
 * @param {() => void} handlers.opened
 * @param {(message: Json) => void} handlers.received
 * @param {(reason: string) => void} handlers.closed
 * @returns {Socket}
 */
export function openSocket(path, { opened, received, closed }) {
  const url = new URL(path, location.href);
  const socket = new WebSocket(url.href.replace(/^http/, "ws"));
  socket.onopen = opened;
  socket.onmessage = (event) => received(JSON.parse(event.data));
  socket.onclose = (event) => closed(event?.reason);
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
