/**
 * The children who play on this device, and all that each one keeps.
 *
 * Every value has a key of its own, and is read afresh before it is changed, so two tabs lose
 * nothing of each other's:
 *
 *     player.ID                   {version, name, face, added}
 *     player.ID.wants.NAME        true or false
 *     player.ID.progress.SECTION  a JSON object
 *     current-player              the ID that was chosen last
 */

/** @import { Json } from "../types.js" */
import { RESCUED_FACES, STARTING_FACES } from "../art/aliens.js";
import { say } from "./i18n.js";
import { askToKeepStorage } from "./persistence.js";
import { imposedValue, isSwitchedOn, notifyChange } from "./settings.js";
import { onStoredElsewhere, readStored, removeStored, storedKeys, writeStored } from "./storage.js";

/** Of all the keys above, and of a player's file. A newer player is left alone, and not listed. */
export const VERSION = 1;

/**
 * @typedef {object} Player A copy. The functions here look up what is stored under its `id`.
 * @property {string} id
 * @property {string | null} name Null if they gave none. Show `nameOf(player)`.
 * @property {string} face For `alien` in `art/aliens.js`.
 * @property {number} added When, in milliseconds since 1970.
 */

/** Each tab keeps to its own player, so that a choice in another cannot send progress astray. */
let currentId = readStored("current-player", "");
/** @type {Set<() => void>} */
const listeners = new Set();

/**
 * Equal for two names that differ only in case, spacing or invisible marks.
 * @param {string} name
 */
export const comparable = (name) =>
  name
    .normalize()
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();

/** @type {(id: string) => Player | null} */
export function findPlayer(id) {
  const { version, name, face, added } = readStored(`player.${id}`, /** @type {Json} */ ({}));
  if (version !== VERSION || typeof face !== "string") return null;
  return { id, name: typeof name === "string" ? name : null, face, added: Number(added) || 0 };
}

/** In the order in which they were added, so that each face keeps its place. */
export const allPlayers = () =>
  storedKeys("player.")
    .filter((id) => !id.includes("."))
    .flatMap((id) => findPlayer(id) ?? [])
    .sort((a, b) => a.added - b.added || a.id.localeCompare(b.id));

/** @type {(player: Pick<Player, "name" | "face">) => string} Without a name, that of their alien. */
export const nameOf = ({ name, face }) => name ?? say("app.alien", { face });

/** @type {(player: Player, name: string) => boolean} */
export const isCalled = (player, name) => comparable(nameOf(player)) === comparable(name);

/** @returns {Player | null} Null on a device where nobody has played. */
export const currentPlayerIfAny = () => findPlayer(currentId) ?? allPlayers()[0] ?? null;

/** Who is playing. If the device has no player yet, one with no name is added. */
export const currentPlayer = () => currentPlayerIfAny() ?? addPlayer();

/** @param {Player} player */
export function makeCurrent({ id }) {
  currentId = id;
  writeStored("current-player", id);
  changed("current-player");
}

/** @param {Partial<Player>} [player] */
export function addPlayer({ id = newId(), name = null, face = spareFace(), added } = {}) {
  added ??= Math.max(Date.now(), ...allPlayers().map((other) => other.added + 1));
  store(`player.${id}`, { version: VERSION, name, face, added });
  return { id, name, face, added };
}

/** @type {(player: Player, changes: Partial<Pick<Player, "name" | "face">>) => Player} */
export function changePlayer(player, changes) {
  const stored = findPlayer(player.id);
  return stored ? addPlayer({ ...stored, ...changes }) : player;
}

/** @param {Player} player */
export function deletePlayer({ id }) {
  for (const rest of storedKeys(`player.${id}.`)) removeStored(`player.${id}.${rest}`);
  removeStored(`player.${id}`);
  changed(`player.${id}`);
}

/**
 * The faces that a player may choose: the starting ones, and each rescued alien whose name is a key
 * of their "album" section.
 * @param {Player | null} player
 */
export function facesFor(player) {
  const album = player ? readProgress(player, "album") : {};
  return [...STARTING_FACES, ...RESCUED_FACES.filter((face) => album[face])];
}

/**
 * The starting face that fewest have, on this device and among `others`.
 * @param {(string | null | undefined)[]} [others]
 */
export function spareFace(others = []) {
  const worn = [...allPlayers().map(({ face }) => face), ...others];
  const count = (/** @type {string} */ face) => worn.filter((one) => one === face).length;
  return STARTING_FACES.reduce((best, face) => (count(face) < count(best) ? face : best));
}

/**
 * Whether one of a player's switches is on. Until they choose, the device's switch counts.
 * @type {(player: Player | null, name: string) => boolean}
 */
export function wants(player, name) {
  const byDefault = isSwitchedOn(name, name === "help");
  const own = player ? readStored(`player.${player.id}.wants.${name}`, byDefault) : byDefault;
  return imposedValue(name) ?? own;
}

/** @type {(player: Player, name: string, on: boolean) => void} */
export function setWants({ id }, name, on) {
  if (findPlayer(id)) store(`player.${id}.wants.${name}`, on);
}

/**
 * A section such as "missions": `{}` at first. It may have come from a file, so check its values.
 * @type {(player: Player, section: string) => Json}
 */
export const readProgress = ({ id }, section) => readStored(`player.${id}.progress.${section}`, {});

/**
 * Every section goes into the player's file. Shape it for `merged` in `players/merge.js`.
 * @param {Player} player If they have been deleted, nothing is stored.
 * @param {string} section Lower-case letters and hyphens.
 * @param {(stored: Json) => Json} change Returns the new section, given the one stored now.
 * @returns {boolean} Whether it will outlast the page.
 */
export function updateProgress(player, section, change) {
  if (!findPlayer(player.id)) return false;
  askToKeepStorage();
  return store(`player.${player.id}.progress.${section}`, change(readProgress(player, section)));
}

/**
 * All the switches that a player has chosen, or all their sections, by name.
 * @type {(player: Player, kind: "wants" | "progress") => Json}
 */
export function readAll({ id }, kind) {
  const prefix = `player.${id}.${kind}.`;
  const fallback = kind === "wants" ? false : {};
  return Object.fromEntries(
    storedKeys(prefix).map((name) => [name, readStored(prefix + name, fallback)]),
  );
}

/**
 * @param {() => void} listener Called after any change to any player, in this tab or another.
 * @returns {() => void} Stops listening.
 */
export function onPlayersChange(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** `crypto.randomUUID` is missing on plain http. */
const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @type {(key: string, value: unknown) => boolean} */
function store(key, value) {
  const lasts = writeStored(key, value);
  changed(key);
  return lasts;
}

/** @param {string} key */
function changed(key) {
  const [, , kind, name] = key.split(".");
  if (kind === "wants") notifyChange(name);
  for (const listener of [...listeners]) listener();
}

onStoredElsewhere((key) => key.startsWith("player.") && changed(key));
