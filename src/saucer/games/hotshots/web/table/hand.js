/** One player's face-up hand. A card keeps its spot until it leaves, and the next fills the gap. */

/** @import { Outlook } from "../types.js" */
import { icon } from "../../../../web/art/icons.js";
import { art, fill, h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { card, cardName } from "../widgets/cards.js";

const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const PLUS_OR_MINUS = { path: "M12 1.5v10M7 6.5h10M7 19h10" };

export class Hand {
  /** @type {Spot | null} Of two equal cards, this is the one to leave. */
  #tapped = null;
  #spots;
  #owner;
  #onThrow;

  /**
   * @param {number} size
   * @param {{seat: number, names: string[]}} owner
   * @param {(card: string) => void} onThrow
   */
  constructor(size, owner, onThrow) {
    this.#onThrow = onThrow;
    this.#owner = owner;
    this.#spots = Array.from({ length: size }, () => new Spot((spot) => this.#pick(spot)));
    this.element = h(
      "div",
      { class: "hs-hand", role: "group", "data-size": size, onkeydown: (key) => this.#step(key) },
      this.#spots.map(({ element }) => element),
    );
  }

  /** Those of the cards that this device plays, whether or not it is their turn. */
  get buttons() {
    return this.#spots.map(({ button }) => button).filter(({ hidden }) => !hidden);
  }

  /** The spot of the card that leaves if one of this name does. @param {string} name */
  find(name) {
    const spot = [this.#tapped, ...this.#spots].find((one) => one?.name === name);
    return spot?.element ?? this.element;
  }

  /** The spot that the next card fills. */
  get gap() {
    return this.#spots.find(({ name }) => name === null)?.element ?? this.element;
  }

  /**
   * @param {string[]} cards
   * @param {boolean} mine
   */
  draw(cards, mine) {
    const arriving = [...cards];
    const leaving = this.#tapped;
    const staying = this.#spots.filter((spot) => spot !== leaving).reverse();
    for (const spot of leaving ? [...staying, leaving] : staying) {
      const at = spot.name === null ? -1 : arriving.indexOf(spot.name);
      if (at < 0) spot.hold(null);
      else arriving.splice(at, 1);
    }
    if (!leaving?.name) this.#tapped = null;
    for (const spot of this.#spots) {
      spot.hold(spot.name ?? arriving.shift() ?? null);
      spot.lend(mine);
    }
    const held = this.#spots.flatMap(({ name }) => name ?? []);
    this.element.setAttribute("aria-label", say("hotshots.hand.of", { ...this.#owner, held }));
  }

  /**
   * @param {number | undefined} number That of the seat's move, if it may throw.
   * @param {Outlook[]} lit The cards that help points out.
   */
  offer(number, lit) {
    if (number !== undefined) this.element.dataset.meaning = String(number);
    this.element.classList.toggle("armed", number !== undefined);
    for (const spot of this.#spots) {
      spot.arm(number !== undefined, lit.find(({ card }) => card === spot.name)?.light ?? null);
    }
  }

  /** Marks the card that a hint names. @param {string} name */
  suggest(name) {
    for (const { element } of this.#spots) {
      element.classList.toggle("hs-suggested", element === this.find(name));
    }
  }

  /** @param {Spot} spot */
  #pick(spot) {
    if (!spot.name || spot.button.getAttribute("aria-disabled") === "true") return;
    this.#tapped = spot;
    this.#onThrow(spot.name);
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const by = ARROWS[/** @type {keyof typeof ARROWS} */ (event.key)];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { buttons } = this;
    const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    buttons.at((at + by) % buttons.length)?.focus();
  }
}

class Spot {
  /** @type {string | null} */
  name = null;
  #picture = h("span", { class: "hs-held", "aria-hidden": true });
  #light = h("span", { class: "hs-light pop", hidden: true });

  /** @param {(spot: Spot) => void} pick */
  constructor(pick) {
    this.button = h("button", {
      type: "button",
      class: "hs-pick",
      "aria-disabled": true,
      onclick: () => pick(this),
    });
    this.element = h("div", { class: "hs-spot" }, this.#picture, this.#light, this.button);
  }

  /** @param {string | null} name */
  hold(name) {
    if (name === this.name) return;
    this.name = name;
    fill(this.#picture, name && card(name));
    this.arm(false, null);
  }

  /** @param {boolean} mine */
  lend(mine) {
    this.button.hidden = !mine || this.name === null;
  }

  /**
   * @param {boolean} armed
   * @param {Outlook["light"]} light
   */
  arm(armed, light) {
    const label = this.name && say("hotshots.hand.throw", { card: cardName(this.name), light });
    this.button.setAttribute("aria-label", label ?? "");
    this.button.setAttribute("aria-disabled", String(!armed || this.name === null));
    this.button.title = light ? (label ?? "") : "";
    if (light && light !== this.element.dataset.light) {
      fill(this.#light, art(icon(light === "with-orbit" ? PLUS_OR_MINUS : "star")));
    }
    this.element.dataset.light = light ?? "";
    this.element.classList.remove("hs-suggested");
    this.#light.hidden = !light;
  }
}
