/** A game's rules. The book's lines are in plain sight; ours fold away, each with its reason. */

/** @import { Chapter } from "./rules-book.js" */
import { cover } from "../art/covers.js";
import { icon } from "../art/icons.js";
import { linkButton } from "../core/controls.js";
import { art, fill, h, sheet } from "../core/dom.js";
import { showNotice } from "../core/notice.js";
import { say } from "../core/words.js";
import { heading, illustration, RULES, sentence } from "./rules-book.js";

const ICONS = { book: "rules", ruling: "referee", assumption: "help", extra: "star" };
const OURS = /** @type {const} */ (["assumption", "ruling", "extra"]);

/** @type {import("../types.js").Page} */
export default async function (main, game) {
  const chapters = RULES.get(game);
  if (!chapters) return showNotice(main, say("app.lost.title"), say("app.lost.text"));
  await sheet(new URL("./rules.css", import.meta.url));
  fill(
    main,
    h(
      "header",
      { class: "rules-top panel" },
      h("div", { class: "cover" }, art(cover(game))),
      h(
        "div",
        h("h1", say("rules.title", { game: say(`${game}.name`) })),
        h("p", say(`${game}.blurb`)),
        onward(game),
      ),
    ),
    chapters.map(chapter),
    legend(chapters),
    onward(game),
  );
}

/** @param {string} game */
const onward = (game) =>
  h(
    "div",
    { class: "row" },
    linkButton(say("rules.play"), `#/new/${game}`, { icon: "play", kind: "primary" }),
    linkButton(say("rules.print"), `#/print/${game}/rules`, { icon: "print" }),
  );

/** @param {keyof typeof ICONS} source */
const tag = (source) =>
  h(
    "span",
    { class: `badge source ${source}` },
    art(icon(ICONS[source])),
    say("rules.source", { source }),
  );

/** @param {Chapter} rules */
function chapter(rules) {
  const ours = OURS.flatMap((source) =>
    (rules[source] ?? []).map((line) =>
      h(
        "li",
        h("p", tag(source), " ", sentence(line)),
        h("p", { class: "muted" }, h("b", say("rules.why")), " ", say("rules.reason", { line })),
      ),
    ),
  );
  return h(
    "section",
    { class: "chapter panel", "data-chapter": rules.name },
    h("h2", heading(rules), " ", tag("book")),
    illustration(rules),
    h(
      "ul",
      { class: "book-lines" },
      rules.book.map((line) => h("li", sentence(line))),
    ),
    ours.length > 0 &&
      h("details", h("summary", say("rules.gaps", { count: ours.length })), h("ul", ours)),
  );
}

/** @param {Chapter[]} chapters */
function legend(chapters) {
  const used = OURS.filter((source) => chapters.some((rules) => rules[source]));
  return h(
    "section",
    { class: "sources panel" },
    h("h2", say("rules.who-says")),
    h(
      "dl",
      [/** @type {const} */ ("book"), ...used].map((source) => [
        h("dt", tag(source)),
        h("dd", say("rules.meaning", { source })),
      ]),
    ),
  );
}
