/** Between the star map and a mission, so that Back never returns to one that was left. */

import { rememberInTab } from "../core/storage.js";

const MAP = "#/missions";

/** The mission that was last opened from the map. */
let opened = "";

/** @param {string} id */
export function goToMission(id) {
  opened = id;
  location.hash = `${MAP}/${id}`;
  rememberInTab({ afterMap: true });
}

/** Goes back only if the entry before this one in the history is the map. */
export function goToMap() {
  if (history.state?.afterMap) history.back();
  else location.replace(MAP);
}

/** Call it when the map opens. Returns the mission that the child has come back from, if any. */
export function arriveAtMap() {
  const from = opened;
  opened = "";
  return from;
}
