/** The table's text: the latest sentence, the guide of a guided game, and the buttons beside them. */

/** @import { Guide } from "../../../../web/widgets/guide.js" */
import { announce } from "../../../../web/core/announce.js";
import { button } from "../../../../web/core/controls.js";
import { h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";

export class Narration {
  #before = h("p", { class: "story-before" });
  #now = h("p", { class: "story-now" });
  #told = "";
  #hint;
  #guide;

  /**
   * @param {Guide | null} guide
   * @param {(() => Promise<void>) | null} hint Null if there is no hint button.
   */
  constructor(guide, hint) {
    this.#guide = guide;
    this.#hint =
      hint &&
      button(h("span", say("impact-zone.hint-button")), hint, { icon: "hint", kind: "hint" });
    const story = h("div", { class: "story" }, this.#before, this.#now);
    this.tools = h("div", { class: "talk-tools" }, this.#hint);
    this.element = h("div", { class: "talk" }, guide?.element, story, this.tools);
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
   * Shows and announces a line that is not an event. A guide who is speaking hides the story, and
   * so says it instead.
   * @param {string} text
   */
  remark(text) {
    this.show(text);
    this.#guide?.remark(text);
    announce(text);
  }

  /**
   * Shows a line without announcing it.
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

  /**
   * Tells more of the latest event.
   * @param {string} text
   */
  continue(text) {
    this.add(text);
    this.#told = `${this.#told} ${text}`;
  }

  /** @param {string[]} sentences The story so far. */
  restart([...sentences]) {
    const latest = sentences.pop() ?? "";
    if (latest !== this.#told) announce(latest);
    this.#before.textContent = sentences.pop() ?? "";
    this.#now.textContent = latest;
    this.#told = latest;
  }

  /** @param {boolean} possible */
  offerHint(possible) {
    this.#hint?.setAttribute("aria-disabled", String(!possible));
  }
}
