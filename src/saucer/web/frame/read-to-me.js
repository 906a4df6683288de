/** Who may want to be read to: this device's players at the table, or else the current one. */

/** @import { Room } from "../types.js" */
import {
  currentPlayerIfAny,
  onPlayersChange,
  readProgress,
  setWants,
  wants,
} from "../core/players.js";
import { isSwitchedOn, onChange, setSwitch } from "../core/settings.js";
import { readStored, writeStored } from "../core/storage.js";
import { addPlayerAt, playerAt } from "../room/seated.js";
import { isReading, listenButton, setReading } from "../voice/reading.js";

/** Until a child has finished this many missions, the button calls attention to itself there. */
const FIRST_MISSIONS = 3;
const PRESSED = "pressed-read-to-me";

/** @type {Room | null} */
let room = null;
let isFirstVisit = false;
/** @type {HTMLElement | undefined} */
let button;

const playersHere = () =>
  room?.yours.length
    ? room.yours.map((seat) => room && playerAt(room, seat))
    : [currentPlayerIfAny()];

/** @param {Room | null} shown */
export function followRoom(shown) {
  room = shown;
  update();
}

/** The bar's button, which turns reading on and from then on says things again. */
export function readToMeButton() {
  update();
  button = listenButton(turnOn);
  invite();
  return button;
}

function turnOn() {
  writeStored(PRESSED, true);
  const [current, here] = [currentPlayerIfAny(), playersHere()];
  let player = here.find((one) => one?.id === current?.id) ?? here[0];
  if (!player && room?.yours.length) player = addPlayerAt(room, room.yours[0]);
  if (player) setWants(player, "readToMe", true);
  else setSwitch("readToMe", true);
}

function update() {
  const first = currentPlayerIfAny();
  const hasArrived = isFirstVisit && first;
  isFirstVisit = !first;
  // A choice that was made before there was any player belongs to the first, and not to all.
  if (hasArrived && isSwitchedOn("readToMe")) {
    setWants(first, "readToMe", true);
    setSwitch("readToMe", false);
  }
  setReading(playersHere().some((player) => wants(player, "readToMe")));
  invite();
}

function invite() {
  button?.classList.toggle("inviting", !isReading() && isNewcomer());
}

/** Whether the child at the screen may not know of the button yet. */
function isNewcomer() {
  const player = currentPlayerIfAny();
  if (!player) return !readStored(PRESSED, false);
  const finished = Object.keys(readProgress(player, "missions")).length;
  return location.hash.startsWith("#/missions") && finished < FIRST_MISSIONS;
}

addEventListener("hashchange", () => {
  // The button outlasts a page. Measuring it without its class lets the animation start afresh.
  button?.classList.remove("inviting");
  button?.getBoundingClientRect();
  invite();
});
onPlayersChange(update);
onChange((name) => name === "readToMe" && update());
