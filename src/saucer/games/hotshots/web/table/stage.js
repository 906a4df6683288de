/** All that lies on the table, drawn from a scene. */

/** @import { Host } from "../../../../web/types.js" */
/** @import { Event, View } from "../types.js" */
import { h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { Overlay } from "./overlay.js";
import { Place } from "./place.js";
import { Scene } from "./scene.js";
import { Slot } from "./slot.js";
import { StatusBar } from "./status-bar.js";

/** @type {View} */
const BARE = {
  options: { rounds: null, powers: "printed" },
  phase: "throw",
  to_act: [],
  winners: [],
  round: 1,
  center: 0,
  gone: 0,
  face_down: [],
  used: [],
  auction: null,
  seats: [],
};

export class Stage {
  scene = new Scene(BARE);
  overlay = new Overlay();
  statusBar = new StatusBar();
  /** Where the caption, the guide and questions go. */
  talk = h("div", { class: "hs-talk" });
  /** @type {Promise<unknown>} Settles when the thrown cards have landed. */
  landing = Promise.resolve();

  /** @param {Host} host */
  constructor(host) {
    const { names, room } = host;
    this.places = names.map((_, seat) => new Place(host, seat));
    this.slots = names.map((_, seat) => new Slot(host, seat));
    const first = room.yours[0] ?? 0;
    const clockwise = names.map((_, step) => (first + step) % names.length);
    for (const [spot, seat] of clockwise.entries()) {
      this.places[seat].element.dataset.spot = String(spot);
    }
    this.centre = h(
      "div",
      { class: "hs-centre", role: "group", "aria-label": say("hotshots.centre") },
      clockwise.map((seat) => this.slots[seat].element),
    );
    const layout = h(
      "div",
      {
        class: room.options.hand ? "hs-layout with-hands" : "hs-layout",
        "data-players": names.length,
      },
      clockwise.map((seat) => this.places[seat].element),
      h("div", { class: "hs-middle" }, this.statusBar.element, this.centre, this.talk),
      this.overlay.element,
    );
    const named = { "aria-label": say("hotshots.table"), tabindex: -1 };
    this.element = h("section", { class: "hs", ...named }, layout);
  }

  /**
   * Draws a view from scratch.
   * @param {View} view
   * @param {Event[]} history The events that led to it.
   */
  reset(view, history) {
    this.scene = new Scene(view, history);
    this.overlay.clear();
    this.unmark();
    this.#draw();
  }

  /** @param {View} view */
  settle(view) {
    this.scene.settle(view);
    this.#draw();
  }

  /** @param {Event} event */
  follow(event) {
    this.scene.follow(event);
    this.#draw();
  }

  unmark() {
    for (const slot of this.slots) slot.mark(null);
  }

  #draw() {
    const { scene } = this;
    this.element.dataset.phase = scene.view.phase;
    this.centre.classList.toggle("war", scene.under.flat().length > 0);
    for (const place of this.places) place.draw(scene.view);
    for (const slot of this.slots) slot.draw(scene);
    this.statusBar.draw(scene);
  }
}
