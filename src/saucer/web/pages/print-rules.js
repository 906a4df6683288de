/** A game's rules on one page, in the same words as the rules page, without our variants. */

/** @import { Chapter, PrintedPage } from "../game-types.js" */
import { logo } from "../art/logo.js";
import { art, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { heading, illustration, paragraphs, sentence } from "./rules-text.js";

/** @type {(game: string, chapters: Chapter[] | null) => PrintedPage} */
export function rulesPage(game, chapters) {
  const title = say("rules.title", { game: say(`${game}.name`) });
  const body = chapters
    ? [
        h(
          "div",
          { class: "sheet-columns" },
          chapters.filter((rules) => !rules.variant).map((rules) => chapter(game, rules)),
        ),
        legend(),
      ]
    : [h("div", { class: "sheet-paragraphs" }, paragraphs(game))];
  return {
    kind: `rule-sheet of-${game}`,
    caption: say("print.rule-sheet"),
    content: [h("div", { class: "sheet-top" }, h("b", title), art(logo())), ...body],
  };
}

/** @type {(game: string, rules: Chapter) => HTMLElement} */
function chapter(game, rules) {
  const lines = /** @type {const} */ (["book", "assumption", "ruling"]).flatMap((source) =>
    (rules[source] ?? []).map((line) =>
      h("li", { class: source }, sentence(game, line, rules.facts)),
    ),
  );
  return h(
    "div",
    h("div", { class: "sheet-heading" }, h("b", heading(game, rules)), illustration(rules)),
    h("ul", lines),
  );
}

function legend() {
  const sources = ["book", "ruling", "assumption"].map((source) =>
    h("li", { class: source }, say("rules.source", { source })),
  );
  return h("ul", { class: "sheet-key" }, sources);
}
