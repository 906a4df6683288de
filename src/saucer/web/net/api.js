/** @import { Json } from "../types.js" */
import { Refused } from "../core/refused.js";
import { post } from "./transport.js";

/**
 * Sends a request to the JSON API. Rejects with `Refused` if it is refused or gets no answer.
 * @param {string} name
 * @param {Json} [body]
 * @returns {Promise<any>}
 */
export async function callApi(name, body = {}) {
  const { ok, answer } = await post(name, body).catch(() => {
    throw new Refused({ code: "unreachable" });
  });
  if (!ok) throw new Refused(answer);
  return answer;
}
