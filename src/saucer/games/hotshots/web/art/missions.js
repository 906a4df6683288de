// The pictures that this game's missions name.

import { cardBack, cardFace, creature, numberBadge } from "./cards.js";

/** @param {string} name A card such as "7" or "germ", or "back", "creature 7" or "number 7". */
export function missionPicture(name) {
  const [kind, which] = name.split(" ");
  if (kind === "creature") return creature(which);
  if (kind === "number") return numberBadge(Number(which));
  return kind === "back" ? cardBack() : cardFace(kind);
}
