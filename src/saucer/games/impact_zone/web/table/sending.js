/** Takes the place of the hiding board from "Ready!" until the room has the arrangement. */

import { focusHeading, h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
/** @import { Screen } from "../types.js" */

/** @implements {Screen} */
export class Sending {
  name = /** @type {const} */ ("sending");
  element = h(
    "div",
    { class: "sending panel" },
    h("h2", say("impact-zone.sending.title")),
    h("p", say("impact-zone.sending.text")),
  );

  /** @param {number} seat */
  constructor(seat) {
    this.seat = seat;
  }

  focus() {
    focusHeading(this.element);
  }
}
