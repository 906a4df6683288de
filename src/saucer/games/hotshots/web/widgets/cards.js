/** Cards as elements: one, or a face-down stack. */

import { art, h, setText } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
/** @import { Holding, View } from "../types.js" */
/** @import { Cues } from "../art/cards.js" */
import { cardBack, cardFace, numberBadge } from "../art/cards.js";

const THICKEST = 6;

/** @type {Map<string, SVGSVGElement>} */
const pictures = new Map();

/** @type {Cues} */
let usualCues = null;

/**
 * Sets the cues of the cards and badges that are drawn from now on. Null restores the printed ones.
 * @param {Cues} cues
 */
export function useCues(cues) {
  usualCues = cues;
}

/** A number that orbit cards have changed. @type {(number: number, cues?: Cues) => SVGSVGElement} */
export const changedNumber = (number, cues = usualCues) => art(numberBadge(number, cues));

/** @param {string | null} name Null for a card that lies face down. */
export const card = (name) => cardWith(name, usualCues);

/** @type {(name: string | null, cues: Cues) => HTMLElement} */
export function cardWith(name, cues) {
  const key = `${name} ${cues}`;
  const picture = pictures.get(key) ?? art(name === null ? cardBack() : cardFace(name, cues));
  pictures.set(key, picture);
  return h("span", { class: "hs-card", "data-card": name }, picture.cloneNode(true));
}

/** @param {string} name */
export const cardName = (name) => say("hotshots.card", { value: name });

/** @param {number} number */
export const parity = (number) => (number % 2 === 0 ? "even" : "odd");

/** With a true minus sign. @param {string | number} value */
export const signed = (value) => String(value).replace("-", "−");

/** Each kind of card with how many there are of it. @param {string[]} names */
export function kinds(names) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts];
}

/** Not counting its orbit. @param {Holding} holding */
export const countOf = ({ pile, won, hand = [] }) => pile + won + hand.length;

/** @param {Holding} holding */
export const isOut = (holding) => countOf(holding) === 0 && holding.showing === null;

/** Whether a seat is to throw from its hand. @type {(view: View, seat: number) => boolean} */
export const isChoosing = ({ options, phase, to_act }, seat) =>
  Boolean(options.hand) && phase === "throw" && to_act.includes(seat);

/**
 * Makes a function that says whether its arguments differ from the last call's. Redrawing an
 * unchanged picture is slow, and would interrupt its animation.
 */
export function changeWatcher() {
  let last = "";
  return (/** @type {unknown[]} */ ...facts) => {
    const before = last;
    last = JSON.stringify(facts);
    return last !== before;
  };
}

/** A stack that grows thicker with its count. */
export class Stack {
  #count = h("span", { class: "badge hs-count" });
  #top = card(null);
  #isNewTop = changeWatcher();

  /** @param {string} kind */
  constructor(kind) {
    this.element = h("div", { class: `hs-stack ${kind}`, role: "img" }, this.#top, this.#count);
  }

  /**
   * @param {number} count
   * @param {string} label
   * @param {string | null} [top] The top card, if it lies face up.
   */
  draw(count, label, top = null) {
    if (this.#isNewTop(top)) this.#top.replaceChildren(...card(top).children);
    setText(this.#count, String(count));
    this.element.setAttribute("aria-label", label);
    this.element.dataset.count = String(count);
    this.element.style.setProperty("--depth", String(Math.min(THICKEST, Math.floor(count / 3))));
  }
}
