/** Who plays a match. It can differ from who has the seats: players give up, leave and arrive. */

/** @import { Participant, Room } from "../types.js" */
/** @import { Occupant } from "../widgets/players.js" */
import { namesOf } from "../widgets/players.js";

/** @type {Occupant} */
const STAND_IN = { kind: "bot", name: null, level: "easy" };

/**
 * What happens in the seat of somebody who gave up is the bot's doing, and so is a win.
 * @param {Participant[]} players
 * @returns {Occupant[]}
 */
export const occupantsOf = (players) =>
  players.map(({ kind, name, level, face, gave_up }) =>
    gave_up ? STAND_IN : { kind, name, level, face },
  );

/**
 * The room as the table of its current match must see it.
 * @param {Room} room
 * @returns {Room}
 */
export function asPlayed(room) {
  const { players = [] } = room;
  const names = namesOf(players);
  const seats = occupantsOf(players).map((occupant, seat) => {
    const { wins, seated, gave_up } = players[seat];
    const playsFor = gave_up ? names[seat] : null;
    return { ...room.seats[seat], ...occupant, wins, left: !seated, playsFor };
  });
  const yours = room.yours.filter((seat) => players[seat]?.seated && !players[seat].gave_up);
  return { ...room, seats, yours };
}
