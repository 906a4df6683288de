// Formats the entries of the text catalog, exactly as `saucer.i18n` does in Python.

/** @typedef {string | {[choice: string]: Entry}} Entry */
/** @typedef {{[name: string]: any}} Facts */

/** Each language's code, and its name in that language. */
export const LANGUAGES = { en: "English", es: "Español" };

const PLACEHOLDER = /\{([\w[\]]+)(?::([\w.-]+))?\}/g;

/** @type {{[key: string]: Entry}} */
let catalog = {};
let plurals = new Intl.PluralRules("en");

/** The first of the browser's languages that Saucer has. */
export function preferredLanguage() {
  const wanted = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  return wanted.find((language) => Object.hasOwn(LANGUAGES, language)) ?? "en";
}

/** @param {string} language */
export async function loadLanguage(language) {
  const response = await fetch(new URL(`../../words/${language}.json`, import.meta.url));
  if (!response.ok) throw new Error(`The words in "${language}" did not load.`);
  catalog = await response.json();
  plurals = new Intl.PluralRules(language);
  document.documentElement.lang = language;
}

/**
 * Whether the catalog has an entry, for those that a game may leave out.
 * @param {string} key
 */
export const hasText = (key) => Object.hasOwn(catalog, key);

/**
 * @param {string} key
 * @param {Facts} [facts]
 * @returns {string}
 */
export function say(key, facts = {}) {
  let entry = catalog[key];
  while (typeof entry !== "string") {
    if (!entry) throw new Error(`The catalog has no words for "${key}".`);
    entry = choose(entry, lookUp(String(entry.by), facts));
  }
  return entry.replace(PLACEHOLDER, (_, path, how) => spell(lookUp(path, facts), how, facts));
}

/**
 * What happened, in words; empty if the event needs none.
 * @param {string} game
 * @param {Facts} event
 * @param {readonly string[]} names
 */
export function tell(game, event, names) {
  return say(`${game}.event`, { ...event, names });
}

/**
 * The value of `count`, `seats[0]` or `numbers[seats[0]]`; null if there is none.
 * @param {string} path
 * @param {Facts} facts
 * @returns {any}
 */
function lookUp(path, facts) {
  if (/^\d+$/.test(path)) return Number(path);
  const bracket = path.indexOf("[");
  if (bracket < 0) return facts[path] ?? null;
  return facts[path.slice(0, bracket)]?.[lookUp(path.slice(bracket + 1, -1), facts)] ?? null;
}

/**
 * @param {{[choice: string]: Entry}} choices
 * @param {unknown} fact
 */
function choose(choices, fact) {
  const value = Array.isArray(fact) ? fact.length : fact;
  const exact = String(value ?? "none");
  if (exact !== "by" && Object.hasOwn(choices, exact)) return choices[exact];
  return choices[typeof value === "number" ? plurals.select(value) : "other"] ?? choices.other;
}

/**
 * @param {any} value
 * @param {string | undefined} how
 * @param {Facts} facts
 * @returns {string}
 */
function spell(value, how, facts) {
  if (Array.isArray(value)) {
    const items = value.map((item) => spell(item, how, facts));
    const last = items.pop() ?? "";
    if (!items.length) return last;
    return say("list", { first: items.join(", "), last, initial: last.slice(0, 1).toLowerCase() });
  }
  if (how === "player") return facts.names[value];
  if (how) return say(how, { ...facts, value });
  return typeof value === "number" && value < 0 ? `−${-value}` : String(value);
}
