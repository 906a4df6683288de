/** Movements of a card that the table and the puzzles share. */

export const SHUDDER = { rotate: ["0deg", "-9deg", "8deg", "-6deg", "4deg", "0deg"] };

/**
 * Animates a card's picture, in front of the other cards, until `animations` end.
 * @param {Element} face
 * @param {Promise<void>[]} animations
 */
export async function acting(face, animations) {
  face.classList.add("acting");
  await Promise.all(animations);
  face.classList.remove("acting");
}
