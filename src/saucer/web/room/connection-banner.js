/** Says that the connection is lost, or that the network blocks it. */

import { announce } from "../core/announce.js";
import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";

/** Most reconnections are quicker than this, and are not announced to a screen reader. */
const WORTH_ANNOUNCING_MS = 700;

export class ConnectionBanner {
  element = h("p", { class: "reconnecting", hidden: true }, say("app.room.reconnecting"));
  #timer = 0;

  /** @param {boolean} online */
  online(online) {
    if (this.element.hidden === online) return;
    this.element.hidden = online;
    this.blocked(false);
    clearTimeout(this.#timer);
    if (online) return;
    const tell = () => announce(say("app.room.reconnecting"));
    this.#timer = setTimeout(tell, WORTH_ANNOUNCING_MS);
  }

  /** @param {boolean} blocked */
  blocked(blocked) {
    const text = blocked ? say("app.room.blocked") : say("app.room.reconnecting");
    if (blocked) this.element.hidden = false;
    if (this.element.textContent === text) return;
    this.element.textContent = text;
    this.element.classList.toggle("blocked", blocked);
    if (blocked) announce(text);
  }

  close() {
    clearTimeout(this.#timer);
  }
}
