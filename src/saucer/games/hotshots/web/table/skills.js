/** Where the table meets the players' skills: a colour that fades, and answers that count. */

/** @import { Host } from "../../../../web/types.js" */
import { useCues } from "../widgets/cards.js";

/** The skill and the level that each kind of "You call it" question is like. */
const PRACTISED = new Map([
  ["highest", { skill: "comparing", level: 3 }],
  ["tie", { skill: "comparing", level: 3 }],
  ["eater", { skill: "odd-even", level: 3 }],
  ["uneaten", { skill: "odd-even", level: 3 }],
  ["sum", { skill: "adding", level: 5 }],
]);

/** @type {Host | null} The host of the table whose cards have no colour, if one is on screen. */
let faded = null;

/**
 * Draws cards without the colour of odd and even, if everyone here has outgrown it.
 * @param {Host} host
 */
export async function fadeColours(host) {
  const explain = () => import("./fade-dialog.js").then(({ explainFading }) => explainFading());
  // The guided games speak of the colours.
  const fades = host.room.lesson === null && (await host.fadeCue?.("colour", explain));
  faded = fades ? host : null;
  useCues(fades ? ["dots"] : null);
}

/** @param {Host} host */
export function restoreColours(host) {
  if (faded !== host) return;
  faded = null;
  useCues(null);
}

/**
 * @param {Host} host
 * @param {number[]} seats Those that were asked. Of several, nobody knows who answered.
 * @param {string} kind "sum", or why a showdown ends as it does.
 * @param {boolean} isRight
 */
export function countAnswer(host, seats, kind, isRight) {
  const like = PRACTISED.get(kind);
  if (!like || seats.length !== 1) return;
  const isHarder = like.skill === "odd-even" && faded === host;
  host.answered?.(seats[0], like.skill, like.level + Number(isHarder), isRight);
}
