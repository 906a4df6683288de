/** @import { Player } from "../core/players.js" */
import {
  addPlayer,
  allPlayers,
  changePlayer,
  findPlayer,
  isCalled,
  nameOf,
  spareFace,
} from "../core/players.js";
import { cleanName } from "./names.js";

/**
 * Someone who is about to take a seat: a player of this device, or a newcomer. Typing a known name
 * finds that player, and typing a new one names a player who has none. Only `keep` stores anything.
 */
export class Entrant {
  /** What is in the name field. */
  typed = "";
  #pickedId = "";
  #foundId = "";
  #others;
  #newFace;

  /**
   * @param {Player | null} player
   * @param {() => (Player | null)[]} others Those in the other seats, who cannot have this one too.
   * @param {(string | null | undefined)[]} faces Those at the table, which a newcomer avoids.
   */
  constructor(player, others, faces) {
    this.#others = others;
    this.#newFace = spareFace(faces);
    if (player) this.pick(player);
  }

  /** @param {Player} player */
  pick({ id, name }) {
    this.#pickedId = this.#foundId = id;
    this.typed = name ?? "";
  }

  /** @param {string} text */
  type(text) {
    this.typed = text;
    const taken = this.#others().map((other) => other?.id);
    const picked = findPlayer(this.#pickedId);
    const free = [...(picked ? [picked] : []), ...allPlayers()].filter(
      ({ id }) => !taken.includes(id),
    );
    const named = free.find((player) => isCalled(player, text));
    this.#foundId = named?.id ?? (picked?.name === null && free.includes(picked) ? picked.id : "");
  }

  /** Null for a newcomer. */
  get player() {
    return findPlayer(this.#foundId);
  }

  get face() {
    return this.player?.face ?? this.#newFace;
  }

  /** The name and the face to sit down with. */
  get looks() {
    const { face } = this;
    return { name: nameOf({ name: cleanName(this.typed), face }), face };
  }

  /** Stores the newcomer, or the new name. */
  keep() {
    const [{ player, face }, name] = [this, cleanName(this.typed)];
    const isNamedNow = player?.name === null && name !== null && !isCalled(player, name);
    const kept = isNamedNow
      ? changePlayer(player, { name })
      : (player ?? addPlayer({ name, face }));
    this.#pickedId = this.#foundId = kept.id;
    return kept;
  }
}
