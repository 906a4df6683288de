/** Looking things up in a report. */

/** @import { Finding, ReportedPupil } from "./types.js" */

/** @type {(pupil: ReportedPupil, skill: string, meeting: number) => Finding | undefined} */
export const findingOf = ({ meetings }, skill, number) =>
  meetings.find(({ meeting }) => meeting === number)?.skills[skill];

/**
 * From the latest earlier meeting that had enough answers for a verdict.
 * @type {(pupil: ReportedPupil, skill: string, meeting: number) => Finding | undefined}
 */
export const findingBefore = ({ meetings }, skill, number) =>
  meetings
    .filter(({ meeting }) => meeting < number)
    .map(({ skills }) => skills[skill])
    .filter((finding) => finding && finding.verdict !== "too-few")
    .at(-1);
