/** How a pupil is shown. */

/** @import { Named } from "./device.js" */
import { alien, STARTING_FACES } from "../art/aliens.js";
import { art, h } from "../core/dom.js";

/** @param {Named} pupil */
export const faceOf = ({ pupil }) => STARTING_FACES[pupil % STARTING_FACES.length];

/** @param {Named} pupil */
export const pupilLabel = (pupil) =>
  h("span", { class: "pupil-label" }, art(alien(faceOf(pupil))), h("bdi", pupil.name));
