/** @import { Json } from "../types.js" */
import { say } from "./i18n.js";

/** A request that was turned down. Its message tells the player why, in their language. */
export class Refused extends Error {
  /** @param {Json} refusal */
  constructor({ code, message = "", facts = {} }) {
    // The server's own message is English, and for programmers. A `reason` is a finer code.
    super(say("refused", { ...facts, code: facts.reason ?? code }), { cause: message });
    /** @type {string} */
    this.code = code;
    /** @type {Json} */
    this.facts = facts;
  }
}

/**
 * For `catch`, after something that the player asked for has failed to arrive.
 * @returns {never}
 */
export function unreachable() {
  throw new Refused({ code: "unreachable" });
}
