/** The curtain between two players who hide on one device. */

/** @import { Screen } from "./types.js" */
import { avatar } from "../../art/icons.js";
import { button } from "../../core/controls.js";
import { art, focusHeading, h } from "../../core/dom.js";
import { say } from "../../core/words.js";

/** @implements {Screen} */
export class HandOver {
  name = /** @type {const} */ ("hand-over");

  /**
   * @param {string[]} names
   * @param {number} seat Who hides next.
   * @param {() => void} proceed
   */
  constructor(names, seat, proceed) {
    const facts = { seat, rival: 1 - seat, names };
    const shy = h("div", { class: "looking-away", "data-seat": 1 - seat }, art(avatar(1 - seat)));
    this.seat = seat;
    this.element = h(
      "div",
      { class: "hand-over panel" },
      h(
        "div",
        { class: "hand-over-scene" },
        h("div", { class: "acting", "data-seat": seat }, art(avatar(seat))),
        h("i"),
        shy,
      ),
      h("h2", say("impact-zone.hand-over.title", facts)),
      h("p", say("impact-zone.hand-over.text", facts)),
      button(say("impact-zone.hand-over.go", facts), proceed, { kind: "primary big" }),
    );
  }

  focus() {
    focusHeading(this.element);
  }
}
