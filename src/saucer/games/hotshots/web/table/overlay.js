/** The layer over the table in which cards fly and players shout. */

import { icon } from "../../../../web/art/icons.js";
import { art, h } from "../../../../web/core/dom.js";
import { animate, pause } from "../../../../web/core/motion.js";
import { ICONS } from "../art/icons.js";
import { card } from "../widgets/cards.js";

const THROW_MS = 360;
const LAP_STEPS = 24;

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Spot A box's centre and size.
 */

/** @param {Element} element */
export function spotOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width, height };
}

/**
 * The transform that makes what lies at `home` seem to lie at `spot`.
 * @param {Spot} home
 * @param {Spot} spot
 */
export function seemsAt(home, spot, scale = spot.width / home.width) {
  return `translate(${spot.x - home.x}px, ${spot.y - home.y}px) scale(${scale || 0})`;
}

/**
 * Brings a card that is already in its place over from a pile, and turns it up on the way.
 * @param {Element} thrown
 * @param {Element} pile
 */
export async function flipIn(thrown, pile) {
  const flight = arc(pile, thrown).map((step, nth) => ({
    transform: `${step} scaleX(${nth === 1 ? 0 : 1})`,
  }));
  const back = card(null);
  thrown.append(back);
  const turn = { opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] };
  const timing = { duration: THROW_MS, easing: "ease-out" };
  await Promise.all([animate(thrown, flight, timing), animate(back, turn, timing)]);
  back.remove();
}

/**
 * Brings a card that is already in its place over from a hand.
 * @param {Element} thrown
 * @param {Element} held
 */
export function slideIn(thrown, held) {
  return animate(
    thrown,
    { transform: arc(held, thrown) },
    { duration: THROW_MS, easing: "ease-out" },
  );
}

/**
 * The transforms of a thrown card at the start of its flight, at the top, and in its place.
 * @type {(source: Element, thrown: Element) => string[]}
 */
function arc(source, thrown) {
  const [from, to] = [spotOf(source), spotOf(thrown)];
  const above = { ...to, x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - to.height / 5 };
  return [
    `${seemsAt(to, from)} rotate(0deg)`,
    `${seemsAt(to, above, 1.12)} rotate(${from.x < to.x ? 9 : -9}deg)`,
    `${seemsAt(to, to)} rotate(0deg)`,
  ];
}

export class Overlay {
  element = h("div", { class: "hs-overlay", "aria-hidden": true });

  /**
   * @param {string | null} name
   * @param {Spot} from
   * @param {Spot} to
   * @param {{duration?: number, turn?: number}} [manner]
   */
  fly(name, from, to, { duration = THROW_MS, turn = 0 } = {}) {
    const frames = [
      { transform: `${seemsAt(from, from)} rotate(0deg)` },
      { transform: `${seemsAt(from, to)} rotate(${turn}deg)` },
    ];
    return this.#showAnimated(card(name), from, frames, { duration, easing: "ease-in-out" });
  }

  /**
   * Holds a copy of a card over its place for a while, so that flying cards slide under it.
   * @param {string} name
   * @param {Spot} spot
   * @param {number} duration
   */
  cover(name, spot, duration) {
    const copy = card(name);
    copy.style.zIndex = "1";
    return this.#showAnimated(copy, spot, [], { duration });
  }

  /**
   * Flies a card once round a ring, and on to its destination.
   * @param {string} name
   * @param {Spot} from
   * @param {Spot} ring
   * @param {Spot} destination
   */
  circle(name, from, ring, destination) {
    const start = Math.atan2(from.y - ring.y, from.x - ring.x);
    const lap = Array.from({ length: LAP_STEPS + 1 }, (_, step) => {
      const angle = start + (2 * Math.PI * step) / LAP_STEPS;
      const x = ring.x + (Math.cos(angle) * ring.width) / 2;
      const y = ring.y + (Math.sin(angle) * ring.height) / 3;
      const scale = (destination.width / from.width) * (1.25 + 0.25 * Math.sin(angle));
      const offset = 0.2 + (0.68 * step) / LAP_STEPS;
      return { transform: seemsAt(from, { ...destination, x, y }, scale), offset };
    });
    const frames = [
      { transform: seemsAt(from, from) },
      ...lap,
      { transform: seemsAt(from, destination) },
    ];
    return this.#showAnimated(card(name), from, frames, { duration: 1100 });
  }

  /**
   * Draws a face-down card in a spiral into a hole.
   * @param {Spot} from
   * @param {Spot} hole
   * @param {number} delay
   */
  spiral(from, hole, delay) {
    const reach = Math.hypot(from.x - hole.x, from.y - hole.y);
    const start = Math.atan2(from.y - hole.y, from.x - hole.x);
    const frames = Array.from({ length: LAP_STEPS + 1 }, (_, step) => {
      const gone = step / LAP_STEPS;
      const angle = start + 7 * gone ** 2;
      const far = reach * (1 - gone) ** 2;
      const spot = {
        ...hole,
        x: hole.x + far * Math.cos(angle),
        y: hole.y + far * Math.sin(angle),
      };
      return { transform: `${seemsAt(from, spot, 1 - gone ** 2)} rotate(${gone ** 2 * 1.5}turn)` };
    });
    return this.#showAnimated(card(null), from, frames, {
      duration: 1000,
      delay,
      easing: "ease-in",
    });
  }

  /** Opens a whirlpool for a while. @param {Spot} hole */
  whirl(hole) {
    const size = hole.height * 1.7;
    const frames = {
      transform: [0, 1, 1, 0].map((scale, step) => `scale(${scale}) rotate(${step * 0.8}turn)`),
      offset: [0, 0.25, 0.8, 1],
    };
    const spot = { ...hole, width: size, height: size };
    return this.#showAnimated(h("span", { class: "hs-whirl" }), spot, frames, { duration: 1600 });
  }

  /**
   * @param {string} words
   * @param {Element} over
   * @param {"call" | "cry" | "kind"} [kind] A player's call, a cry across the centre, or kind words.
   */
  async shout(words, over, kind = "call") {
    const heart = kind === "kind" && art(icon(ICONS.heart));
    const bubble = h("span", { class: `hs-shout ${kind}` }, h("b", { class: "pop" }, heart, words));
    this.#put(bubble, spotOf(over));
    await pause(heart ? 2600 : 1100);
    bubble.remove();
  }

  clear() {
    this.element.replaceChildren();
  }

  /**
   * @param {HTMLElement} element
   * @param {Spot} spot
   * @param {Keyframe[] | PropertyIndexedKeyframes} frames
   * @param {Parameters<typeof animate>[2]} timing
   */
  async #showAnimated(element, spot, frames, timing) {
    this.#put(element, spot);
    await animate(element, frames, { ...timing, fill: "both" });
    element.remove();
  }

  /**
   * @param {HTMLElement} element
   * @param {Spot} spot
   */
  #put(element, { x, y, width, height }) {
    const overlay = this.element.getBoundingClientRect();
    const box = {
      left: x - width / 2 - overlay.left,
      top: y - height / 2 - overlay.top,
      width,
      height,
    };
    for (const [side, size] of Object.entries(box)) element.style.setProperty(side, `${size}px`);
    this.element.append(element);
  }
}
