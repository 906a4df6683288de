/** The report for a spreadsheet: a row for each pupil, meeting and skill. */

/** @import { Report } from "./types.js" */
import { LANGUAGES, say } from "../core/i18n.js";
import { findingBefore, findingOf } from "./findings.js";
import { byName } from "./parts.js";

const COLUMNS = "pupil meeting day skill verdict right answers check-right check-answers before";
/** Without this mark, Excel does not read a file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";
const FORMULA_OR_NUMBER = /^\s*[=+\-@＝＋－＠\d]|^[\t\r\n]/;

/** The second May or Julio of a class is "May 2", which a spreadsheet would make a date. */
const MONTHS = Object.keys(LANGUAGES).flatMap((language) =>
  /** @type {const} */ (["long", "short"]).flatMap((month) => {
    const { format } = new Intl.DateTimeFormat(language, { month });
    return Array.from({ length: 12 }, (_, nth) => format(new Date(2000, nth)).toLowerCase());
  }),
);

/**
 * A spreadsheet takes a cell that begins with an apostrophe as text.
 * @param {string} name
 */
export function asText(name) {
  const isDate = MONTHS.includes(name.toLowerCase().match(/^(.+) \d+$/)?.[1] ?? "");
  return isDate || FORMULA_OR_NUMBER.test(name) ? `'${name}` : name;
}

/** @param {Report} report */
export function reportAsCsv({ meetings, skills, pupils }) {
  /** @param {string} [verdict] */
  const inWords = (verdict) => verdict && say("teacher.report.verdict", { verdict });
  const rows = meetings.flatMap((began, index) => {
    const meeting = index + 1;
    const asked = skills.filter((skill) => pupils.some((one) => findingOf(one, skill, meeting)));
    return byName(pupils).flatMap((pupil) =>
      asked.map((skill) => {
        const found = findingOf(pupil, skill, meeting);
        return [
          ...[asText(pupil.name), meeting, isoDay(began)],
          ...[say("learning.progress.skill", { skill }), inWords(found?.verdict ?? "too-few")],
          ...[found?.right ?? 0, found?.answers ?? 0, found?.check?.right, found?.check?.answers],
          inWords(findingBefore(pupil, skill, meeting)?.verdict),
        ];
      }),
    );
  });
  const headings = COLUMNS.split(" ").map((column) => say("teacher.report.column", { column }));
  // Where the comma is the decimal mark, Excel expects semicolons between cells.
  const separator = (0.5).toLocaleString(navigator.language).includes(",") ? ";" : ",";
  const lines = [headings, ...rows].map((row) => `${row.map(quoted).join(separator)}\r\n`);
  return new Blob([BYTE_ORDER_MARK, ...lines], { type: "text/csv;charset=utf-8" });
}

/** @param {string | number} [cell] */
const quoted = (cell = "") => (typeof cell === "number" ? cell : `"${cell.replaceAll('"', '""')}"`);

/** @param {number} seconds The day is that of this device's time zone. */
export function isoDay(seconds) {
  const offset = 60 * new Date(1000 * seconds).getTimezoneOffset();
  return new Date(1000 * (seconds - offset)).toISOString().slice(0, 10);
}
