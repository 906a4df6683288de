/** The tiles of the deck editor: a card with its count, and the one that adds another card. */

import { button, iconButton } from "../../../../web/core/controls.js";
import { art, fill, h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { cardFace } from "../art/cards.js";

/** @param {string} card */
export const nameOf = (card) => say("hotshots.deck-page.card", { card, alien: /^\d/.test(card) });

/**
 * @param {string} card
 * @param {number} count
 * @param {(count: number) => boolean} propose Whether the deck took the new count.
 */
export function cardTile(card, count, propose) {
  const name = nameOf(card);
  /** @type {HTMLInputElement} */
  const box = h("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    value: count,
    "aria-label": say("hotshots.deck-page.count", { name }),
    "data-card": card,
    onfocus: () => box.select(),
    onchange: () => set(/^\s*\d+\s*$/.test(box.value) ? Number(box.value) : Number.NaN),
    onkeydown: (event) => {
      if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
      event.preventDefault();
      step(event.key === "ArrowUp" ? 1 : -1);
    },
  });
  const tile = h(
    "li",
    { class: count ? "well" : "well none" },
    h("div", { class: "face" }, art(cardFace(card))),
    h("span", name),
    h(
      "div",
      { class: "stepper", "data-repeat": true },
      iconButton("minus", say("hotshots.deck-page.fewer", { name }), () => step(-1)),
      box,
      iconButton("plus", say("hotshots.deck-page.more", { name }), () => step(1)),
    ),
  );

  /** @param {number} by */
  const step = (by) => set(Math.max(0, count + by));

  /** @param {number} wanted */
  function set(wanted) {
    if (propose(wanted)) count = wanted;
    box.value = String(count);
    tile.classList.toggle("none", !count);
  }
  return tile;
}

/**
 * @param {string[]} cards Those that are not on the page yet.
 * @param {(card: string) => void} add
 */
export function addingTile(cards, add) {
  const face = h("div", { class: "face" });
  const options = cards.map((card) => h("option", { value: card }, nameOf(card)));
  const preview = () => fill(face, art(cardFace(list.value)));
  /** @type {HTMLSelectElement} */
  const list = h("select", { onchange: preview }, options);
  preview();
  return h(
    "li",
    { class: "well adding" },
    face,
    h("label", { class: "field" }, h("span", say("hotshots.deck-page.other")), list),
    button(say("hotshots.deck-page.add"), () => add(list.value), { icon: "plus" }),
  );
}
