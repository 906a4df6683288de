/** The table's text: the latest sentence, the guide of a guided game, and the buttons beside them. */

/** @import { Targets } from "../../../../web/core/announce.js" */
/** @import { Guide } from "../../../../web/widgets/guide.js" */
import { announce, ask } from "../../../../web/core/announce.js";
import { button } from "../../../../web/core/controls.js";
import { h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";

export class Narration {
  #before = h("p", { class: "story-before" });
  #now = h("p", { class: "story-now", "data-speak": true });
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
   * Like `remark`, for a line that says what to do.
   * @param {string} text
   * @param {Targets} point
   */
  prompt(text, point) {
    this.show(text);
    this.#guide?.remark(text);
    ask(text, { point });
  }

  /**
   * Asks for a call. The latest sentence has said whose turn it is, so only the first is spoken.
   * @param {string} how
   * @param {{isFirst: boolean, listens: boolean, point: Targets}} turn
   */
  askForCall(how, { isFirst, listens, point }) {
    const text = isFirst ? say("impact-zone.first-call") : "";
    if (isFirst) this.#now.textContent = `${this.#told} ${text}`;
    const spoken = isFirst && listens ? how : "";
    ask(text, { spoken, again: `${this.#told} ${how}`, point: listens && point });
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
   * Tells more of the latest event.
   * @param {string} text
   */
  continue(text) {
    this.#told = `${this.#told} ${text}`;
    this.#now.textContent = this.#told;
    announce(text);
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
