/** Tells the player who has joined, left or gone away, and offers a bot as a stand-in. */

/** @import { RoomClient } from "../net/room-client.js" */
/** @import { Room } from "../types.js" */
/** @import { Players } from "../widgets/players.js" */
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { namesOf } from "../widgets/players.js";

/**
 * @param {Room} before
 * @param {Room} now
 * @returns {string[]}
 */
export function describeChanges(before, now) {
  return now.seats.flatMap((_, seat) => {
    const what = changeOf(before, now, seat);
    const names = namesOf((now.seats[seat].kind === "person" ? now : before).seats);
    return what ? [say("app.news", { what, seat, names })] : [];
  });
}

/**
 * @param {Room} before
 * @param {Room} now
 * @param {number} seat
 */
function changeOf(before, now, seat) {
  const [was, is] = [before.seats[seat], now.seats[seat]];
  if (now.yours.includes(seat)) return null;
  if (was.kind !== "person") return is.kind === "person" ? "joined" : null;
  if (is.kind !== "person") return is.kind === "bot" ? "replaced" : "left";
  if (before.yours.includes(seat)) return "moved";
  if (is.stand_in !== was.stand_in) return is.stand_in ? "stand-in" : "back";
  if (was.away && !is.away) return "back";
  return is.again && !was.again ? "again" : null;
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
 * An offer of a stand-in for each player who has been gone a while.
 * @param {Players} players
 * @param {RoomClient} client
 */
export function standInOffers({ room, names }, client) {
  if (room.status !== "playing" || room.yours.length === 0) return [];
  return room.seats.map(({ away, stand_in }, seat) => {
    if (!away || stand_in) return null;
    const accept = () => client.request("stand-in", { seat });
    return h(
      "p",
      { class: "stand-in-offer" },
      say("app.room.away", { seat, names }),
      button(say("app.room.stand-in"), accept, { "data-key": `stand-in-${seat}` }),
    );
  });
}
