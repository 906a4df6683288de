/**
 * A player's answers, in their "skills" section: for each skill, a list of `[at, level, score, key]`.
 * No rating is stored. Python works it out from the answers, so two lists can simply be joined.
 */

/** @import { Player } from "../core/players.js" */
/** @import { Json } from "../types.js" */
import { readProgress, updateProgress } from "../core/players.js";
import { Refused } from "../core/refused.js";
import { callApi } from "../net/api.js";
import { storeCues } from "./cues.js";

export const SKILLS = ["comparing", "odd-even", "adding", "deducing"];
export const TOP_LEVEL = 10;
export const SCORES = { right: 1, helped: 0.5, wrong: 0 };
/** For each skill. */
export const ANSWERS_KEPT = 200;

/** @typedef {[at: number, level: number, score: number, key: string]} Entry */

/** @type {(entry: unknown) => boolean} */
function isEntry(entry) {
  if (!Array.isArray(entry)) return false;
  const [at, level, score, key] = entry;
  const isLevel = Number.isInteger(level) && level >= 1 && level <= TOP_LEVEL;
  const isScore = Object.values(SCORES).includes(score);
  return Number.isFinite(at) && isLevel && isScore && typeof key === "string";
}

/**
 * The latest answers, oldest first. Of two to the same task, the first counts.
 * @type {(section: Json, skill: string) => Entry[]}
 */
function entriesOf(section, skill) {
  /** @type {Entry[]} */
  const stored = Array.isArray(section[skill]) ? section[skill].filter(isEntry) : [];
  const seen = new Set();
  return stored
    .sort(([a], [b]) => a - b)
    .filter(([, , , key]) => !seen.has(key) && seen.add(key))
    .slice(-ANSWERS_KEPT);
}

/**
 * A short hash that stands for a task.
 * @param {unknown} id
 */
function keyOf(id) {
  let hash = 0;
  for (const byte of new TextEncoder().encode(JSON.stringify(id)))
    hash = (Math.imul(hash, 131) + byte) >>> 0;
  return hash.toString(36);
}

/**
 * What the API takes as `history`.
 * @type {(player: Player | null) => Record<string, [level: number, score: number][]>}
 */
export function historyOf(player) {
  const section = player ? readProgress(player, "skills") : {};
  /** @type {(entry: Entry) => [number, number]} */
  const answer = ([, level, score]) => [level, score];
  return Object.fromEntries(SKILLS.map((skill) => [skill, entriesOf(section, skill).map(answer)]));
}

/**
 * Adds a first try. A task that is already there, from a reload or another tab, is not added again.
 * @type {(player: Player, task: {id: unknown, skill: string, level: number}, score: number) => void}
 */
export function addAnswer(player, { id, skill, level }, score) {
  updateProgress(player, "skills", (section) => {
    const entries = entriesOf(section, skill);
    // The clock may have been set back.
    const at = Math.max(Date.now(), (entries.at(-1)?.[0] ?? 0) + 1);
    const added = { [skill]: [...entries, [at, level, score, keyOf(id)]] };
    return { ...section, [skill]: entriesOf(added, skill) };
  });
  if (skill !== "odd-even") return;
  // If this is refused, the table's cues catch up at the next answer.
  standingsOf(player).catch((error) => {
    if (!(error instanceof Refused)) throw error;
  });
}

/**
 * @typedef {object} Standing Where a child stands with one skill.
 * @property {number} answers
 * @property {number} right
 * @property {number} helped
 * @property {number} level
 * @property {number} learned How many of the three stages.
 * @property {boolean} enough Whether there are enough answers to tell.
 * @property {string[]} cues Those that the child has not yet done without.
 */

/**
 * Also stores the cues that the player still needs, so that a table has them without asking.
 * @type {(player: Player) => Promise<Record<string, Standing>>}
 */
export async function standingsOf(player) {
  const { skills } = await callApi("standings", { history: historyOf(player) });
  storeCues(player, skills["odd-even"].cues);
  return skills;
}
