/** One match on the screen: its table, and the end panel once the last animation has finished. */

/** @import { RoomClient } from "../net/room-client.js" */
/** @import { SendAnswer, Table, TableMessage } from "../types.js" */
import { ask, timeToListen } from "../core/announce.js";
import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { pause } from "../core/motion.js";
import { loadTable } from "../games.js";
import { Players } from "../widgets/players.js";
import { asPlayed } from "./as-played.js";
import { passCurtain } from "./curtain.js";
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
  #seated;
  #queue;
  #client;
  #sendAnswer;

  /**
   * @param {Players} seated Those who have the room's seats.
   * @param {RoomClient} client
   * @param {SendAnswer} [sendAnswer]
   */
  constructor(seated, client, sendAnswer) {
    this.#sendAnswer = sendAnswer;
    this.#seated = seated;
    this.#players = new Players(asPlayed(seated.room));
    this.#client = client;
    const { seats, yours, match } = this.#players.room;
    this.number = match;
    this.yours = String(seated.room.yours);
    const alone = seats.every(({ kind }, seat) => kind === "bot" || yours.includes(seat));
    this.#queue = new StateQueue(() => this.#updateEnd(), alone);
  }

  async load() {
    const [createTable] = await Promise.all([
      loadTable(this.#players.room.game),
      passCurtain(this.#box, this.#seated),
    ]);
    const host = liveHost(this.#players, this.#client, this.#queue, this.#sendAnswer);
    const table = await createTable(host);
    if (!this.element.isConnected) return table.destroy();
    this.#table = table;
    this.#box.append(table.element);
    this.#queue.start(table);
  }

  /** A table draws its players once, so it must be replaced when a bot or a pupil takes over. */
  get hasOldPlayers() {
    const drawn = this.#players.room.seats;
    return asPlayed(this.#seated.room).seats.some(
      ({ kind, name }, seat) => kind !== drawn[seat].kind || name !== drawn[seat].name,
    );
  }

  /** @param {TableMessage} table */
  push(table) {
    const { seats } = this.#players.room;
    // Once every person has given up, the bots finish at once, and nobody sits through their moves.
    const abandoned =
      seats.every(({ kind }) => kind === "bot") && seats.some(({ playsFor }) => playsFor);
    this.#queue.push(abandoned ? { ...table, fresh: true } : table);
  }

  /** @type {Players["react"]} */
  react(seat, reaction) {
    if (!this.#players.room.seats[seat].left) this.#players.react(seat, reaction);
  }

  update() {
    this.#players.update(asPlayed(this.#seated.room));
    this.#updateEnd();
  }

  #updateEnd() {
    if (this.#players.room.status !== "over" || !this.#queue.idle || !this.#table) return;
    this.#end?.update();
    this.#ending ??= this.#showEnd(this.#table);
  }

  /** @param {Table} table */
  async #showEnd(table) {
    await Promise.all([pause(LAST_LOOK_MS), timeToListen()]);
    if (!this.element.isConnected) return;
    this.#end = new EndPanel(this.#players, this.#seated, this.#client, table);
    this.element.append(this.#end.element);
    askWhatNext(this.#end.element);
    this.#end.arrive();
  }

  destroy() {
    this.#stopSkipping();
    this.#queue.stop();
    this.#table?.destroy();
    this.element.remove();
  }
}

/** @param {HTMLElement} end */
function askWhatNext(end) {
  const point = () => end.querySelector(".button.primary");
  const label = point()?.textContent;
  const lines = [end.querySelector("h2")?.textContent, label && say("voice.yellow", { label })];
  ask("", { spoken: lines.filter(Boolean).join(" "), point });
}
