/** One match on the screen: its table, and the end panel once the table has told the end. */

/** @import { RoomLink } from "../link.js" */
/** @import { Table } from "../types.js" */
/** @import { Cast } from "./cast.js" */
import { h } from "../core/dom.js";
import { pause } from "../core/motion.js";
import { EndPanel } from "./end.js";
import { Feed, skipOnInput } from "./feed.js";
import { loadTable } from "./games.js";
import { liveHost } from "./host.js";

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
  #cast;
  #link;

  /**
   * @param {Cast} cast
   * @param {RoomLink} link
   */
  constructor(cast, link) {
    this.#cast = cast;
    this.#link = link;
    const { seats, yours, match } = cast.room;
    this.number = match;
    this.yours = String(yours);
    const alone = seats.every(({ kind }, seat) => kind === "bot" || yours.includes(seat));
    this.feed = new Feed(() => this.update(), alone);
  }

  async load() {
    const { createTable } = await loadTable(this.#cast.room.game);
    const table = await createTable(liveHost(this.#cast, this.#link, this.feed));
    if (!this.element.isConnected) return table.destroy();
    this.#table = table;
    this.#box.append(table.element);
    this.feed.start(table);
  }

  update() {
    if (this.#cast.room.status !== "over" || !this.feed.resting || !this.#table) return;
    this.#end?.update();
    this.#ending ??= this.#showEnd(this.#table);
  }

  /** @param {Table} table */
  async #showEnd(table) {
    await pause(LAST_LOOK_MS);
    if (!this.element.isConnected) return;
    this.#end = new EndPanel(this.#cast, this.#link, table);
    this.element.append(this.#end.element);
    this.#end.arrive();
  }

  destroy() {
    this.#stopSkipping();
    this.feed.stop();
    this.#table?.destroy();
    this.element.remove();
  }
}
