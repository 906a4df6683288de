/** What a class tells its teacher. `classroom/messages.py` and `report.py` make these. */

/** @import { Json } from "../types.js" */

/**
 * @typedef {object} Answer
 * @property {string} kind The activity's.
 * @property {number} at In seconds, as are all times here.
 * @property {string} skill
 * @property {number} level
 * @property {number} score 1 is right, 0.5 right with a hint, and 0 wrong.
 * @property {Json} asked
 * @property {string} choice
 * @property {string[]} answers The right choices.
 */

/**
 * @typedef {object} Pupil Their steps and marks are those of the present activity.
 * @property {number} pupil
 * @property {string} name
 * @property {number | null} device Null until the name is taken.
 * @property {boolean} connected
 * @property {boolean} wish Whether another device asks for this name.
 * @property {number} active When they last did something, or were given something to do.
 * @property {number | null} table
 * @property {number | null} seat
 * @property {number} step How many are done.
 * @property {number | null} steps Null if the activity goes on until it is ended.
 * @property {number | null} stars
 * @property {number} answers
 * @property {number} right
 * @property {number} wrong_in_a_row
 * @property {Answer | null} last_wrong
 */

/**
 * @typedef {object} ClassTable
 * @property {number} table
 * @property {string} room
 * @property {(number | null)[]} pupils By seat. Null is a robot.
 * @property {"lobby" | "playing" | "over"} status
 * @property {number | null} round
 * @property {number[]} to_act
 * @property {number[]} winners
 * @property {number} updated
 */

/**
 * @typedef {object} ClassState
 * @property {string} code
 * @property {boolean} door Whether it is open.
 * @property {Json} settings
 * @property {Json & {kind: string, number: number}} activity
 * @property {boolean} paused
 * @property {boolean} ending
 * @property {number} now
 * @property {number[]} meetings When each began.
 * @property {number} visitors Devices that are connected, but have no pupil.
 * @property {number} idle_days
 * @property {Pupil[]} pupils
 * @property {ClassTable[]} tables
 */

/**
 * @typedef {object} Finding About one pupil's skill in one meeting.
 * @property {"secure" | "needs-help" | "too-few"} verdict
 * @property {number} answers
 * @property {number} right
 * @property {{answers: number, right: number} | null} check
 * @property {Answer[]} [mistakes] The latest few, if the pupil needs help.
 */

/**
 * @typedef {object} ReportedPupil
 * @property {number} pupil
 * @property {string} name
 * @property {{meeting: number, skills: Record<string, Finding>}[]} meetings They count from 1.
 */

/** @typedef {{meetings: number[], skills: string[], pupils: ReportedPupil[]}} Report */

export {};
