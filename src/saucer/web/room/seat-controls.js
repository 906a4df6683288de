/** Frees other players' seats, one or all. Each asks first. */

/** @import { RoomClient } from "../net/room-client.js" */
/** @import { Players } from "../widgets/players.js" */
import { button } from "../core/controls.js";
import { closeDialogs, confirmDialog, openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";

/**
 * @param {import("../types.js").Room} room
 * @param {number} seat
 */
export function mayRemove({ host, lesson, mission, seats, yours }, seat) {
  if (lesson || mission || seats[seat].kind === "open" || yours.includes(seat)) return false;
  return Boolean(host || (seats[seat].idle && yours.length > 0));
}

/**
 * @param {Players} players
 * @param {RoomClient} client
 * @param {number} seat
 * @param {boolean} [bot] Whether a bot takes the seat, so that the match goes on.
 */
export async function removePlayer({ room, names }, client, seat, bot = false) {
  closeDialogs();
  const facts = { seat, names, playing: room.status === "playing" };
  const question = say(bot ? "app.seats.swap-question" : "app.seats.remove-question", facts);
  if (await confirmDialog(question, say("app.seats.remove-yes")))
    await client.request("remove", { seat, bot, seating: room.seating });
}

/**
 * @param {Players} players
 * @param {RoomClient} client
 */
async function reset({ room }, client) {
  closeDialogs();
  const question = say("app.seats.reset-question", { playing: room.status === "playing" });
  if (await confirmDialog(question, say("app.seats.reset-yes")))
    await client.request("reset", { seating: room.seating });
}

/**
 * The host's dialog.
 * @param {Players} players
 * @param {RoomClient} client
 */
export function openSeatControls(players, client) {
  const { room, names } = players;
  const goesOn = room.status === "playing" && room.seats.length > 2;
  const buttons = room.seats.flatMap(({ kind }, seat) => {
    /** @type {(key: string, icon: string, bot: boolean) => HTMLElement} */
    const control = (key, icon, bot) =>
      button(say(key, { seat, names }), () => removePlayer(players, client, seat, bot), { icon });
    if (!mayRemove(room, seat)) return [];
    const swap = goesOn && kind === "person" && control("app.seats.swap", "shuffle", true);
    return [control("app.seats.remove", "close", false), swap];
  });
  const startOver = () => reset(players, client);
  closeDialogs();
  openDialog(
    say("app.seats.title"),
    h(
      "div",
      { class: "room-menu" },
      buttons,
      button(say("app.seats.reset"), startOver, { icon: "undo", kind: "danger" }),
    ),
  );
}
