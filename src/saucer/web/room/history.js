/** This browser's unfinished and finished games, as the API tells of them. */

/** @import { Participant, Room } from "../types.js" */
import { isInstalled } from "../games.js";
import { callApi } from "../net/api.js";
import { hideFromHome, listedRoomTokens, roomToken, updateRoomToken } from "./room-tokens.js";
import { noteSeated } from "./seated.js";

const MOST_ASKED = 50;

/** @typedef {{match: number, players: Participant[], winners: number[], stopped: boolean, ended: number}} Result */
/** @typedef {Room & {updated: number, results: Result[]}} Listed */
/** @typedef {Result & {room: Listed}} Finished */

export class GameHistory {
  /** Unfinished rooms come first, so that the first answer has them all. */
  #unasked = listedRoomTokens().sort((a, b) => Number(a.over ?? 0) - Number(b.over ?? 0));
  /** @type {Listed[]} */
  #rooms = [];

  /** How many rooms were unfinished when this browser last looked. */
  expected = this.#unasked.filter(({ seated, over }) => seated && !over).length;

  get complete() {
    return this.#unasked.length === 0;
  }

  /** Asks about as many more rooms as one request may. */
  async loadMore() {
    const asked = this.#unasked.slice(0, MOST_ASKED).map(({ room, token }) => ({ room, token }));
    /** @type {{rooms: Listed[]}} */
    const { rooms } = await callApi("mine", { rooms: asked });
    const isNew = (/** @type {{room: string}} */ one) =>
      this.#unasked.some(({ room }) => room === one.room);
    this.#rooms.push(...rooms.filter((room) => isInstalled(room.game) && isNew(room)));
    this.#unasked = this.#unasked.filter(({ room }) => !asked.some((one) => one.room === room));
    for (const room of rooms) noteSeated(room);
    const unfinished = this.#rooms.filter(isUnfinished).map(({ room }) => room);
    for (const { room } of asked) updateRoomToken(room, { over: !unfinished.includes(room) });
  }

  /** The last played first. */
  unfinished() {
    const rooms = this.#rooms.filter((room) => isUnfinished(room) && roomToken(room.room)?.seated);
    return rooms.sort((a, b) => b.updated - a.updated);
  }

  /** @returns {Finished[]} The last played first. */
  finished() {
    const games = this.#rooms.flatMap((room) => {
      const { cleared = 0, hidden = [] } = roomToken(room.room) ?? {};
      const shown = room.results.filter(({ match }) => match > cleared && !hidden.includes(match));
      return shown.map((result) => ({ ...result, room })).reverse();
    });
    return games.sort((a, b) => b.ended - a.ended);
  }

  /** @param {Listed} room */
  hideUnfinished({ room, results }) {
    updateRoomToken(room, { seated: false, played: results.length > 0 });
  }

  /** @param {Finished} game */
  hideFinished({ room: { room }, match }) {
    updateRoomToken(room, { hidden: [...(roomToken(room)?.hidden ?? []), match] });
  }

  async clearFinished() {
    while (!this.complete) await this.loadMore();
    for (const room of this.#rooms) {
      updateRoomToken(room.room, { cleared: room.results.at(-1)?.match, hidden: undefined });
      if (!isUnfinished(room)) hideFromHome(room.room);
    }
  }
}

/**
 * Whether this device plays there, or waits to.
 * @param {Room} room
 */
export function isUnfinished({ status, seats, yours }) {
  return yours.length > 0 && (status !== "over" || yours.every((seat) => seats[seat].again));
}
