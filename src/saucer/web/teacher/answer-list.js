/** The answers behind a verdict. */

/** @import { TeacherClient } from "./client.js" */
/** @import { Answer } from "./types.js" */
import { icon } from "../art/icons.js";
import { openDialog } from "../core/dialog.js";
import { art, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { SCORES } from "../learning/history.js";
import { whatIsRight, whatWasSaid } from "./answers.js";

const ICONS = { right: "check", helped: "hint", wrong: "close" };

/**
 * @param {TeacherClient} client
 * @param {{pupil: number, name: string}} pupil
 * @param {number} meeting
 * @param {string} [only] A skill.
 */
export async function openAnswers(client, { pupil, name }, meeting, only) {
  const answers = /** @type {Answer[]} */ (
    (await client.ask("answers", { pupil, meeting })).answers
  );
  const skills = only ? [only] : [...new Set(answers.map(({ skill }) => skill))];
  const lists = skills.map((skill) => [
    h("h3", say("learning.progress.skill", { skill })),
    h("ol", { class: "answer-list" }, answers.filter((one) => one.skill === skill).map(item)),
  ]);
  openDialog(
    say("teacher.answers.title", { name }),
    lists.length > 0 ? lists : h("p", say("teacher.report.empty")),
  );
}

/** @param {Answer} answer */
function item(answer) {
  const { score, kind, level } = answer;
  const mark = score === SCORES.right ? "right" : score === SCORES.wrong ? "wrong" : "helped";
  return h(
    "li",
    { "data-mark": mark },
    h("b", art(icon(ICONS[mark])), say("teacher.answers.mark", { mark })),
    h("span", `${whatWasSaid(answer)}. `, mark === "wrong" && `${whatIsRight(answer)}.`),
    h("small", { class: "muted" }, say("teacher.answers.source", { kind, level })),
  );
}
