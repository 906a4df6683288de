/** The thirteen things that each player hides, and their pictures. */

import { art } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
/** @import { View } from "../types.js" */
import { thing, ufoPiece } from "../art/desert.js";

export const HULL = ["piece-1", "piece-2", "piece-3", "piece-4", "piece-5", "piece-6"];
export const UFO = [...HULL, "module"];
const HAZARDS = /** @type {const} */ (["coyote", "mine", "rattlesnake"]);

/** In the order that the action `hide` places them. */
export const PIECES = [...UFO, ...HAZARDS.flatMap((hazard) => [hazard, hazard])];

/** @param {string} found */
export const hazardIn = (found) => HAZARDS.find((hazard) => hazard === found);

/** @param {string} piece */
export const nameOf = (piece) => say("impact-zone.piece", { value: piece });

/** @type {(view: View, seat: number) => "gold" | "silver"} */
export const metalOf = (view, seat) => (view.options.gold === seat ? "gold" : "silver");

/** @type {(piece: string, metal: string) => SVGSVGElement} */
export const pictureOf = (piece, metal) =>
  art(UFO.includes(piece) ? ufoPiece(piece, metal) : thing(piece));

/** @type {(view: View, seat: number) => string[]} */
export const recovered = (view, seat) =>
  view.seats[seat].called.map(([, found]) => found).filter((found) => UFO.includes(found));

/** @param {string} action Such as "call 17". */
export const zoneOf = (action) => Number(action.split(" ")[1]);
