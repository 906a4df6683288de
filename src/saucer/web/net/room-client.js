/** The connection to a room. It notices when the room has lost moves. */

/** @import { Json, Room, TableMessage } from "../types.js" */
import { Refused } from "../core/refused.js";
import { Connection } from "./connection.js";

const PROTOCOL = 1;
const GONE = ["no-such-room", "newer-room", "damaged-room"];
const FINAL = [
  "wrong-protocol",
  "too-many-spectators",
  "bad-message",
  "game-not-installed",
  "no-python",
  "browser-storage",
];

/**
 * @typedef {object} Listener
 * @property {(room: Room) => void} room
 * @property {(table: TableMessage) => void} table
 * @property {(seat: number, reaction: string) => void} reaction
 * @property {(online: boolean) => void} online
 * @property {(why: Refused) => void} rewound The room has gone back. Its room and table follow.
 * @property {(blocked: boolean) => void} [blocked] Whether requests get through, but no socket.
 * @property {(why: Refused) => void} ended
 */

export class RoomClient {
  #connection;
  #listener;
  /** @type {Map<number, number>} By seat: the number of its last move that the server stored. */
  #stored = new Map();
  /** @type {Room | null} */
  #room = null;

  /**
   * @param {string} room
   * @param {string} token
   * @param {Listener} listener
   */
  constructor(room, token, listener) {
    this.#listener = listener;
    this.#connection = new Connection(
      { path: "socket", hello: { protocol: PROTOCOL, room, token }, final: FINAL, gone: GONE },
      {
        received: (message, asked) => this.#receive(message, asked),
        online: (online) => listener.online(online),
        blocked: (blocked) => listener.blocked?.(blocked),
        ended: (why) => listener.ended(why),
      },
    );
  }

  /**
   * @param {string} type
   * @param {Json} [fields]
   * @returns {Promise<Json>} The answer, however many reconnections it takes. Rejects with
   *   `Refused`.
   */
  request(type, fields) {
    const match = this.#room?.match;
    // A resignation that was delayed must not apply to a later match.
    const isStale = () =>
      type === "resign" && match !== this.#room?.match && new Refused({ code: "stale-move" });
    return this.#connection.request(type, fields, { isStale, patient: type === "move" });
  }

  close() {
    this.#connection.close();
  }

  /**
   * @param {Json} message
   * @param {Json | undefined} asked
   */
  #receive(message, asked) {
    if (message.type === "room") {
      this.#room = /** @type {Room} */ (message);
      this.#listener.room(this.#room);
    } else if (message.type === "table") {
      this.#checkMoveNumbers(/** @type {TableMessage} */ (message), asked);
      this.#listener.table(/** @type {TableMessage} */ (message));
    } else if (message.type === "reaction") {
      this.#listener.reaction(message.seat, message.reaction);
    } else if (message.code === "moves-lost" && message.ref === undefined) {
      this.#rewind();
    }
  }

  /**
   * Notices moves that were lost while this page was not connected to be told.
   * @param {TableMessage} table
   * @param {Json | undefined} asked
   */
  #checkMoveNumbers({ turns }, asked) {
    if (turns.some(({ seat, number }) => number <= (this.#stored.get(seat) ?? -1))) {
      this.#rewind();
      if (this.#room) this.#listener.room(this.#room);
    }
    if (asked?.type === "move") this.#stored.set(asked.seat, asked.number);
  }

  #rewind() {
    this.#stored.clear();
    this.#listener.rewound(new Refused({ code: "moves-lost" }));
  }
}
