/** The launch pad: fit the six pieces, set the module, press it. */

import { h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { animate, pause } from "../../../../web/core/motion.js";
import { playSound } from "../../../../web/sound/player.js";
/** @import { Screen } from "../types.js" */
import { SOUNDS } from "../sounds.js";
import { allowDragging } from "./drag.js";
import { boxOf, fly, wiggle } from "./effects.js";
import { nameOf, pictureOf } from "./pieces.js";
import { Ship } from "./ship.js";

/** The order of the loose pieces. It is mixed up, so that it feels like a puzzle. */
const STREWN = ["piece-5", "piece-1", "piece-4", "piece-2", "piece-6", "piece-3", "module"];

/** @implements {Screen} */
export class Launch {
  name = /** @type {const} */ ("launch");
  /** @type {string[]} */
  #fitted = [];
  /** @type {Map<string, HTMLButtonElement>} */
  #loose;
  #ship;
  #metal;
  #craft;
  #press;
  #pilot;

  /**
   * @param {string} metal
   * @param {{prompt: (text: string) => void, launch: () => void} | null} pilot
   *   Null when the player is elsewhere, and this screen only watches.
   */
  constructor(metal, pilot) {
    this.#metal = metal;
    this.#pilot = pilot;
    this.#ship = new Ship(metal);
    this.#loose = new Map(STREWN.map((piece) => [piece, this.#loosePiece(piece)]));
    this.#press = h("button", {
      type: "button",
      class: "module-button",
      hidden: true,
      "aria-label": say("impact-zone.launch.press"),
      onclick: () => pilot?.launch(),
    });
    this.#craft = h(
      "div",
      { class: "craft" },
      h("i", { class: "beam" }),
      this.#ship.element,
      this.#press,
    );
    const pad = h("div", { class: "pad" }, this.#craft);
    this.element = h(
      "section",
      { class: "launch", tabindex: -1, "aria-label": say("impact-zone.recovery.name") },
      [...this.#loose.values()],
      pad,
    );
    allowDragging(this.element, ({ dataset: { piece } }) => {
      if (!piece) return null;
      return {
        picture: pictureOf(piece, metal),
        drop: (under, box) => pad.contains(under) && this.#choose(piece, box),
      };
    });
  }

  get piloted() {
    return this.#pilot !== null;
  }

  /** Whether the UFO has left, so that a replay which steps back needs a new pad. */
  get spent() {
    return this.#craft.classList.contains("lit");
  }

  /** Call it once the screen is on the page. */
  begin() {
    const left = this.#loose.size;
    const step = left === 0 ? "press" : left === 1 ? "module" : "fit";
    this.element.dataset.step = step;
    this.#pilot?.prompt(say("impact-zone.launch.prompt", { step, count: left - 1 }));
  }

  focus() {
    const [next = this.#press] = this.#loose.values();
    (this.#pilot ? next : this.element).focus({ preventScroll: true });
  }

  targets() {
    const [next = this.#press] = this.#loose.values();
    return this.#pilot ? [next] : [];
  }

  /** Fits whatever is still loose, one piece after another. */
  async assemble() {
    for (const piece of [...this.#loose.keys()]) await this.#fit(piece, 340);
  }

  async liftOff() {
    this.#pilot = null;
    if (this.element.contains(document.activeElement)) this.focus();
    this.#press.hidden = true;
    this.element.dataset.step = "lift-off";
    this.#craft.classList.add("lit");
    playSound(SOUNDS.launch);
    const shiver = { translate: ["-0.6% 0", "0.6% 0"] };
    animate(this.#craft, shiver, { duration: 110, iterations: 13, direction: "alternate" });
    await pause(1450);
    this.#craft.classList.add("flying");
    const { bottom, width } = boxOf(this.#craft);
    const climb = [
      { transform: "none", easing: "ease-out" },
      { transform: "translate(0, -16%) rotate(-5deg)", offset: 0.3, easing: "ease-in-out" },
      { transform: "translate(-8%, -12%) rotate(7deg)", offset: 0.5, easing: "ease-in" },
      { transform: `translate(${width}px, ${-bottom}px) rotate(16deg) scale(0.15)` },
    ];
    await Promise.all([
      animate(this.#craft, climb, { duration: 2100, fill: "forwards" }),
      pause(2400),
    ]);
  }

  /** @param {string} piece */
  #loosePiece(piece) {
    return h(
      "button",
      {
        type: "button",
        class: "loose",
        disabled: !this.#pilot,
        "data-piece": piece,
        "aria-label": say("impact-zone.launch.fit", { piece: nameOf(piece) }),
        onclick: () => this.#choose(piece),
      },
      pictureOf(piece, this.#metal),
    );
  }

  /** @type {(piece: string, from?: DOMRect) => Promise<void>} */
  async #choose(piece, from) {
    const button = this.#loose.get(piece);
    if (!button) return;
    if (piece === "module" && this.#loose.size > 1) {
      this.#pilot?.prompt(say("impact-zone.launch.module-last"));
      return wiggle(button, 12);
    }
    const fitting = this.#fit(piece, from ? 220 : 480, from);
    this.#press.hidden = this.#loose.size > 0;
    this.focus();
    this.begin();
    await fitting;
  }

  /** @type {(piece: string, duration: number, from?: DOMRect) => Promise<void>} */
  async #fit(piece, duration, from) {
    const button = this.#loose.get(piece);
    if (!button) return;
    const start = from ?? boxOf(button.firstElementChild ?? button);
    this.#loose.delete(piece);
    button.classList.add("gone");
    await fly(pictureOf(piece, this.#metal), start, this.#ship.socket(piece), duration);
    this.#fitted.push(piece);
    this.#ship.draw(this.#fitted);
    playSound(SOUNDS.snap);
    wiggle(this.#ship.element, 2);
  }
}
