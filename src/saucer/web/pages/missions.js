/** The star map at `#/missions`, and a mission at `#/missions/GAME/NAME`. */

/** @import { Page } from "../types.js" */
import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";

/** @type {Page} */
export default async function (main) {
  main.append(h("h1", say("app.home-page.missions")));
}
