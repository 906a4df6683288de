/** A game's rules on one page, in the same words as the rules page. */

/** @import { Chapter } from "./rules-book.js" */
import { logo } from "../art/covers.js";
import { art, h } from "../core/dom.js";
import { say } from "../core/words.js";
import { heading, illustration, RULES, sentence } from "./rules-book.js";

/** @type {(game: string) => import("./print.js").Leaf} */
export function ruleLeaf(game) {
  const title = say("rules.title", { game: say(`${game}.name`) });
  const key = ["book", "ruling", "assumption"].map((source) =>
    h("li", { class: source }, say("rules.source", { source })),
  );
  return {
    kind: `rule-sheet of-${game}`,
    caption: say("print.rule-sheet"),
    content: [
      h("div", { class: "sheet-top" }, h("b", title), art(logo())),
      h("div", { class: "sheet-columns" }, RULES.get(game)?.map(chapter)),
      h("ul", { class: "sheet-key" }, key),
    ],
  };
}

/** @param {Chapter} rules */
function chapter(rules) {
  const lines = /** @type {const} */ (["book", "assumption", "ruling"]).flatMap((source) =>
    (rules[source] ?? []).map((line) => h("li", { class: source }, sentence(line))),
  );
  return h(
    "div",
    h("div", { class: "sheet-heading" }, h("b", heading(rules)), illustration(rules)),
    h("ul", lines),
  );
}
