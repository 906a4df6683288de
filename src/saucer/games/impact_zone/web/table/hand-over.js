/** The curtain between two players who hide on one device. */

import { focusHeading } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
/** @import { Host } from "../../../../web/types.js" */
/** @import { Screen } from "../types.js" */
import { handOverPanel } from "../../../../web/widgets/hand-over.js";

/** @implements {Screen} */
export class HandOver {
  name = /** @type {const} */ ("hand-over");

  /**
   * @param {Host} host
   * @param {number} seat Who hides next.
   * @param {() => void} proceed
   */
  constructor({ names, room }, seat, proceed) {
    const facts = { seat, rival: 1 - seat, names };
    const words = {
      title: say("impact-zone.hand-over.title", facts),
      text: say("impact-zone.hand-over.text", facts),
      go: say("impact-zone.hand-over.go", facts),
    };
    this.seat = seat;
    this.element = handOverPanel({ seat, other: 1 - seat, seats: room.seats }, words, proceed);
  }

  focus() {
    focusHeading(this.element);
  }
}
