/** One match on the screen: its table, and the end panel once the last animation has finished. */

/** @import { RoomClient } from "../net/room-client.js" */
/** @import { Table } from "../types.js" */
/** @import { Players } from "../widgets/players.js" */
import { h } from "../core/dom.js";
import { pause } from "../core/motion.js";
import { loadTable } from "../games.js";
import { EndPanel } from "./end.js";
import { liveHost } from "./host.js";
import { StateQueue, skipOnInput } from "./state-queue.js";

/** On a phone the end panel covers the table, so the last move is left in sight a moment. */
const LAST_LOOK_MS = 1000;

export class MatchScreen {
  #box = h("div", { class: "table-box" });
  element = h("div", { class: "match" }, this.#box);
  #stopSkipping = skipOnInput(this.#box);
  /** @type {Table | null} */
  #table = null;
  /** @type {EndPanel | null} */
  #end = null;
  /** @type {Promise<void> | null} */
  #ending = null;
  #players;
  #client;

  /**
   * @param {Players} players
   * @param {RoomClient} client
   */
  constructor(players, client) {
    this.#players = players;
    this.#client = client;
    const { seats, yours, match } = players.room;
    this.number = match;
    this.yours = String(yours);
    const alone = seats.every(({ kind }, seat) => kind === "bot" || yours.includes(seat));
    this.queue = new StateQueue(() => this.update(), alone);
  }

  async load() {
    const createTable = await loadTable(this.#players.room.game);
    const table = await createTable(liveHost(this.#players, this.#client, this.queue));
    if (!this.element.isConnected) return table.destroy();
    this.#table = table;
    this.#box.append(table.element);
    this.queue.start(table);
  }

  update() {
    if (this.#players.room.status !== "over" || !this.queue.idle || !this.#table) return;
    this.#end?.update();
    this.#ending ??= this.#showEnd(this.#table);
  }

  /** @param {Table} table */
  async #showEnd(table) {
    await pause(LAST_LOOK_MS);
    if (!this.element.isConnected) return;
    this.#end = new EndPanel(this.#players, this.#client, table);
    this.element.append(this.#end.element);
    this.#end.arrive();
  }

  destroy() {
    this.#stopSkipping();
    this.queue.stop();
    this.#table?.destroy();
    this.element.remove();
  }
}
