/** How each player's search went, for the end panel. */

/** @import { View } from "../types.js" */
import { h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { hazardIn, pictureOf, UFO } from "./pieces.js";

/** @type {(view: View, names: string[]) => HTMLElement} */
export function summaryOf(view, names) {
  /** @type {(picture: string, label: string, counts: (found: string) => unknown) => HTMLElement} */
  const row = (picture, label, counts) =>
    h(
      "tr",
      h("th", { scope: "row" }, h("span", pictureOf(picture, "gold")), label),
      view.seats.map(({ called }) => h("td", called.filter(([, found]) => counts(found)).length)),
    );
  return h(
    "table",
    { class: "search-tally" },
    h(
      "thead",
      h(
        "tr",
        h("td"),
        names.map((name) => h("th", { scope: "col" }, name)),
      ),
    ),
    h(
      "tbody",
      row("piece-6", say("impact-zone.tally.pieces"), (found) => UFO.includes(found)),
      row("rattlesnake", say("impact-zone.tally.hazards"), hazardIn),
      row("cactus", say("impact-zone.tally.calls"), () => true),
    ),
  );
}
