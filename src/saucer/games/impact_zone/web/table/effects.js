/** The table's small animations. */

import { h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { animate, pause } from "../../../../web/core/motion.js";
import { setBox } from "./drag.js";
import { hazardIn, pictureOf } from "./pieces.js";

const SPRING = "cubic-bezier(0.3, 1.6, 0.5, 1)";

/** @param {Element} element */
export const boxOf = (element) => element.getBoundingClientRect();

/**
 * The transform that makes something at `home` appear at `there`.
 * @type {(home: DOMRect, there: DOMRect) => string}
 */
function displaced(home, there) {
  const x = there.x + there.width / 2 - home.x - home.width / 2;
  const y = there.y + there.height / 2 - home.y - home.height / 2;
  return `translate(${x}px, ${y}px) scale(${there.width / (home.width || 1)})`;
}

/** @param {Element | null} element */
export async function springUp(element, delay = 0) {
  const frames = [{ transform: "scale(0.2)" }, { transform: "none" }];
  const timing = { duration: 320, delay, easing: SPRING };
  if (element) await animate(element, frames, { ...timing, fill: "backwards" });
}

/** @type {(element: Element, degrees?: number) => Promise<void>} */
export function wiggle(element, degrees = 7) {
  const rotate = [0, -1, 1, -0.5, 0].map((turn) => `${turn * degrees}deg`);
  return animate(element, { rotate }, { duration: 380 });
}

/**
 * Slides something that is already in its place in from where it was.
 * @type {(element: Element | null, from: DOMRect, delay?: number) => Promise<void>}
 */
export async function arrive(element, from, delay = 0) {
  if (!element) return;
  const frames = [{ transform: displaced(boxOf(element), from) }, { transform: "none" }];
  await animate(element, frames, { duration: 260, delay, easing: "ease-out", fill: "backwards" });
}

/** @type {(picture: Element, from: DOMRect, to: DOMRect, duration: number) => Promise<void>} */
export async function fly(picture, from, to, duration) {
  const flier = h("div", { class: "airborne" }, picture);
  setBox(flier, from);
  document.body.append(flier);
  const frames = [
    { transform: "translate(0, 0) scale(1) rotate(0)" },
    { transform: `${displaced(from, to)} rotate(1turn)` },
  ];
  await animate(flier, frames, { duration, easing: "ease-in-out" });
  flier.remove();
}

/**
 * Shows what a call found, enlarged and animated. A hazard then shrinks back into its zone, and a
 * piece of the UFO flies to `to`.
 * @param {{found: string, metal: string, stage: HTMLElement, zone: Element, to?: DOMRect}} find
 */
export async function spotlight({ found, metal, stage, zone, to }) {
  const hazard = hazardIn(found);
  const star = h("div", { class: "spotlight-star" }, pictureOf(found, metal));
  const disc = h(
    "div",
    { class: "spotlight acting", "data-found": hazard ?? "ufo", "aria-hidden": true },
    star,
    h("b", say("impact-zone.shout", { found })),
  );
  stage.append(disc);
  const leap = [{ transform: displaced(boxOf(disc), boxOf(zone)) }, { transform: "none" }];
  await animate(disc, leap, { duration: 320, easing: SPRING });
  if (hazard === "mine") wiggle(disc, 4);
  await pause(hazard ? 1500 : 800);
  const from = boxOf(star);
  if (!to) await animate(disc, leap, { duration: 240, easing: "ease-out", direction: "reverse" });
  disc.remove();
  if (to) await fly(pictureOf(found, metal), from, to, 560);
}
