/** What the views of the plain questions share. */

/** @import { Child } from "../core/dom.js" */
/** @import { PuzzleHost } from "../game-types.js" */
import { icon } from "../art/icons.js";
import { art, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { animate } from "../core/motion.js";
import { badge } from "./art.js";

/** @param {number} number */
export const parityOf = (number) => (number % 2 === 0 ? "even" : "odd");

/** A number on its badge, which is plain until `colour` is called. */
export class NumberBadge {
  #described = h("span", { class: "visually-hidden" });

  /** @param {number} number */
  constructor(number) {
    this.number = number;
    const parts = [art(badge()), h("b", number), this.#described];
    this.element = h("span", { class: "number-badge" }, parts);
  }

  colour() {
    const parity = parityOf(this.number);
    this.element.dataset.parity = parity;
    this.#described.textContent = `, ${say("learning.parity.look", { parity })}`;
  }
}

/** A question's buttons. One that was tried in vain stays in its place, and steps back. */
export class Choices {
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();

  /**
   * @param {string[]} choices
   * @param {PuzzleHost} host
   * @param {(choice: string) => Child} label
   */
  constructor(choices, host, label) {
    for (const choice of choices) {
      const onclick = () => this.open.includes(button) && host.choose(choice);
      const attributes = { type: "button", class: "button", "data-choice": choice, onclick };
      const tick = h("span", { class: "question-tick" }, art(icon("check")));
      /** @type {HTMLElement} */
      const button = h("button", attributes, label(choice), tick);
      this.#buttons.set(choice, button);
    }
    this.element = h("div", { class: "question-choices" }, [...this.#buttons.values()]);
  }

  /** Those that have not been tried. */
  get open() {
    return [...this.#buttons.values()].filter((button) => !button.hasAttribute("aria-disabled"));
  }

  /** @type {(choice: string, isRight: boolean) => void} */
  mark(choice, isRight) {
    const button = this.#buttons.get(choice);
    button?.classList.add(isRight ? "right" : "tried");
    if (button && isRight) hop(button);
  }

  reset() {
    for (const button of this.element.querySelectorAll(".tried"))
      button.setAttribute("aria-disabled", "true");
  }
}

/** @param {Element} element */
export const hop = (element) =>
  animate(element, { translate: ["0 0", "0 -12px", "0 0", "0 -5px", "0 0"] }, { duration: 500 });

/** @type {(within: Element, selector: string) => SVGElement[]} */
export const partsIn = (within, selector) =>
  /** @type {SVGElement[]} */ ([...within.querySelectorAll(selector)]);
