/** Tells the player who has joined, left or gone away, and offers ways to go on without them. */

/** @import { RoomClient } from "../net/room-client.js" */
/** @import { Room } from "../types.js" */
/** @import { Players } from "../widgets/players.js" */
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { namesOf } from "../widgets/players.js";
import { mayRemove, removePlayer } from "./seat-controls.js";

/**
 * @param {Room} before
 * @param {Room} now
 * @returns {string[]}
 */
export function describeChanges(before, now) {
  const news = now.seats.flatMap((_, seat) => {
    const what = changeOf(before, now, seat);
    const names = namesOf((now.seats[seat].kind === "person" ? now : before).seats);
    return what ? [say("app.news", { what, seat, names })] : [];
  });
  const calledOff = before.status === "playing" && now.status === "lobby";
  return calledOff ? [...news, say("app.room.called-off")] : news;
}

/**
 * @param {Room} before
 * @param {Room} now
 * @param {number} seat
 */
function changeOf(before, now, seat) {
  const [was, is] = [before.seats[seat], now.seats[seat]];
  if (now.players?.[seat]?.gave_up && !before.players?.[seat]?.gave_up) return "gave-up";
  if (now.yours.includes(seat) || (now.removed && before.yours.includes(seat))) return null;
  if (was.kind !== "person") return is.kind === "person" ? "joined" : null;
  if (is.kind !== "person") return is.kind === "bot" ? "replaced" : "left";
  if (before.yours.includes(seat)) return "moved";
  if (is.stand_in !== was.stand_in) return is.stand_in ? "stand-in" : "back";
  if (was.away && !is.away) return "back";
  return is.again && !was.again && now.status === "over" ? "again" : null;
}

/**
 * Who has just gone away. It is announced, because the offer of a stand-in takes no focus.
 * @type {(before: Room, now: Room) => string}
 */
export function describeAbsences(before, now) {
  const names = namesOf(now.seats);
  const gone = [...names.keys()].filter((seat) => now.seats[seat].away && !before.seats[seat].away);
  return gone.map((seat) => say("app.room.away", { seat, names })).join(" ");
}

/**
 * Whether the table waits for a person whose device is not connected.
 * @param {Room} room
 */
export const isSomebodyMissing = ({ seats, players }) =>
  seats.some(
    ({ kind, connected, stand_in }, seat) =>
      kind === "person" && !connected && !stand_in && !players?.[seat]?.gave_up,
  );

/**
 * For each player who holds the others up: a stand-in if they are away, and after a match the
 * offer to free their seat.
 * @param {Players} players
 * @param {RoomClient} client
 */
export function absenceOffers(players, client) {
  const { room, names } = players;
  if (room.status === "lobby" || room.yours.length === 0) return [];
  const playing = room.status === "playing";
  return room.seats.map(({ away, idle, stand_in, again }, seat) => {
    const holdsUp = playing
      ? away && !room.players?.[seat].gave_up
      : idle && !again && !room.worn_out;
    if (!holdsUp || stand_in || room.yours.includes(seat)) return null;
    const standIn = () => client.request("stand-in", { seat });
    const free = () => removePlayer(players, client, seat);
    return h(
      "p",
      { class: "stand-in-offer" },
      say(away ? "app.room.away" : "app.room.idle", { seat, names }),
      away && button(say("app.room.stand-in"), standIn, { "data-key": `stand-in-${seat}` }),
      !playing &&
        mayRemove(room, seat) &&
        button(say("app.seats.free"), free, { "data-key": `free-${seat}` }),
    );
  });
}
