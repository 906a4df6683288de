/** Between the star map and a mission, so that Back never returns to one that was left. */

const MAP = "#/missions";

/** The mission that was opened from the map, which is then the entry before it in the history. */
let opened = "";

/** @param {string} id */
export function goToMission(id) {
  opened = id;
  location.hash = `${MAP}/${id}`;
}

/** @param {string} id The mission that is left. */
export function goToMap(id) {
  if (opened === id) history.back();
  else location.replace(MAP);
}

/** Call it when the map opens. Returns the mission that the child has come back from, if any. */
export function arriveAtMap() {
  const from = opened;
  opened = "";
  return from;
}
