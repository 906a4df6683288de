/**
 * A hand that taps at what to do. A child takes one hand for advice, so each of a few choices gets
 * a small hand of its own. Among many, one small hand goes round.
 */

import { line, outlined, picture, SKY, shape, slab, WHITE } from "../art/pen.js";
import { currentScope } from "../core/announce.js";
import { art, h } from "../core/dom.js";

const STEP_MS = 300;
const STEPS_A_TARGET = 4;
/** Nearer than this to the foot of the screen, in pixels, the hand comes from above. */
const LENGTH = 76;
/** The fingertip goes no further into a target, in pixels, so that the hand hides little of it. */
const REACH = 28;
const MOST_HANDS = 6;

/** The fingertip is at the top, in the middle. */
const glove = () =>
  picture(
    "glove-art",
    "-40 0 80 96",
    outlined(
      4,
      shape(
        "M-8 11a8 8 0 0 1 16 0V33q9-6 13 3 9-4 11 5 6 0 5 12 0 16-8 25H-7L-28 52c-6-9 4-16 11-9l9 9z",
        WHITE,
      ),
      shape(slab(-11, 76, 44, 15, 6), SKY),
    ),
    line("M8 33v12M21 37v10M31 42v7", 3),
  );

export class Hand {
  #gloves = Array.from({ length: MOST_HANDS }, () =>
    h("div", { class: "pointing-hand", "aria-hidden": true, hidden: true }, art(glove())),
  );
  #timer = 0;

  /**
   * @param {() => Element[]} targets Asked at each step, since they move and change.
   * @param {number} afterMs
   */
  point(targets, afterMs) {
    this.hide();
    let steps = 0;
    const step = () => {
      const inSight = targets().filter(isInSight);
      const inTurn = inSight[Math.floor(steps++ / STEPS_A_TARGET) % inSight.length];
      const shown = inSight.length > MOST_HANDS ? [inTurn] : inSight;
      for (const [nth, hand] of this.#gloves.entries()) {
        if (shown[nth]) moveTo(hand, shown[nth]);
        hand.hidden = !shown[nth];
        hand.classList.toggle("tapping", inSight.length === 1);
        hand.classList.toggle("offering", inSight.length > 1);
      }
      this.#timer = setTimeout(step, STEP_MS);
    };
    this.#timer = setTimeout(step, afterMs);
  }

  hide() {
    clearTimeout(this.#timer);
    for (const hand of this.#gloves) hand.hidden = true;
  }
}

/** @type {(hand: HTMLElement, target: Element) => void} */
function moveTo(hand, target) {
  const home = currentScope().closest("dialog") ?? document.body;
  if (hand.parentElement !== home) home.append(hand);
  const { left, top, bottom, width, height } = target.getBoundingClientRect();
  const reach = Math.min(0.3 * height, REACH);
  const fromAbove = bottom - reach > innerHeight - LENGTH;
  hand.classList.toggle("from-above", fromAbove);
  hand.style.translate = `${left + width / 2}px ${fromAbove ? top + reach : bottom - reach}px`;
}

/**
 * Whether it is on the screen and uncovered. A button that is laid over it does not count.
 * @param {Element} target
 */
function isInSight(target) {
  const { left, top, width, height } = target.getBoundingClientRect();
  const there = document.elementFromPoint(left + width / 2, top + height / 2);
  if (!there || width === 0) return false;
  const isOwnButton = there.localName === "button" && there.parentElement?.contains(target);
  return target.contains(there) || there.contains(target) || Boolean(isOwnButton);
}
