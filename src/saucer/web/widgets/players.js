/** Who is in a room: their names, their faces and their name plates. */

/** @import { Room, Seat } from "../types.js" */
import { alien, RESCUED_FACES, STARTING_FACES } from "../art/aliens.js";
import { avatar, reaction, robot } from "../art/icons.js";
import { art, fill, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { comparable } from "../core/players.js";

const REACTION_MS = 3500;

/** @typedef {Pick<Seat, "kind" | "name" | "level" | "face">} Occupant */

/** Hebrew, Arabic and the other scripts that run from right to left. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * A name to put in a sentence. Unless it is isolated, a right-to-left name reorders its neighbours.
 * @param {string} name
 */
export const isolated = (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/**
 * A seat's own name, which another seat may have too.
 * @param {Occupant} occupant
 * @param {number} seat
 */
function givenName({ kind, name }, seat) {
  if (kind === "bot") return say("app.robot", { seat });
  return name ?? say("app.player", { number: seat + 1 });
}

/**
 * The names to show, all different: seats that share a name also get their numbers.
 * @param {Occupant[]} seats
 */
export function namesOf(seats) {
  const given = seats.map((occupant, seat) => isolated(givenName(occupant, seat)));
  const numbered = given.map((name, seat) => `${name} (${seat + 1})`);
  /** @param {string[]} names */
  const shared = (names) =>
    names.map((name) => names.filter((other) => comparable(other) === comparable(name)).length > 1);
  const names = shared(given).map((clash, seat) => (clash ? numbered : given)[seat]);
  // Somebody may be called "Ana (2)" already.
  return shared(names).includes(true) ? numbered : names;
}

/**
 * A name that may be cut short to fit, except for the number that tells it from another.
 * @param {string} shown One of `namesOf`.
 * @param {string} className
 */
export function nameLabel(shown, className) {
  const [, name, number] = shown.match(/^(.*?)( \(\d+\))?$/su) ?? [];
  const parts = [h("span", { dir: "auto" }, name), number && h("span", number)];
  return h("span", { class: `name-label ${className}` }, parts);
}

/**
 * A person's own alien, or else that of their seat.
 * @type {(occupant: Occupant | undefined, seat: number) => string}
 */
export function alienOf(occupant, seat) {
  const own = [...STARTING_FACES, ...RESCUED_FACES].find((known) => known === occupant?.face);
  return own ? alien(own) : avatar(seat);
}

/**
 * @param {Occupant} occupant
 * @param {number} seat
 */
export function face(occupant, seat) {
  const { kind, level } = occupant;
  const picture = kind === "open" ? null : art(level ? robot(level) : alienOf(occupant, seat));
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
    // Updated in place, since a table holds this list.
    Object.assign(this.names, namesOf(room.seats));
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
    const name = isolated(occupant.playsFor ?? "");
    plate.dataset.presence = presence;
    fill(
      plate,
      face(occupant.stand_in ? { ...occupant, level: "easy" } : occupant, seat),
      h(
        "span",
        { class: "plate-words" },
        nameLabel(this.names[seat], "plate-name"),
        " ",
        h("small", { class: quiet && "visually-hidden" }, say("app.presence", { presence, name })),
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
  const { kind, connected, stand_in, left, playsFor } = room.seats[seat];
  if (playsFor) return "for";
  if (kind === "open" || left) return "left";
  if (kind !== "person" || room.yours.includes(seat) || !room.code) return "none";
  if (stand_in) return "stand-in";
  return connected ? "here" : "gone";
}
