/** A room before its game: who has come, and how to fetch the rest. */

/** @import { RoomLink } from "../link.js" */
/** @import { Cast } from "./cast.js" */
import { cover } from "../art/covers.js";
import { robot } from "../art/icons.js";
import { button, form, iconButton, orSayWhy } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { art, fill, h, redraw } from "../core/dom.js";
import { say } from "../core/words.js";
import { SERVED } from "../wire.js";
import { face } from "./cast.js";
import { loadSetup } from "./games.js";
import { invitation } from "./invite.js";
import { memoryOf } from "./memories.js";
import { keepNames, knownNames, nameInput } from "./names.js";

export class LobbyScreen {
  #title = h("h2");
  #door = h("div", { class: "lobby-door" });
  #seats = h("ul", { class: "lobby-seats" });
  #options = h("ul", { class: "row lobby-tags", "aria-label": say("app.lobby.options") });
  #invitation = h("div");
  /** @type {import("./games.js").Setup | null} */
  #setup = null;
  #watching = false;
  #cast;
  #link;

  /**
   * @param {Cast} cast
   * @param {RoomLink} link
   */
  constructor(cast, link) {
    this.#cast = cast;
    this.#link = link;
    const { game } = cast.room;
    this.element = h(
      "div",
      { class: "lobby" },
      h(
        "header",
        h("div", { class: "cover" }, art(cover(game))),
        h("div", h("p", { "aria-hidden": true }, say(`${game}.name`)), this.#options),
      ),
      h("section", { class: "panel stack" }, this.#title, this.#door, this.#seats),
      SERVED &&
        h("section", { class: "panel" }, h("h2", say("app.invite.title")), this.#invitation),
    );
  }

  async load() {
    if (SERVED) orSayWhy(async () => fill(this.#invitation, await invitation(this.#cast.room)));
    this.#setup = await loadSetup(this.#cast.room.game);
    this.update();
  }

  update() {
    const { room, names } = this.#cast;
    const count = room.seats.filter(({ kind }) => kind === "open").length;
    this.#title.textContent = say("app.lobby.waiting", { count });
    redraw(this.#seats, ...room.seats.map((_, seat) => this.#seat(seat)));
    const lines = this.#setup?.describe(room.options, names) ?? [];
    fill(this.#options, ...lines.map((line) => h("li", line)));
    this.#drawDoor();
  }

  destroy() {
    this.element.remove();
  }

  /** The form is drawn only when its state changes, so that others' arrivals spoil no typing. */
  #drawDoor() {
    const state = this.#cast.room.yours.length ? "seated" : this.#watching ? "watching" : "asking";
    if (this.#door.dataset.state === state) return;
    this.#door.dataset.state = state;
    /** @param {boolean} watching */
    const watch = (watching) => () => {
      this.#watching = watching;
      this.#drawDoor();
    };
    const justWatch = button(say("app.lobby.watch"), watch(true), { kind: "quiet", icon: "eye" });
    redraw(
      this.#door,
      state === "asking" && joinForm(this.#link, { name: knownNames()[0], beside: justWatch }),
      state === "watching" && [
        h("p", say("app.lobby.watching")),
        button(say("app.lobby.play-after-all"), watch(false)),
      ],
    );
  }

  /** @param {number} seat */
  #seat(seat) {
    const { room } = this.#cast;
    const sitter = room.seats[seat];
    if (sitter.kind === "open") {
      return h(
        "li",
        { class: "well" },
        h("span", { class: "plate muted" }, face(sitter, seat), say("app.lobby.free")),
        room.yours.length > 0 && h("div", { class: "row" }, this.#fillers(seat)),
      );
    }
    const leave = () => this.#link.request("leave", { seat });
    return h(
      "li",
      { class: "well" },
      this.#cast.plate(seat),
      sitter.level && h("span", { class: "badge" }, say("app.level", { level: sitter.level })),
      room.yours.includes(seat) &&
        iconButton("leave", say("app.lobby.stand-up"), leave, { "data-key": `leave-${seat}` }),
    );
  }

  /** @param {number} seat */
  #fillers(seat) {
    const { game, seats, yours } = this.#cast.room;
    const bots = ["easy", "hard"].map((level) => {
      const memory = level === "hard" ? memoryOf(game, seats[yours[0]].name ?? "") : undefined;
      const label = [art(robot(level)), say("app.level", { level })];
      return button(label, () => this.#link.request("bot", { seat, level, memory }), {
        kind: "quiet",
        "data-key": `${level}-${seat}`,
      });
    });
    const here = () => {
      const done = () => dialog.close();
      const dialog = openDialog(say("app.lobby.here"), joinForm(this.#link, { seat, done }));
    };
    const attributes = { kind: "quiet", "data-key": `here-${seat}` };
    return [...bots, button(say("app.lobby.here"), here, { icon: "person", ...attributes })];
  }
}

/**
 * @param {RoomLink} link
 * @param {{name?: string, seat?: number, beside?: Element, done?: () => void}} choices
 */
export function joinForm(link, { name, seat, beside, done }) {
  const input = nameInput({ value: name, required: true });
  const join = async () => {
    const typed = input.value.trim();
    await link.request("join", { name: typed, seat });
    keepNames([typed]);
    done?.();
  };
  return form(
    join,
    { class: "join-form" },
    h("label", { class: "field" }, say("app.lobby.your-name"), input),
    h("button", { class: "button primary" }, say("app.lobby.sit")),
    beside,
  );
}
