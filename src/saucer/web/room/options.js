/** @import { Json } from "../types.js" */
/** @import { Setup } from "./games.js" */
import { h } from "../core/dom.js";
import { recall, remember } from "../core/storage.js";
import { say } from "../core/words.js";

/** @type {(game: string, setup: Setup) => Json} */
export const offeredOptions = (game, setup) => setup.start(recall(`options.${game}`, {}));

/** @type {(game: string, options: Json) => unknown} */
export const keepOptions = (game, options) => remember(`options.${game}`, options);

/**
 * Folded away, unless something in it was left on last time.
 * @param {Setup} setup
 * @param {Json} options
 */
export function moreOptions(setup, options) {
  return h(
    "details",
    { open: setup.unusual(options) },
    h("summary", say("app.setup.more")),
    h("div", { class: "stack" }, setup.more(options)),
  );
}
