/** A player's corner: who they are, the guesses that they have left, and their Recovery Zone. */

/** @import { Host } from "../../../../web/types.js" */
/** @import { View } from "../types.js" */
import { icon } from "../../../../web/art/icons.js";
import { art, fill, h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { boxOf } from "./effects.js";
import { HULL, metalOf, pictureOf, recovered, UFO } from "./pieces.js";
import { Ship } from "./ship.js";

export class PlayerPanel {
  status = h("p", { class: "camp-status" });
  #count = h("b");
  #module;
  #ship;
  #host;
  #seat;

  /**
   * @param {Host} host
   * @param {View} view
   * @param {number} seat
   */
  constructor(host, view, seat) {
    const metal = metalOf(view, seat);
    this.#host = host;
    this.#seat = seat;
    this.#ship = new Ship(metal);
    this.#module = h("div", { class: "recovery-module" }, pictureOf("module", metal));
    this.recovery = h(
      "div",
      { class: "recovery", role: "img", "data-metal": metal },
      this.#ship.element,
      this.#module,
      this.#count,
      h("small", say("impact-zone.recovery.name")),
    );
    this.element = h(
      "div",
      { class: "camp", "data-seat": seat },
      h("div", { class: "camp-who" }, host.plate(seat), this.status),
      this.recovery,
    );
  }

  /** @param {View} view */
  drawRecovery(view) {
    const seat = this.#seat;
    const found = recovered(view, seat);
    const facts = { count: found.length, all: UFO.length, metal: metalOf(view, seat) };
    const launched = view.phase === "over" && view.winners.includes(seat);
    this.#ship.draw(found.filter((piece) => launched || HULL.includes(piece)));
    this.#module.classList.toggle("missing", launched || !found.includes("module"));
    this.#count.textContent = say("impact-zone.recovery.count", facts);
    this.recovery.setAttribute("aria-label", say("impact-zone.recovery.label", facts));
  }

  /** @param {View} view */
  draw(view) {
    const seat = this.#seat;
    this.drawRecovery(view);
    const doing = doingOf(view, seat);
    const guesses = doing === "call" ? view.guesses : 0;
    const yours = this.#host.room.yours.includes(seat);
    this.element.dataset.doing = doing;
    fill(
      this.status,
      Array.from({ length: guesses }, () => h("i", { class: "guess" }, art(icon("eye")))),
      say("impact-zone.doing", { metal: metalOf(view, seat), doing, guesses, yours }),
    );
  }

  /**
   * Where on the screen a piece that was found comes to rest.
   * @param {string} piece
   */
  destinationOf(piece) {
    return piece === "module" ? boxOf(this.#module) : this.#ship.socket(piece);
  }
}

/** @type {(view: View, seat: number) => string} */
function doingOf({ phase, to_act, winners }, seat) {
  if (winners.includes(seat)) return "won";
  if (to_act.includes(seat)) return phase;
  return phase === "hide" && to_act.length > 0 ? "ready" : "rest";
}
