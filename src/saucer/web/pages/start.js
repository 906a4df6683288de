/** The link that Saucer opens at launch. Its ticket buys the owner's key, and leaves the address. */

/** @import { Page } from "../types.js" */
import { toast } from "../core/announce.js";
import { say } from "../core/i18n.js";
import { Refused } from "../core/refused.js";
import { readStored, writeStored } from "../core/storage.js";
import { callApi } from "../net/api.js";

/** @type {Page} */
export default async function (_main, ticket = "") {
  try {
    writeStored("owner", (await callApi("owner-key", { ticket })).key);
    writeStored("switched", Date.now()); // Tabs from an earlier run can offer the switch again.
  } catch (error) {
    if (!(error instanceof Refused) || error.code === "unreachable") throw error;
    if (!readStored("owner", "")) toast(say("owner.used-link"), { error: true });
  }
  location.replace("#/");
}
