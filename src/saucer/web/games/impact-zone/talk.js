/** The table's voice: the latest sentence, the guide of a guided game, and the hint button. */

/** @import { Guide } from "../guide.js" */
import { announce } from "../../core/announce.js";
import { button } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { say } from "../../core/words.js";

export class Talk {
  #before = h("p", { class: "story-before" });
  #now = h("p", { class: "story-now" });
  #told = "";
  #hint;

  /**
   * @param {Guide | null} guide
   * @param {(() => Promise<void>) | null} hint Null for those who only watch.
   */
  constructor(guide, hint) {
    this.#hint =
      hint &&
      button(h("span", say("impact-zone.hint-button")), hint, { icon: "hint", kind: "hint" });
    const story = h("div", { class: "story" }, this.#before, this.#now);
    this.element = h("div", { class: "talk" }, guide?.element, story, this.#hint);
  }

  /**
   * Tells what happened. The sentence before it stays in sight where there is room.
   * @param {string} text
   */
  tell(text) {
    if (!text) return;
    this.#before.textContent = this.#told;
    this.#now.textContent = text;
    this.#told = text;
    announce(text);
  }

  /**
   * Says something that is no part of the story.
   * @param {string} text
   */
  remark(text) {
    this.show(text);
    announce(text);
  }

  /**
   * The same, for the eye only.
   * @param {string} text
   */
  show(text) {
    this.#before.textContent = this.#told;
    this.#now.textContent = text;
  }

  /**
   * Adds advice to the latest sentence.
   * @param {string} text
   */
  add(text) {
    this.#now.textContent = `${this.#told} ${text}`;
    announce(text);
  }

  /** @param {string[]} sentences The story so far. */
  restart([...sentences]) {
    const latest = sentences.pop() ?? "";
    if (latest && latest === this.#told) return;
    this.#told = sentences.pop() ?? "";
    this.show("");
    this.tell(latest);
  }

  /** @param {boolean} possible */
  offerHint(possible) {
    this.#hint?.setAttribute("aria-disabled", String(!possible));
  }
}
