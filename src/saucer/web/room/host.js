/** @import { RoomClient } from "../net/room-client.js" */
/** @import { Host, Replay, SendAnswer } from "../types.js" */
/** @import { Players } from "../widgets/players.js" */
/** @import { StateQueue } from "./state-queue.js" */

import { orShowRefusal } from "../core/controls.js";
import { say } from "../core/i18n.js";
import { fadeCue } from "../learning/cues.js";
import { callApi } from "../net/api.js";
import { playerAt, seatWants } from "./seated.js";

/**
 * What the table of a live match may ask for.
 * @param {Players} players
 * @param {RoomClient} client
 * @param {StateQueue} queue
 * @param {SendAnswer} [sendAnswer]
 * @returns {Host}
 */
export function liveHost(players, client, queue, sendAnswer) {
  const { room, match, game } = players.room;
  const { names } = players;
  /** @type {Map<number, number>} Each seat's last move that was sent and not refused. */
  const sent = new Map();

  return {
    get room() {
      return players.room;
    },
    names,
    replay: null,
    sendAnswer,
    plate: (seat) => players.plate(seat),
    wants: (seat, name) => seatWants(players.room, seat, name),

    fadeCue(cue, explain) {
      const here = players.room.yours.map((seat) => playerAt(players.room, seat));
      return fadeCue(here, cue, explain);
    },

    async answered(seat, skill, level, isRight) {
      const player = playerAt(players.room, seat);
      if (!player) return;
      const { addAnswer, SCORES } = await import("../learning/history.js");
      const task = { id: [room, Date.now()], skill, level };
      addAnswer(player, task, isRight ? SCORES.right : SCORES.wrong);
    },

    async act(seat, actions) {
      const number = queue.given?.turns.find((turn) => turn.seat === seat)?.number;
      if (number === undefined || sent.get(seat) === number) return false;
      sent.set(seat, number);
      const answer = await orShowRefusal(() => client.request("move", { seat, number, actions }));
      if (!answer && sent.get(seat) === number) sent.delete(seat);
      return answer !== null;
    },

    async hint(seat) {
      const answer = await orShowRefusal(() => client.request("hint", { seat }));
      if (!answer) return null;
      const { action, why, facts } = answer;
      return { action, facts, text: say(`${game}.hint`, { ...facts, why, action, names }) };
    },

    pace: (seconds) => void orShowRefusal(() => client.request("pace", { seconds })),

    /** @returns {Promise<Replay>} */
    frames: async () => ({ ...(await callApi("replay", { room, match })), names }),
  };
}
