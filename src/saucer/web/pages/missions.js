/** The star map at `#/missions`, and a mission at `#/missions/GAME/NAME`. */

/** @import { Page } from "../types.js" */
import { loadStylesheet } from "../core/dom.js";
import { MissionPage } from "./mission.js";
import { MapPage } from "./star-map.js";

/** @type {Page} */
export default async function (main, ...path) {
  await Promise.all([
    loadStylesheet(new URL("missions.css", import.meta.url)),
    loadStylesheet(new URL("../learning/task.css", import.meta.url)),
  ]);
  const page = path.length > 0 ? new MissionPage(main, path.join("/")) : new MapPage(main);
  await page.open();
  return () => page.close();
}
