/** What the referee shows: the cards on the table, and the ruling on them. */

import { icon } from "../../../../web/art/icons.js";
import { art, h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { guideSays } from "../../../../web/core/notice.js";
import { cardFace, numberBadge } from "../art/cards.js";
import { cardName, signed } from "../widgets/cards.js";

/**
 * @typedef {{card: string, orbit: string[]}} Thrown
 * @typedef {object} Ruling The API's answer to `judge`.
 * @property {string} result
 * @property {number[]} seats
 * @property {string} verdict
 * @property {string} why
 * @property {string | null} surprise
 * @property {boolean} book
 * @property {string} source
 * @property {{number: number | null}[]} cards
 * @property {{eaten: number[]} | null} showdown
 */

export const PLACES = 4;
/** In place of a card: a player who had none left for a war. */
export const OUT = "out";

/** @param {string} card */
export const nameOf = (card) =>
  card === OUT ? say("hotshots.referee-page.out-card") : cardName(card);

/** @type {(card: string, label: string, onclick: () => void, key?: string) => HTMLElement} */
export const cardButton = (card, label, onclick, key) =>
  h(
    "button",
    {
      type: "button",
      class: card === OUT ? "referee-card out" : "referee-card",
      "aria-label": label,
      "data-key": key,
      onclick,
    },
    card === OUT ? nameOf(card) : art(cardFace(card)),
  );

/** The thrown cards. Tapping a card or an orbit card removes it, and calls `removed`.
 * @type {(table: Thrown[], ruling: Ruling | null, removed: (card: string) => void) => HTMLElement} */
export function places(table, ruling, removed) {
  /** @type {(from: unknown[], index: number, card: string) => () => void} */
  const remover = (from, index, card) => () => {
    from.splice(index, 1);
    removed(card);
  };
  const filled = table.map(({ card, orbit }, seat) => {
    const fate = card === OUT ? OUT : ruling && fateOf(ruling, seat);
    const number = orbit.length ? (ruling?.cards[seat].number ?? null) : null;
    const chips = orbit.map((added, index) =>
      h(
        "button",
        {
          type: "button",
          class: `button ${added.startsWith("+") ? "adds" : "takes"}`,
          "aria-label": say("hotshots.referee-page.take-off", { card: added, on: card }),
          "data-key": `orbit-${seat}-${index}`,
          onclick: remover(orbit, index, added),
        },
        signed(added),
      ),
    );
    const label = say("hotshots.referee-page.remove", { name: nameOf(card), place: seat + 1 });
    return h(
      "li",
      { "data-fate": fate },
      cardButton(card, label, remover(table, seat, card), `place-${seat}`),
      number !== null &&
        h(
          "span",
          {
            class: "referee-sum",
            role: "img",
            "aria-label": say("hotshots.referee-page.sum", { number }),
          },
          art(numberBadge(number)),
        ),
      h("span", { class: "badge" }, say("hotshots.referee-page.fate", { fate, place: seat + 1 })),
      chips,
    );
  });
  const empty = Array.from({ length: PLACES - table.length }, () =>
    h("li", { class: "vacant", "aria-hidden": true }),
  );
  return h("ol", filled, empty);
}

/** @type {(ruling: Ruling, seat: number) => string | null} */
function fateOf({ result, seats, showdown }, seat) {
  if (showdown?.eaten.includes(seat)) return "eaten";
  return seats.includes(seat) ? result : null;
}

/** @type {(ruling: Ruling, next: HTMLElement | null) => HTMLElement} */
export const verdict = ({ verdict, why, surprise, book, source }, next) =>
  guideSays([
    h("strong", verdict),
    ` ${[why, surprise].filter(Boolean).join(" ")} `,
    h(
      "span",
      { class: `referee-source ${book ? "book" : "ours"}` },
      art(icon(book ? "rules" : "scales")),
      source,
    ),
    next,
  ]);
