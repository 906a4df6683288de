/** All that lies on the table, drawn from a scene. */

/** @import { Host } from "../../types.js" */
/** @import { Event, View } from "./types.js" */
import { h } from "../../core/dom.js";
import { say } from "../../core/words.js";
import { Place } from "./place.js";
import { Scene } from "./scene.js";
import { Shelf } from "./shelf.js";
import { Sky } from "./sky.js";
import { Slot } from "./slot.js";

/** @type {View} */
const BARE = {
  options: { rounds: null },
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
  sky = new Sky();
  shelf = new Shelf();
  /** Where the caption, the guide and questions go. */
  talk = h("div", { class: "hs-talk" });
  /** @type {Promise<unknown>} The cards in the air: the next player need not wait for them. */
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
      { class: "hs-layout", "data-players": names.length },
      clockwise.map((seat) => this.places[seat].element),
      h("div", { class: "hs-middle" }, this.shelf.element, this.centre, this.talk),
      this.sky.element,
    );
    const named = { "aria-label": say("hotshots.table"), tabindex: -1 };
    this.element = h("section", { class: "hs", ...named }, layout);
  }

  /** Forgets how the cards came to lie as they do. @param {View} view */
  reset(view) {
    this.scene = new Scene(view);
    this.sky.clear();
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
    this.shelf.draw(scene);
  }
}
