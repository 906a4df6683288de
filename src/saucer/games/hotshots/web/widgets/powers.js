/** Powers at a Glance: the summary card, for the table and for print. */

import { h, loadStylesheet } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { card } from "./cards.js";

const POWERS = ["odd-eater", "even-eater", "2", "germ", "4", "black-hole", "+2", "-2"];

loadStylesheet(new URL("./powers.css", import.meta.url));

/** A list with no heading of its own; the catalog has one as `hotshots.powers.title`. */
export function powersAtAGlance() {
  const rows = POWERS.map((name) =>
    h(
      "li",
      card(name),
      h(
        "p",
        h("strong", say("hotshots.powers.name", { card: name })),
        " ",
        say("hotshots.powers.does", { card: name }),
      ),
    ),
  );
  return h("ul", { class: "hs-powers" }, rows);
}
