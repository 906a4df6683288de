/** @import { RoomLink } from "../link.js" */
/** @import { Host, Replay } from "../types.js" */
/** @import { Cast } from "./cast.js" */
/** @import { Feed } from "./feed.js" */
import { orSayWhy } from "../core/controls.js";
import { say } from "../core/words.js";
import { ask } from "../link.js";

/**
 * What the table of a live match may ask for.
 * @param {Cast} cast
 * @param {RoomLink} link
 * @param {Feed} feed
 * @returns {Host}
 */
export function liveHost(cast, link, feed) {
  const { room, match, game } = cast.room;
  const { names } = cast;
  /** @type {Map<number, number>} Each seat's last move that was sent and not refused. */
  const sent = new Map();

  return {
    get room() {
      return cast.room;
    },
    names,
    replay: null,
    plate: (seat) => cast.plate(seat),

    async act(seat, actions) {
      const number = feed.given?.turns.find((turn) => turn.seat === seat)?.number;
      if (number === undefined || sent.get(seat) === number) return false;
      sent.set(seat, number);
      const answer = await orSayWhy(() => link.request("move", { seat, number, actions }));
      if (!answer && sent.get(seat) === number) sent.delete(seat);
      return answer !== null;
    },

    async hint(seat) {
      const answer = await orSayWhy(() => link.request("hint", { seat }));
      if (!answer) return null;
      const { action, why, facts } = answer;
      return { action, facts, text: say(`${game}.hint`, { ...facts, why, action, names }) };
    },

    pace: (seconds) => void orSayWhy(() => link.request("pace", { seconds })),

    /** @returns {Promise<Replay>} */
    frames: async () => ({ ...(await ask("replay", { room, match })), names }),
  };
}
