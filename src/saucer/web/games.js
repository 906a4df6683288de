/** The installed games. Only this module imports a game's files, and it fills in what they lack. */

import { icon } from "./art/icons.js";
import { loadStylesheet } from "./core/dom.js";
import { hasText } from "./core/i18n.js";
/** @import { GameInfo, GameParts, Way } from "./game-types.js" */
/** @import { Json } from "./types.js" */
import { Refused } from "./core/refused.js";

/** @type {Map<string, {info: GameInfo, parts: GameParts}>} */
const installed = new Map();

/**
 * @param {Promise<void>} catalogLoaded The text that a game names is checked against the catalog.
 */
export async function loadGames(catalogLoaded) {
  const response = await fetch(new URL("../games.json", import.meta.url));
  if (!response.ok) throw new Error("The list of games did not load.");
  /** @type {GameInfo[]} */
  const list = await response.json();
  const parts = await Promise.all(
    list.map(({ name, web }) => (web ? importParts(name, catalogLoaded).catch(logged) : null)),
  );
  for (const [index, info] of list.entries()) {
    installed.set(info.name, { info, parts: parts[index] ?? {} });
  }
}

/**
 * Rejects if the game's parts would break the home page or the settings, which all games share.
 * @param {string} game
 * @param {Promise<void>} catalogLoaded
 */
async function importParts(game, catalogLoaded) {
  /** @type {GameParts} */
  const parts = (await import(`../games/${game}/web/game.js`)).default;
  if (!parts) throw new TypeError(`The game.js of ${game} has no default export.`);
  // It comes while the catalog does. `loadPart` waits for it, and reports a failure.
  if (parts.stylesheet) loadStylesheet(parts.stylesheet).catch(() => {});
  await catalogLoaded;
  const { shortcuts = [], settings, memory = [], ways = [] } = parts;
  const switches = settings ? settings.switches : [];
  const keys = [
    shortcuts.map(({ label }) => label),
    [...switches, ...ways].flatMap(({ label, detail }) => [label, detail]),
    memory,
  ];
  const missing = keys.flat().filter((key) => !hasText(key));
  if (missing.length > 0) throw new Error(`The catalog of ${game} lacks ${missing.join(", ")}.`);
  // Drawing an icon throws if there is none of that name.
  for (const owner of [...shortcuts, settings]) if (owner) icon(owner.icon);
  for (const owner of switches) if (owner.icon) icon(owner.icon);
  return parts;
}

/** @param {unknown} error */
function logged(error) {
  console.error(error);
  return null;
}

export const gameNames = () => [...installed.keys()];

/** @param {string} game */
export const isInstalled = (game) => installed.has(game);

/** @param {string} game */
function entryOf(game) {
  const entry = installed.get(game);
  if (!entry) throw new RangeError(`The game "${game}" is not installed.`);
  return entry;
}

/** @param {string} game */
export const infoOf = (game) => entryOf(game).info;

/** @param {string} game */
export const partsOf = (game) => entryOf(game).parts;

/** @param {string} game */
export const waysOf = (game) => partsOf(game).ways ?? [];

/**
 * The way that is played with these options; undefined if the game has only one.
 * @type {(game: string, options: Json) => Way | undefined}
 */
export const wayOf = (game, options) =>
  waysOf(game).find(({ mark }) => mark && options[mark]) ?? waysOf(game)[0];

/**
 * The bots that the page offers.
 * @param {string} game
 */
export const levelsOf = (game) => infoOf(game).bots.filter((level) => level !== "random");

/**
 * Imports one of a game's parts together with its style sheet. Gives undefined if it has none.
 * @template Part
 * @param {string} game
 * @param {(() => Promise<Part>) | undefined} load
 */
async function loadPart(game, load) {
  const { stylesheet } = partsOf(game);
  const [part] = await Promise.all([load?.(), stylesheet && loadStylesheet(stylesheet)]);
  return part;
}

/**
 * @param {string} game
 * @returns {Promise<string>} SVG markup.
 */
export async function loadCover(game) {
  const own = await loadPart(game, partsOf(game).cover)
    .then((part) => part?.cover())
    .catch(logged);
  return own ?? (await import("./defaults/cover.js")).defaultCover(game);
}

/**
 * @param {string} game
 * @returns {Promise<string[]>} SVG markup for each way. One with no picture gets the cover.
 */
export async function loadWayPictures(game) {
  const own = await loadPart(game, partsOf(game).wayPictures).catch(logged);
  return Promise.all(waysOf(game).map(({ name }) => own?.pictures[name]?.() ?? loadCover(game)));
}

/** @param {string} game */
export async function loadSetup(game) {
  const own = await loadPart(game, partsOf(game).setup).catch(logged);
  return own?.setup ?? (await import("./defaults/setup.js")).defaultSetup(infoOf(game));
}

/**
 * Rejects if the game's own table does not load, so that the player can try again.
 * @param {string} game
 */
export async function loadTable(game) {
  const own = await loadPart(game, partsOf(game).table);
  return own?.createTable ?? (await import("./defaults/table.js")).defaultTable(infoOf(game));
}

/**
 * Rejects if the game has no view for its puzzles, or it does not load.
 * @param {string} game
 */
export async function loadPuzzle(game) {
  const own = await loadPart(game, partsOf(game).puzzle);
  if (!own) throw new RangeError(`The game "${game}" has no view for its puzzles.`);
  return own.createPuzzle;
}

/**
 * Null if the game's rules are only the paragraphs of `GAME.how`.
 * @param {string} game
 */
export async function loadChapters(game) {
  return (await loadPart(game, partsOf(game).rules).catch(logged))?.chapters ?? null;
}

/**
 * Null if the game has nothing to print but its rules.
 * @param {string} game
 * @param {() => void} changed
 */
export async function loadPrintKit(game, changed) {
  try {
    return (await (await loadPart(game, partsOf(game).print))?.createPrintKit(changed)) ?? null;
  } catch (error) {
    if (error instanceof Refused) throw error;
    return logged(error);
  }
}

/**
 * The page that a game has at `#/NAME`, if any does.
 * @param {string} name
 */
export async function loadGamePage(name) {
  const game = gameNames().find((game) => Object.hasOwn(partsOf(game).pages ?? {}, name));
  return game === undefined ? undefined : loadPart(game, partsOf(game).pages?.[name]);
}
