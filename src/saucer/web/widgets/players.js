/** Who is in a room: their names, their faces and their name plates. */

/** @import { Room, Seat } from "../types.js" */
import { avatar, reaction, robot } from "../art/icons.js";
import { art, fill, h } from "../core/dom.js";
import { say } from "../core/i18n.js";

const REACTION_MS = 3500;

/** @typedef {Pick<Seat, "kind" | "name" | "level">} Occupant */

/** @param {Occupant[]} seats */
export function namesOf(seats) {
  return seats.map(({ kind, name }, seat) => {
    if (kind === "bot") return say("app.robot", { seat });
    return name ?? say("app.player", { number: seat + 1 });
  });
}

/**
 * @param {Occupant} occupant
 * @param {number} seat
 */
export function face({ kind, level }, seat) {
  const picture = kind === "open" ? null : art(level ? robot(level) : avatar(seat));
  return h("span", { class: `portrait ${kind}`, "data-seat": seat }, picture);
}

export class Players {
  /** @type {Set<WeakRef<HTMLElement>>} Weak, because a table may drop a plate at any time. */
  #plates = new Set();

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    this.names = namesOf(room.seats);
  }

  /** @param {Room} room */
  update(room) {
    this.room = room;
    // Updated in place, since a table holds this list. After a match, a player who has left keeps
    // their name.
    for (const [seat, name] of namesOf(room.seats).entries()) {
      if (room.status !== "over" || room.seats[seat].kind !== "open") this.names[seat] = name;
    }
    for (const plate of this.#livePlates()) this.#draw(plate);
  }

  /** @param {number} seat */
  plate(seat) {
    const plate = h("span", { class: "plate", "data-seat": seat });
    this.#plates.add(new WeakRef(plate));
    this.#draw(plate);
    return plate;
  }

  /**
   * @param {number} seat
   * @param {string} name
   */
  react(seat, name) {
    for (const plate of this.#livePlates().filter((plate) => plate.dataset.seat === String(seat))) {
      const words = say("app.reaction", { reaction: name });
      const bubble = h("span", { class: "reaction pop" }, art(reaction(name)), words);
      const { top, left } = plate.getBoundingClientRect();
      bubble.classList.toggle("below", top < innerHeight / 2);
      bubble.classList.toggle("leftward", left > innerWidth / 2);
      plate.querySelector(".reaction")?.remove();
      plate.append(bubble);
      setTimeout(() => bubble.remove(), REACTION_MS);
    }
  }

  #livePlates() {
    for (const plate of this.#plates) if (!plate.deref()) this.#plates.delete(plate);
    return [...this.#plates].flatMap((plate) => plate.deref() ?? []);
  }

  /** @param {HTMLElement} plate */
  #draw(plate) {
    const seat = Number(plate.dataset.seat);
    const occupant = this.room.seats[seat];
    const presence = presenceOf(this.room, seat);
    const quiet = presence === "here" || presence === "none";
    plate.dataset.presence = presence;
    fill(
      plate,
      face(occupant.stand_in ? { ...occupant, level: "easy" } : occupant, seat),
      h(
        "span",
        { class: "plate-words" },
        h("span", { class: "plate-name" }, this.names[seat]),
        " ",
        h("small", { class: quiet && "visually-hidden" }, say("app.presence", { presence })),
      ),
      plate.querySelector(".reaction"),
    );
  }
}

/**
 * @param {Room} room
 * @param {number} seat
 */
function presenceOf(room, seat) {
  const { kind, connected, stand_in } = room.seats[seat];
  if (kind === "open") return "left";
  if (kind !== "person" || room.yours.includes(seat) || !room.code) return "none";
  if (stand_in) return "stand-in";
  return connected ? "here" : "gone";
}
