/** The report by pupil and skill, for the screen and for paper. */

/** @import { TeacherClient } from "./client.js" */
/** @import { Finding, Report, ReportedPupil } from "./types.js" */
import { icon } from "../art/icons.js";
import { button, orShowRefusal } from "../core/controls.js";
import { art, download, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { openAnswers } from "./answer-list.js";
import { whatWasSaid } from "./answers.js";
import { meetAgainButton } from "./commands.js";
import { isoDay, reportAsCsv } from "./csv.js";
import { findingBefore, findingOf } from "./findings.js";
import { byName, dayOf, refresh } from "./parts.js";

const ICONS = { "needs-help": "flag", "too-few": "minus", secure: "check" };
/** While answers are coming in, the report is fetched no more often than this. */
const RELOAD_MS = 2000;

/** @param {TeacherClient} client */
export function reportView(client) {
  const picker = h("div", { class: "report-meeting" });
  const body = h("div", { class: "stack" });
  /** @type {number | null} Until the teacher picks one, it is the latest with any answers. */
  let picked = null;
  /** @type {Report} */
  let latest;

  /** @returns {Promise<Report>} */
  const load = async () => (await client.ask("report")).report;

  /** @param {Report} report */
  function show(report) {
    const held = report.pupils.flatMap(({ meetings }) => meetings.map(({ meeting }) => meeting));
    const meeting = picked ?? Math.max(1, ...new Set(held));
    const names = report.meetings.map((began, index) =>
      say("teacher.report.meeting", { number: index + 1, day: dayOf(began) }),
    );
    const select = h(
      "select",
      { "aria-label": say("teacher.report.column", { column: "meeting" }), "data-key": "meeting" },
      names.map((name, index) => h("option", { selected: index + 1 === meeting }, name)),
    );
    select.addEventListener("change", () => {
      picked = select.selectedIndex + 1;
      show(latest);
    });
    latest = report;
    refresh(picker, names.length > 1 && select);
    refresh(body, h("h2", names[meeting - 1]), findings(client, report, meeting));
  }

  let loadedFor = "";
  let isResting = false;
  async function keepFresh() {
    const { pupils, activity } = client.state;
    const facts = JSON.stringify([activity.number, pupils.map((one) => [one.name, one.answers])]);
    if (isResting || facts === loadedFor) return;
    isResting = true;
    const report = await orShowRefusal(load);
    if (report) {
      loadedFor = facts;
      show(report);
    }
    setTimeout(() => {
      isResting = false;
      if (body.isConnected) keepFresh();
    }, RELOAD_MS);
  }

  async function save() {
    const name = `saucer-${client.state.code}-${isoDay(client.now)}.csv`;
    download(name, reportAsCsv(await load()));
  }

  const tools = h(
    "div",
    { class: "row report-tools" },
    picker,
    button(say("teacher.report.print"), () => print(), { kind: "primary", icon: "print" }),
    button(say("teacher.report.save"), save, { icon: "save" }),
    meetAgainButton(client),
  );
  return client.watch(h("section", { class: "stack class-report" }, tools, body), keepFresh);
}

/** @type {(client: TeacherClient, report: Report, meeting: number) => HTMLElement[]} */
function findings(client, report, meeting) {
  const skills = report.skills.filter((skill) =>
    report.pupils.some((pupil) => findingOf(pupil, skill, meeting)),
  );
  if (skills.length === 0) return [h("p", { class: "well" }, say("teacher.report.empty"))];

  /** @type {(pupil: ReportedPupil, verdict: string) => number} */
  const count = (pupil, verdict) =>
    skills.filter((skill) => findingOf(pupil, skill, meeting)?.verdict === verdict).length;
  const named = byName(report.pupils);
  const neediestFirst = [...named].sort(
    (one, other) =>
      count(other, "needs-help") - count(one, "needs-help") ||
      count(one, "secure") - count(other, "secure"),
  );
  const headings = [
    say("teacher.report.column", { column: "pupil" }),
    ...skills.map((skill) => say("learning.progress.skill", { skill })),
  ];
  const rows = neediestFirst.map((pupil) =>
    h(
      "tr",
      h("th", { scope: "row" }, h("bdi", pupil.name)),
      skills.map((skill) => cell(client, pupil, skill, meeting)),
    ),
  );
  const head = headings.map((text) => h("th", { scope: "col" }, text));
  const scroller = { role: "region", tabindex: 0, "aria-label": say("teacher.view.report") };
  return [
    h(
      "ul",
      { class: "report-skills" },
      skills.map((skill) => summary(named, skill, meeting)),
    ),
    h(
      "div",
      { class: "report-table", "data-key": "table", ...scroller },
      h("table", h("thead", h("tr", head)), h("tbody", rows)),
    ),
    h("p", { class: "muted" }, say("teacher.report.how")),
  ];
}

/** @type {(pupils: ReportedPupil[], skill: string, meeting: number) => HTMLElement} */
function summary(pupils, skill, meeting) {
  /** @param {string} verdict */
  const who = (verdict) =>
    pupils
      .filter((pupil) => (findingOf(pupil, skill, meeting)?.verdict ?? "too-few") === verdict)
      .map(({ name }) => name);
  const counts = { secure: who("secure").length, few: who("too-few").length };
  const needy = who("needs-help");
  return h(
    "li",
    { class: "well" },
    h("h3", say("learning.progress.skill", { skill })),
    h("p", h("strong", say("teacher.report.needy", { needy, count: needy.length }))),
    h("p", say("teacher.report.others", counts)),
  );
}

/** @type {(client: TeacherClient, pupil: ReportedPupil, skill: string, meeting: number) => HTMLElement} */
function cell(client, pupil, skill, meeting) {
  const found = findingOf(pupil, skill, meeting);
  const before = findingBefore(pupil, skill, meeting);
  const verdict = found?.verdict ?? "too-few";
  const label = [art(icon(ICONS[verdict])), say("teacher.report.verdict", { verdict })];
  /** @param {Finding} finding */
  const score = ({ check, ...all }) =>
    say("teacher.report.score", { ...(check ?? all), isCheck: check !== null });
  const open = () => openAnswers(client, pupil, meeting, skill);
  const mistakes = new Set(found?.mistakes?.map(whatWasSaid));
  return h(
    "td",
    { "data-verdict": verdict },
    found
      ? button(label, open, { kind: "verdict", "data-key": `${pupil.pupil}-${skill}` })
      : h("span", { class: "verdict" }, label),
    " ",
    found && h("span", score(found)),
    before && h("p", say("teacher.report.before", { ...before, score: score(before) })),
    mistakes.size > 0 && h("p", { class: "mistake" }, [...mistakes].join(". ")),
  );
}
