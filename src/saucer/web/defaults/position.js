/** The part of the default table that shows a view: each seat, and the state of the game. */

/** @import { Host, Json } from "../types.js" */
import { trophy } from "../art/icons.js";
import { art, fill, h } from "../core/dom.js";
import { hasText, say } from "../core/i18n.js";
import { factList, plainText } from "./plain-text.js";

/** The keys that every view has. The table shows them in its own way, or not at all. */
const COMMON_KEYS = ["game", "seat", "options", "phase", "to_act", "winners", "seats"];

export class Position {
  status = h("div", { class: "plain-status" });
  #rows;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#rows = host.names.map((_, seat) => {
      const [mark, details] = [h("span", { class: "plain-mark" }), h("div")];
      const element = h("li", { "data-seat": seat }, h("header", host.plate(seat), mark), details);
      return { element, mark, details };
    });
    this.seats = h(
      "ul",
      { class: "plain-seats", "aria-label": say("app.table.players") },
      this.#rows.map(({ element }) => element),
    );
  }

  /** @param {Json} view */
  draw(view) {
    const { room, names } = this.#host;
    const { game } = room;
    for (const [seat, { element, mark, details }] of this.#rows.entries()) {
      const acting = view.to_act.includes(seat);
      element.classList.toggle("to-act", acting);
      fill(
        mark,
        acting && h("span", { class: "badge" }, say("app.table.to-act")),
        view.winners.includes(seat) &&
          h("span", { role: "img", "aria-label": say("app.table.winner") }, art(trophy())),
      );
      const entry = view.seats?.[seat] ?? {};
      fill(
        details,
        hasText(`${game}.seat`) ? say(`${game}.seat`, { ...entry, seat, names }) : describe(entry),
      );
    }
    const own = Object.entries(view).filter(([key]) => !COMMON_KEYS.includes(key));
    fill(
      this.status,
      hasText(`${game}.status`)
        ? say(`${game}.status`, { ...view, names })
        : factList(Object.fromEntries(own)),
    );
  }
}

/** @param {any} entry */
const describe = (entry) => (entry.constructor === Object ? factList(entry) : plainText(entry));
