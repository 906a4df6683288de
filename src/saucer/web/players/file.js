/** A player's file, which takes them to another device. */

/** @import { Player } from "../core/players.js" */
/** @import { Json } from "../types.js" */
import {
  addPlayer,
  changePlayer,
  findPlayer,
  readAll,
  setWants,
  updateProgress,
  VERSION,
} from "../core/players.js";
import { Refused } from "../core/refused.js";
import { hasUnsaved, readStored } from "../core/storage.js";
import { isObject, merged } from "./merge.js";
import { cleanName, isShortEnough } from "./names.js";

const FORMAT = "saucer-player";
const LARGEST_FILE = 500_000;
const DEEPEST = 12;
const MOST_SECTIONS = 50;
const ID = /^[a-z\d]{1,32}$/;
const FACE = /^[a-z-]{1,20}$/;
const SECTION = /^[a-z][\w-]{0,39}$/i;
/** Keys that mean something to JavaScript itself. */
const RESERVED = ["__proto__", "constructor"];

/** @typedef {Omit<Player, "added"> & {wants: Record<string, boolean>, progress: Json}} PlayerFile */

/** @param {Player} player */
export function fileOf(player) {
  const { id, name, face } = player;
  const [wants, progress] = [readAll(player, "wants"), readAll(player, "progress")];
  const text = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    id,
    name,
    face,
    wants,
    progress,
  });
  return new Blob([text], { type: "application/json" });
}

/**
 * Checks a file, and stores nothing. Rejects with `Refused`.
 * @param {Blob} file
 * @returns {Promise<PlayerFile>}
 */
export async function readPlayerFile(file) {
  if (file.size > LARGEST_FILE) throw new Refused({ code: "not-a-player" });
  const text = await file.text().catch(() => {
    throw new Refused({ code: "damaged-player" });
  });
  const data = parse(text);
  if (!isObject(data) || data.format !== FORMAT) throw new Refused({ code: "not-a-player" });
  if (isNewer(data)) throw new Refused({ code: "newer-player" });
  if (!isWhole(data)) throw new Refused({ code: "damaged-player" });
  const { id, name, face, wants, progress } = data;
  if (isNewer(readStored(`player.${id}`, {}))) throw new Refused({ code: "newer-player" });
  return { id, name: cleanName(name ?? ""), face, wants, progress };
}

/**
 * Adds a player, or adds to one who is here. Their name, face and switches here are kept.
 * @param {PlayerFile} file
 * @param {Player | null} [known] Who it is, if they are on this device under another id.
 * @returns {{player: Player, lasts: boolean}} `lasts` is false if the browser could not store it.
 */
export function addFromFile({ id, name, face, wants, progress }, known = findPlayer(id)) {
  const player = known
    ? changePlayer(known, { name: known.name ?? name })
    : addPlayer({ id, name, face });
  const switches = { ...wants, ...readAll(player, "wants") };
  for (const [which, on] of Object.entries(switches)) setWants(player, which, on);
  for (const [section, theirs] of Object.entries(progress))
    updateProgress(player, section, (ours) => merged(ours, theirs));
  return { player, lasts: !hasUnsaved(`player.${player.id}`) };
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refused({ code: text.includes(FORMAT) ? "damaged-player" : "not-a-player" });
  }
}

/** @param {Json} data */
const isNewer = ({ version }) => Number.isInteger(version) && version > VERSION;

/** @type {(value: unknown, pattern: RegExp) => boolean} */
const matches = (value, pattern) => typeof value === "string" && pattern.test(value);

/** @param {Json} data */
const isWhole = (data) =>
  isPlain(data, DEEPEST) &&
  data.version === VERSION &&
  matches(data.id, ID) &&
  matches(data.face, FACE) &&
  (data.name === null || (typeof data.name === "string" && isShortEnough(data.name))) &&
  isSections(data.wants, (on) => typeof on === "boolean") &&
  isSections(data.progress, isObject);

/** @type {(value: unknown, fits: (section: unknown) => boolean) => boolean} */
const isSections = (value, fits) =>
  isObject(value) &&
  Object.keys(value).length <= MOST_SECTIONS &&
  Object.entries(value).every(([name, section]) => SECTION.test(name) && fits(section));

/** @type {(value: unknown, depth: number) => boolean} */
function isPlain(value, depth) {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object" || value === null) return true;
  const entries = Object.entries(value);
  return (
    depth > 0 && entries.every(([key, item]) => !RESERVED.includes(key) && isPlain(item, depth - 1))
  );
}
