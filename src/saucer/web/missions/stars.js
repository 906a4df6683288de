/** Stars as they are shown: those of one mission, and all that a player has. */

/** @import { Player } from "../core/players.js" */
import { alien, RESCUED_FACES } from "../art/aliens.js";
import { gleam, picture, SUN, shape, star } from "../art/pen.js";
import { art, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { readProgress } from "../core/players.js";

const MOST_STARS = 3;

export const prizeStar = () =>
  picture("star-art", "-32 -34 64 64", shape(star(5, 29, 16), SUN), gleam("M-9-6-1-17", 4));

/** @param {number} count */
export const starRow = (count) =>
  h(
    "span",
    { class: "star-row", role: "img", "aria-label": say("missions.stars", { count }) },
    Array.from({ length: MOST_STARS }, (_, nth) =>
      h("span", { class: nth < count ? "earned" : "unearned" }, art(prizeStar())),
    ),
  );

/**
 * For the home page, which must not wait for the API: a player's stars and rescued aliens.
 * @param {Player | null} player
 */
export function tally(player) {
  if (!player) return null;
  const earned = Object.values(readProgress(player, "missions")).filter(Number.isInteger);
  const count = earned.reduce((sum, stars) => sum + Math.min(Math.max(stars, 0), MOST_STARS), 0);
  const friends = RESCUED_FACES.filter((face) => readProgress(player, "album")[face]);
  const label = say("missions.tally", { count, friends: friends.length });
  return (
    count > 0 &&
    h(
      "span",
      { class: "mission-tally", role: "img", "aria-label": label },
      friends.map((face) => art(alien(face))),
      art(prizeStar()),
      h("b", count),
    )
  );
}
