/** A room before its game: who has joined, and how to invite the rest. */

/** @import { RoomClient } from "../net/room-client.js" */
/** @import { Players } from "../widgets/players.js" */
import { ask } from "../core/announce.js";
import { button, iconButton, orShowRefusal } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { art, fill, h, redraw } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { levelsOf, loadCover, loadSetup, loadWayPictures, wayOf, waysOf } from "../games.js";
import { SERVED } from "../net/transport.js";
import { face } from "../widgets/players.js";
import { joinForm } from "./join-form.js";
import { levelLabel } from "./levels.js";
import { memoryOf } from "./memories.js";
import { wornOut } from "./outcome.js";
import { mayRemove, removePlayer } from "./seat-controls.js";
import { playerAt } from "./seated.js";

export class LobbyScreen {
  #cover = h("div", { class: "cover" });
  #title = h("h2");
  #joinArea = h("div", { class: "lobby-door" });
  #seats = h("ul", { class: "lobby-seats" });
  #options = h("ul", { class: "row lobby-tags", "aria-label": say("app.lobby.options") });
  #invitation = h("div");
  /** @type {import("../game-types.js").Setup | null} */
  #setup = null;
  #watching = false;
  #asked = "";
  /** @type {HTMLDialogElement | null} */
  #joinDialog = null;
  #players;
  #client;

  /**
   * @param {Players} players
   * @param {RoomClient} client
   */
  constructor(players, client) {
    this.#players = players;
    this.#client = client;
    const { game, removed } = players.room;
    this.#watching = Boolean(removed);
    this.element = h(
      "div",
      { class: "lobby" },
      h(
        "header",
        this.#cover,
        h("div", h("p", { "aria-hidden": true }, say(`${game}.name`)), this.#options),
      ),
      h("section", { class: "panel stack" }, this.#title, this.#joinArea, this.#seats),
      SERVED &&
        h("section", { class: "panel" }, h("h2", say("app.invite.title")), this.#invitation),
    );
  }

  async load() {
    if (SERVED) {
      const { invitation } = await import("./invite.js");
      orShowRefusal(async () => fill(this.#invitation, await invitation(this.#players.room)));
    }
    const { game, options } = this.#players.room;
    const [pictures, setup] = await Promise.all([loadWayPictures(game), loadSetup(game)]);
    const way = wayOf(game, options);
    fill(this.#cover, art(way ? pictures[waysOf(game).indexOf(way)] : await loadCover(game)));
    this.#setup = setup;
    this.update();
  }

  update() {
    const { room, names } = this.#players;
    if (room.removed && this.#joinArea.dataset.state === "seated") this.#watching = true;
    const count = room.seats.filter(({ kind }) => kind === "open").length;
    this.#title.textContent = say("app.lobby.waiting", { count });
    redraw(this.#seats, ...room.seats.map((_, seat) => this.#seat(seat)));
    const lines = this.#setup?.describe(room.options, names) ?? [];
    const way = wayOf(room.game, room.options);
    fill(
      this.#options,
      way && h("li", { class: "lobby-way" }, say(way.label)),
      ...lines.map((line) => h("li", line)),
    );
    this.#drawJoinArea();
    this.#prompt();
  }

  #prompt() {
    const join = this.#joinArea.querySelector(".join-form > .primary");
    const spoken = join ? say("voice.join") : `${this.#title.textContent}.`;
    if (spoken !== this.#asked) ask("", { spoken, point: join });
    this.#asked = spoken;
  }

  /** Whether somebody at this device is about to take a seat. A host may be only looking on. */
  get asking() {
    if (this.#joinDialog?.open) return true;
    const input = this.#joinArea.querySelector("input");
    return input !== null && (!this.#players.room.host || input.value !== input.defaultValue);
  }

  destroy() {
    this.element.remove();
  }

  #joinState() {
    const { yours, worn_out } = this.#players.room;
    if (worn_out) return "worn-out";
    if (yours.length > 0) return "seated";
    return this.#watching ? "watching" : "asking";
  }

  /** The form is drawn only when its state changes, so that a half-typed name is not lost. */
  #drawJoinArea() {
    const state = this.#joinState();
    if (this.#joinArea.dataset.state === state) return;
    this.#joinArea.dataset.state = state;
    /** @param {boolean} watching */
    const watch = (watching) => () => {
      this.#watching = watching;
      this.#drawJoinArea();
      this.#prompt();
    };
    const justWatch = button(say("app.lobby.watch"), watch(true), { kind: "quiet", icon: "eye" });
    redraw(
      this.#joinArea,
      state === "asking" && joinForm(this.#players, this.#client, { beside: justWatch }),
      state === "worn-out" && wornOut(this.#players.room.game),
      state === "watching" && [
        h("p", say("app.lobby.watching")),
        button(say("app.lobby.play-after-all"), watch(false), { icon: "seat" }),
      ],
    );
  }

  /** @param {number} seat */
  #seat(seat) {
    const { room, names } = this.#players;
    const occupant = room.seats[seat];
    if (occupant.kind === "open") {
      return h(
        "li",
        { class: "well" },
        h("span", { class: "plate muted" }, face(occupant, seat), say("app.lobby.free")),
        room.yours.length > 0 && h("div", { class: "row" }, this.#waysToFill(seat)),
      );
    }
    const remove = () => removePlayer(this.#players, this.#client, seat);
    const leave = () => this.#client.request("leave", { seat });
    return h(
      "li",
      { class: "well" },
      h(
        "div",
        { class: "lobby-player" },
        this.#players.plate(seat),
        occupant.level && h("span", { class: "badge" }, say("app.level", occupant)),
      ),
      room.yours.includes(seat) &&
        iconButton("leave", say("app.lobby.stand-up"), leave, { "data-key": `leave-${seat}` }),
      mayRemove(room, seat) &&
        iconButton("close", say("app.seats.remove", { seat, names }), remove, {
          "data-key": `remove-${seat}`,
        }),
    );
  }

  /** @param {number} seat */
  #waysToFill(seat) {
    const { room } = this.#players;
    const bots = levelsOf(room.game).map((level) => {
      const memory = () =>
        level === "hard" ? memoryOf(room.game, playerAt(room, room.yours[0])) : null;
      return button(
        levelLabel(level),
        () => this.#client.request("bot", { seat, level, memory: memory() }),
        {
          kind: "quiet",
          "data-key": `${level}-${seat}`,
        },
      );
    });
    const here = () => {
      const done = () => dialog.close();
      const dialog = openDialog(
        say("app.lobby.here"),
        joinForm(this.#players, this.#client, { seat, done }),
      );
      this.#joinDialog = dialog;
    };
    const attributes = { kind: "quiet", "data-key": `here-${seat}` };
    return [...bots, button(say("app.lobby.here"), here, { icon: "person", ...attributes })];
  }
}
