/** @import { Json } from "../types.js" */
/** @import { ConnectionListener } from "../net/connection.js" */
import { Connection } from "../net/connection.js";

const GONE = ["no-such-class", "not-teacher", "newer-room", "damaged-room"];
const FINAL = ["bad-message", "classes-off"];

/**
 * Connects to a live class. The state that follows from a request arrives before its answer.
 * @param {string} id
 * @param {{key: string} | {token: string}} secret The teacher's, or a device's.
 * @param {Omit<ConnectionListener, "received"> & {state: (state: any) => void}} listener
 */
export function connectToClass(id, secret, { state, ...listener }) {
  const hello = { class: id, ...secret };
  const received = (/** @type {Json} */ message) => message.type === "class" && state(message);
  const endpoint = { path: "socket?class", hello, final: FINAL, gone: GONE };
  return new Connection(endpoint, { ...listener, received });
}
