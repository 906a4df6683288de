/** A lesson on odd and even for a teacher to print: the plan, a worksheet, and its key. */

import { button, linkButton } from "../../../../web/core/controls.js";
import { h, loadStylesheet } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
/** @import { Child } from "../../../../web/core/dom.js" */
import { drawWorksheet, makeWorksheet } from "./worksheet.js";

/** The minutes of each stage. */
const STAGES = { join: 3, pair: 5, practise: 7, play: 11, talk: 4, check: 5 };

/** @type {import("../../../../web/types.js").Page} */
export default async function (main, edition = "1") {
  const number = /^[1-9]\d{0,5}$/.test(edition) ? Number(edition) : 1;
  const [worksheet] = await Promise.all([
    makeWorksheet(`worksheet ${number}`),
    loadStylesheet(new URL("./lesson-plan.css", import.meta.url)),
  ]);
  main.append(
    h("h1", say("hotshots.lesson-plan.title")),
    h(
      "div",
      { class: "row lesson-tools" },
      button(say("hotshots.lesson-plan.print"), () => print(), { icon: "print", kind: "primary" }),
      linkButton(say("hotshots.lesson-plan.another"), `#/lesson-plan/${number + 1}`, {
        icon: "again",
      }),
    ),
    sheet(say("hotshots.lesson-plan.heading"), plan()),
    sheet(say("hotshots.worksheet.heading", { number }), [
      h("p", { class: "ws-name" }, say("hotshots.worksheet.name")),
      ...drawWorksheet(worksheet, false),
    ]),
    sheet(say("hotshots.worksheet.key", { number }), drawWorksheet(worksheet, true)),
  );
}

/** @type {(heading: string, content: Child) => HTMLElement} */
const sheet = (heading, content) =>
  h("section", { class: "lesson-sheet", "aria-label": heading }, h("h2", heading), content);

function plan() {
  /** @param {string} part */
  const paragraph = (part) =>
    h(
      "p",
      h("b", say("hotshots.lesson-plan.label", { part }), " "),
      say("hotshots.lesson-plan.text", { part }),
    );
  /** @param {[string, number]} stage */
  const row = ([part, minutes]) =>
    h("li", h("span", say("hotshots.lesson-plan.minutes", { minutes })), paragraph(part));
  return [
    ...["goal", "before"].map(paragraph),
    h("ol", { class: "lesson-stages" }, Object.entries(STAGES).map(row)),
    ...["watch", "after", "untried"].map(paragraph),
  ];
}
