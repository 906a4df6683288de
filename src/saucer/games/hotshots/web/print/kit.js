/** Alien Hotshots on the print page: which deck to print, and whether with card backs. */

import { choices, toggle } from "../../../../web/core/controls.js";
import { h, loadStylesheet } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { callApi } from "../../../../web/net/api.js";
import { ownedDeck } from "../owned-deck.js";
import { cardPages } from "./cards.js";
import { chaptersFor } from "./own-rules.js";

/** @type {import("../../../../web/game-types.js").CreatePrintKit} */
export async function createPrintKit(changed) {
  const [{ cards: ours }, owned] = await Promise.all([
    callApi("deck"),
    ownedDeck(),
    loadStylesheet(new URL("cards.css", import.meta.url)),
  ]);
  const order = { deck: owned ? "yours" : "ours", backs: true };

  /** @param {Partial<typeof order>} changes */
  function change(changes) {
    Object.assign(order, changes);
    changed();
  }

  const deckChoice = () =>
    choices(
      "deck",
      say("hotshots.print.deck"),
      [
        ["yours", owned?.name],
        ["ours", say("hotshots.print.our-deck")],
      ],
      order.deck,
      (deck) => change({ deck }),
    );

  return {
    pages: () => cardPages((order.deck === "yours" && owned?.cards) || ours, order.backs),
    rules: (usual) => (order.deck === "yours" && owned ? chaptersFor(usual, owned.cards) : usual),
    cuttingTip: () => say("hotshots.print.cutting"),
    twoSided: () => order.backs,
    contentChoices: () =>
      h(
        "div",
        owned && deckChoice(),
        h("a", { class: "text-link", href: "#/deck" }, say("hotshots.print.edit-deck")),
      ),
    paperChoices: () =>
      toggle(
        "backs",
        say("hotshots.print.backs"),
        say("hotshots.print.backs-detail"),
        order.backs,
        (backs) => change({ backs }),
      ),
  };
}
