/** The cards of a puzzle, where they lie, and which of them can be chosen. */

/** @import { PuzzleHost, Task } from "../../../../web/game-types.js" */
import { icon, robot } from "../../../../web/art/icons.js";
import { picture } from "../../../../web/art/pen.js";
import { art, h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { alienOf } from "../../../../web/widgets/players.js";
import { creature } from "../art/cards.js";
import { numeral } from "../art/numerals.js";
import { cardName, cardWith } from "../widgets/cards.js";

/**
 * @typedef {{action: string, verb: string, card: string | null, on: number | null}} Choice
 * @typedef {{showing: string | null, hand: string[], orbit: string[]}} Place
 * @typedef {{seat: number, seats: Place[], choices: Choice[]}} Shown See `puzzles/__init__.py`.
 */

const ROBOTS = ["easy", "hard", "gentle"];
const UP = { path: "M12 21V4M5 11l7-7 7 7" };

/** An orbit card in brief: its number and its creature. @param {string} name */
export const chip = (name) =>
  h(
    "span",
    { class: "hs-chip-orbit", "data-card": name, "data-sign": name[0] },
    art(picture("sign-art", "-36 -28 72 56", numeral(name))),
    art(creature(name)),
  );

export class Scene {
  /** Whether the child has gone on, so that nothing more is to be played or said. */
  isStopped = false;
  /** @type {HTMLElement[]} By seat. */
  places;
  #host;

  /**
   * @param {Task} task
   * @param {PuzzleHost} host
   */
  constructor({ shown, cues }, host) {
    const { seat, seats, choices } = /** @type {Shown} */ (shown);
    this.#host = host;
    this.seat = seat;
    this.cues = cues;
    this.places = seats.map((place, owner) => this.#place(place, owner, choices));
    const [own, rivals] = [this.places[seat], this.places.filter((_, other) => other !== seat)];
    const pass = choices.find(({ verb }) => verb === "pass");
    this.element = pass
      ? h(
          "div",
          { class: "hs-uses" },
          h("div", { class: "hs-band" }, this.places),
          this.#wait(pass),
        )
      : h(
          "div",
          { class: "hs-throws", "data-cards": choices.length },
          h("div", { class: "hs-band" }, rivals),
          h("div", { class: "hs-band" }, own),
        );
  }

  controls() {
    return [...this.element.querySelectorAll("[data-choice]")];
  }

  /** @param {string} action */
  button(action) {
    return this.#find(this.element, `[data-choice="${action}"]`);
  }

  /** What holds a seat's card with this name. @type {(seat: number, name: string) => HTMLElement} */
  held(seat, name) {
    return this.#find(this.places[seat], `.hs-open-card[data-card="${name}"]`);
  }

  /** An orbit card that this seat has not used yet. @type {(seat: number, name: string) => HTMLElement} */
  orbiting(seat, name) {
    const unused = `.hs-chip-orbit[data-card="${name}"]:not(.spent)`;
    const chosen = this.element.querySelector(`.hs-use.chosen ${unused}`);
    return this.#find(this.places[seat], unused, seat === this.seat ? chosen : null);
  }

  /** @param {string[]} more */
  addCues(more) {
    if (more.every((cue) => this.cues.includes(cue))) return;
    this.cues = [...this.cues, ...more];
    for (const old of this.element.querySelectorAll(".hs-card"))
      old.replaceWith(cardWith(old.getAttribute("data-card"), this.cues));
  }

  /** Draws the eye to the cards with these names, and away from any others. @param {string[]} names */
  lookAt(names) {
    for (const each of this.element.querySelectorAll(".hs-open-card, .hs-chip-orbit"))
      each.classList.toggle("looked-at", names.includes(each.getAttribute("data-card") ?? ""));
  }

  /** The child has chosen. @param {string} action */
  close(action) {
    this.lookAt([]);
    this.element.classList.add("closed");
    this.button(action).classList.add("chosen");
    for (const button of this.controls()) {
      button.setAttribute("aria-disabled", "true");
      button.removeAttribute("data-hint");
    }
  }

  /** @type {(within: Element, selector: string, preferred?: Element | null) => HTMLElement} */
  #find(within, selector, preferred) {
    const found = preferred ?? within.querySelector(selector);
    if (found instanceof HTMLElement) return found;
    throw new RangeError(`The puzzle has no ${selector}.`);
  }

  /** @type {(place: Place, owner: number, choices: Choice[]) => HTMLElement} */
  #place({ showing, hand, orbit }, owner, choices) {
    const isOwn = owner === this.seat;
    const rival = isOwn ? 0 : owner + (owner < this.seat ? 1 : 0);
    const names = showing ? [showing] : hand;
    const uses = choices.filter(({ on }) => on === owner);
    const cards = names.map((name) => {
      const choice = isOwn && choices.find(({ verb, card }) => verb === "throw" && card === name);
      const attributes = { class: "hs-open-card", "data-card": name, "aria-label": cardName(name) };
      const face = cardWith(name, this.cues);
      return choice
        ? this.#choose(choice, attributes, face)
        : h("div", { ...attributes, role: "img" }, face);
    });
    const chips = orbit.map((name) =>
      h("span", { role: "img", "aria-label": cardName(name) }, chip(name)),
    );
    const person = { kind: /** @type {const} */ ("human"), face: this.#host.player?.face };
    const face = isOwn ? alienOf(/** @type {any} */ (person), 0) : robot(ROBOTS[rival - 1]);
    const element = h(
      "div",
      {
        class: `hs-seat ${isOwn ? "own" : ""} ${chips.length ? "with-orbit" : ""}`,
        role: "group",
        "data-seat": rival,
        "aria-label": say("hotshots.puzzle.place", { rival, thrown: showing !== null }),
      },
      h("div", { class: "hs-owner" }, h("span", { class: "hs-owner-face" }, art(face)), chips),
      h("div", { class: "hs-holds" }, cards),
      choices[0].verb === "pass" &&
        h(
          "div",
          { class: "hs-offers" },
          uses.map((use) => this.#use(use, names[0], isOwn)),
        ),
    );
    element.style.setProperty("--cards", String(names.length));
    return element;
  }

  /** @type {(choice: Choice, alien: string, own: boolean) => HTMLElement} */
  #use(choice, alien, own) {
    const label = say("hotshots.puzzle.use", { card: choice.card, alien, own });
    const attributes = { class: "hs-use", "aria-label": label };
    return this.#choose(choice, attributes, art(icon(UP)), chip(choice.card ?? ""));
  }

  /** @param {Choice} choice */
  #wait(choice) {
    const label = h("span", say("hotshots.puzzle.wait"));
    return this.#choose(choice, { class: "button hs-wait" }, art(icon("pause")), label);
  }

  /** @type {(choice: Choice, attributes: Record<string, unknown>, ...children: Element[]) => HTMLElement} */
  #choose({ action }, attributes, ...children) {
    const onclick = () => this.#host.choose(action);
    return h("button", { ...attributes, type: "button", "data-choice": action, onclick }, children);
  }
}
