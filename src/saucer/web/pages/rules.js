/** A game's rules. The book's lines are in plain sight; ours fold away, each with its reason. */

import { icon } from "../art/icons.js";
import { button, linkButton } from "../core/controls.js";
import { closeDialogs, openDialog } from "../core/dialog.js";
import { art, fill, h, loadStylesheet } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { showNotice } from "../core/notice.js";
/** @import { Chapter } from "../game-types.js" */
import { isInstalled, loadChapters, loadCover } from "../games.js";
import { heading, illustration, paragraphs, reason, sentence } from "./rules-text.js";

const ICONS = {
  book: "rules",
  ruling: "scales",
  assumption: "help",
  extra: "star",
  variant: "hint",
};
const OURS = /** @type {const} */ (["assumption", "ruling", "extra"]);

const loadStyle = () => loadStylesheet(new URL("./rules.css", import.meta.url));

/** @type {import("../types.js").Page} */
export default async function (main, game) {
  if (!isInstalled(game)) return showNotice(main, say("app.lost.title"), say("app.lost.text"));
  const [chapters, cover] = await Promise.all([loadChapters(game), loadCover(game), loadStyle()]);
  fill(
    main,
    h(
      "header",
      { class: "rules-top panel" },
      h("div", { class: "cover" }, art(cover)),
      h(
        "div",
        h("h1", say("rules.title", { game: say(`${game}.name`) })),
        h("p", say(`${game}.blurb`)),
        onward(game),
      ),
    ),
    sections(game, chapters),
    onward(game),
  );
}

/**
 * Shows the rules over a game, which stays connected underneath.
 * @param {string} game
 */
export async function openRules(game) {
  const [chapters] = await Promise.all([loadChapters(game), loadStyle()]);
  closeDialogs();
  const title = say("rules.title", { game: say(`${game}.name`) });
  const back = button(say("app.room.back-to-game"), closeDialogs, {
    icon: "back",
    kind: "primary",
  });
  // It scrolls by itself, so the keyboard must be able to reach it.
  const region = { class: "rules-text", role: "region", "aria-label": title, tabindex: 0 };
  openDialog(title, h("div", region, sections(game, chapters)), back).classList.add("rules-dialog");
}

/**
 * @param {string} game
 * @param {Chapter[] | null} chapters
 */
function sections(game, chapters) {
  if (!chapters) return [h("section", { class: "plain-rules panel" }, paragraphs(game))];
  return [...chapters.map((rules) => chapter(game, rules)), legend(chapters)];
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

/**
 * @param {string} game
 * @param {Chapter} rules
 */
function chapter(game, rules) {
  const ours = OURS.flatMap((source) =>
    (rules[source] ?? []).map((line) =>
      h(
        "li",
        h("p", tag(source), " ", sentence(game, line)),
        h("p", { class: "muted" }, h("b", say("rules.why")), " ", reason(game, line)),
      ),
    ),
  );
  const source = rules.variant ? "variant" : "book";
  return h(
    "section",
    { class: `chapter panel from-${source}`, "data-game": game, "data-chapter": rules.name },
    h("h2", heading(game, rules), " ", tag(source)),
    illustration(rules),
    h(
      "ul",
      { class: "chapter-lines" },
      rules[source]?.map((line) => h("li", sentence(game, line))),
    ),
    ours.length > 0 &&
      h("details", h("summary", say("rules.gaps", { count: ours.length })), h("ul", ours)),
  );
}

/** @param {Chapter[]} chapters */
function legend(chapters) {
  const sources = /** @type {const} */ (["book", ...OURS, "variant"]);
  const used = sources.filter((source) => chapters.some((rules) => rules[source]));
  return h(
    "section",
    { class: "sources panel" },
    h("h2", say("rules.who-says")),
    h(
      "dl",
      used.map((source) => [h("dt", tag(source)), h("dd", say("rules.meaning", { source }))]),
    ),
  );
}
