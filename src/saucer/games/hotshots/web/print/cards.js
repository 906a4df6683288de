/** The deck on paper. Cards lie on their sides, two by four: upright they overfill Letter paper. */

/** @import { PrintedPage } from "../../../../web/game-types.js" */
import { art, h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { card, cardName } from "../widgets/cards.js";
import { powersAtAGlance } from "../widgets/powers.js";

const [COLUMNS, ROWS] = [2, 4];
const PER_PAGE = COLUMNS * ROWS;
const [WIDTH_MM, HEIGHT_MM] = [88.9, 63.5];
/** The summary of the powers takes two cards, so that a child can read its type. */
const SUMMARIES = ["powers", "more-powers"];

/** @type {(deck: import("../decks.js").Deck, withBacks: boolean) => PrintedPage[]} */
export function cardPages(deck, withBacks) {
  const names = Object.entries(deck).flatMap(([name, count]) => Array(count).fill(name));
  names.push(...SUMMARIES);
  const pages = [];
  for (let first = 0; first < names.length; first += PER_PAGE) {
    const batch = names.slice(first, first + PER_PAGE);
    const range = { first: first + 1, last: first + batch.length, count: batch.length };
    pages.push({
      kind: "faces",
      caption: say("hotshots.print.faces", range),
      content: [grid(batch.map(face)), cutMarks()],
    });
    if (withBacks)
      pages.push({
        kind: "backs",
        caption: say("hotshots.print.their-backs"),
        content: grid(batch.map(back)),
      });
  }
  return pages;
}

/** @param {HTMLElement[]} cards */
const grid = (cards) =>
  h(
    "div",
    { class: "card-grid" },
    cards.map((one) => h("div", one)),
  );

/** @param {string} name */
function face(name) {
  if (SUMMARIES.includes(name)) return summaryCard(name);
  const label = /^\d+$/.test(name) ? null : h("b", { class: "card-name" }, cardName(name));
  return h("div", { class: "paper-card", "data-face": name }, card(name), label);
}

/** A summary is the same on both sides, so that nobody deals it. @param {string} name */
const back = (name) =>
  SUMMARIES.includes(name) ? summaryCard(name) : h("div", { class: "paper-card" }, card(null));

/** @param {string} name */
function summaryCard(name) {
  const list = powersAtAGlance();
  const each = Math.ceil(list.children.length / SUMMARIES.length);
  const first = each * SUMMARIES.indexOf(name);
  list.replaceChildren(...[...list.children].slice(first, first + each));
  const title = h("b", say("hotshots.powers.title"));
  return h("div", { class: "paper-card powers-card", "data-face": name }, title, list);
}

/** A tick outside each end of every cut, and a small cross wherever two cuts meet. */
function cutMarks() {
  const xs = Array.from({ length: COLUMNS + 1 }, (_, column) => column * WIDTH_MM);
  const ys = Array.from({ length: ROWS + 1 }, (_, row) => row * HEIGHT_MM);
  const [right, bottom] = [COLUMNS * WIDTH_MM, ROWS * HEIGHT_MM];
  const marks = [
    ...xs.map((x) => `M${x} 0v-5M${x} ${bottom}v5`),
    ...ys.map((y) => `M0 ${y}h-5M${right} ${y}h5`),
    ...xs.flatMap((x) => ys.map((y) => `M${x - 2} ${y}h4m-2-2v4`)),
  ];
  return art(
    `<svg class="cut-marks" viewBox="-5 -5 ${right + 10} ${bottom + 10}"><path d="${marks.join("")}" stroke="#000" stroke-width=".15"/></svg>`,
  );
}
