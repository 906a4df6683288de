/** Shows how far Python has loaded, but only to a player who has to wait for it. */

import { announce } from "../core/announce.js";
import { h, loadStylesheet } from "../core/dom.js";
import { say } from "../core/i18n.js";

const UNNOTICED_MS = 200;

const bar = h("progress", { max: 1, value: 0 });
const panel = h("label", { class: "panel warming-up" });

/** @param {number} share */
export function reportProgress(share) {
  bar.setAttribute("value", String(share));
}

/**
 * @template T
 * @param {Promise<T>} loading
 */
export async function whileWaiting(loading) {
  let waiting = true;
  const timer = setTimeout(async () => {
    await loadStylesheet(new URL("./progress.css", import.meta.url));
    if (!waiting || panel.isConnected) return;
    panel.replaceChildren(say("offline.loading"), bar);
    document.body.append(panel);
    announce(say("offline.loading"));
  }, UNNOTICED_MS);
  const result = await loading;
  waiting = false;
  clearTimeout(timer);
  panel.remove();
  return result;
}
