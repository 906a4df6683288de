/** @import { Json } from "../types.js" */
/** @import { Setup } from "../game-types.js" */
import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { readStored, writeStored } from "../core/storage.js";

/** @type {(game: string, setup: Setup) => Json} */
export const offeredOptions = (game, setup) => setup.start(readStored(`options.${game}`, {}));

/** @type {(game: string, options: Json) => unknown} */
export const keepOptions = (game, options) => writeStored(`options.${game}`, options);

/**
 * Folded away, unless something in it was left on last time.
 * @param {Setup} setup
 * @param {Json} options
 */
export function moreOptions(setup, options) {
  if (!setup.more) return null;
  return h(
    "details",
    { open: setup.unusual?.(options) },
    h("summary", say("app.setup.more")),
    h("div", { class: "stack" }, setup.more(options)),
  );
}
