/** Who may want to be read to: this device's players at the table, or else the current one. */

/** @import { Room } from "../types.js" */
import { currentPlayerIfAny, onPlayersChange, setWants, wants } from "../core/players.js";
import { isSwitchedOn, onChange, setSwitch } from "../core/settings.js";
import { addPlayerAt, playerAt } from "../room/seated.js";
import { listenButton, setReading } from "../voice/reading.js";

/** @type {Room | null} */
let room = null;
let isFirstVisit = false;

const listeners = () =>
  room?.yours.length
    ? room.yours.map((seat) => room && playerAt(room, seat))
    : [currentPlayerIfAny()];

/** @param {Room | null} shown */
export function listenIn(shown) {
  room = shown;
  update();
}

/** The bar's button, which turns reading on and from then on says things again. */
export function readToMeButton() {
  update();
  return listenButton(turnOn);
}

function turnOn() {
  const [current, here] = [currentPlayerIfAny(), listeners()];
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
  setReading(listeners().some((player) => wants(player, "readToMe")));
}

onPlayersChange(update);
onChange((name) => name === "readToMe" && update());
