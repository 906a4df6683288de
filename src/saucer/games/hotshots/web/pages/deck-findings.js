/** What a test of a deck found, as bars and in words. A difference is claimed only beyond doubt. */

import { h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";

/** @typedef {{value: number, low: number, high: number}} Figure With its 95% interval. */

/**
 * @typedef {object} Found See `tools/deck_trial.py`.
 * @property {object} tally
 * @property {number} games
 * @property {number} most
 * @property {number} slow
 * @property {(Figure & {short: number, long: number}) | null} minutes
 * @property {Figure | null} endless
 * @property {(Figure | null)[]} seats
 * @property {Figure | null} skill
 * @property {Record<string, Figure | null>} decided_by
 */

/** @typedef {(Found | undefined)[]} Sides The owner's deck and then ours, or ours alone. */
/** @typedef {(found: Found) => Figure | null} Pick */
/** @typedef {{most: number, write: (value: number) => string, even?: number}} Scale */

/** A game is stopped after this many minutes. */
const HOUR = 60;

/** @param {number} share */
const percent = (share) => say("hotshots.trial.percent", { value: Math.round(100 * share) });

/** @param {number} value */
function minutes(value) {
  const digits = { maximumFractionDigits: value < 10 ? 1 : 0 };
  const written = value.toLocaleString(document.documentElement.lang, digits);
  return value < HOUR ? written : `${written}+`;
}

/**
 * @param {Sides} sides
 * @param {number} players
 */
export function findings(sides, players) {
  const [own] = sides;
  if (!own) return null;
  const key = sides.map((_, side) =>
    h("li", { "data-deck": deckOf(sides, side) }, nameOf(sides, side)),
  );
  return [
    h("ul", { class: "row trial-key", "aria-hidden": true }, key),
    h(
      "div",
      { class: "trial-findings" },
      length(sides, own),
      skill(sides, own, players),
      fairness(sides, own, players),
      deciders(sides, own),
    ),
    h("p", { class: "trial-method" }, say("hotshots.trial.method")),
  ];
}

/** @type {(sides: Sides, own: Found) => HTMLElement} */
function length(sides, own) {
  /** @type {Pick} */
  const pick = (found) => found.minutes;
  const most = Math.max(1, ...sides.map((side) => 1.15 * (side?.minutes?.high ?? 0)));
  const range = own.minutes && {
    short: minutes(own.minutes.short),
    long: minutes(own.minutes.long),
  };
  return finding(
    "length",
    [
      say("hotshots.trial.longer", { than: compare(sides, pick) }),
      range && say("hotshots.trial.range", range),
      own.endless?.value && say("hotshots.trial.endless", { share: percent(own.endless.value) }),
    ],
    [bars(sides, pick, { most, write: minutes })],
  );
}

/** @type {(sides: Sides, own: Found, players: number) => HTMLElement} */
function skill(sides, own, players) {
  /** @type {Pick} */
  const pick = (found) => found.skill;
  const even = 1 / players;
  return finding(
    "skill",
    [
      own.skill && say("hotshots.trial.counts", { counts: own.skill.low > even }),
      say("hotshots.trial.more-skill", { than: compare(sides, pick) }),
      say("hotshots.trial.thinker", { players, even: percent(even) }),
    ],
    [bars(sides, pick, { most: 1, write: percent, even })],
  );
}

/** @type {(sides: Sides, own: Found, players: number) => HTMLElement} */
function fairness(sides, own, players) {
  const even = 1 / players;
  const favoured = own.seats.flatMap((wins, seat) => (wins && wins.low > even ? [seat + 1] : []));
  const rows = own.seats.map((_, seat) =>
    bars(
      sides,
      (found) => found.seats[seat],
      { most: 1, write: percent, even },
      say("hotshots.trial.seat", { seat: seat + 1 }),
    ),
  );
  const verdict = own.seats[0] ? "hotshots.trial.favoured" : "hotshots.trial.no-winner";
  return finding("fairness", [say(verdict, { favoured })], rows);
}

/** @type {(sides: Sides, own: Found) => HTMLElement} */
function deciders(sides, own) {
  const shareOf = (/** @type {string} */ mark) => own.decided_by[mark]?.value ?? 0;
  const nameOfMark = (/** @type {string} */ mark) => say("hotshots.trial.decider", { mark });
  const marks = Object.keys(own.decided_by)
    .filter((mark) => nameOfMark(mark) && sides.some((side) => side?.decided_by[mark]?.value))
    .sort((one, other) => shareOf(other) - shareOf(one));
  const rows = marks.map((mark) =>
    bars(sides, (found) => found.decided_by[mark], { most: 1, write: percent }, nameOfMark(mark)),
  );
  const power = marks.find((mark) => mark !== "plain" && shareOf(mark) > 0);
  const verdict = say("hotshots.trial.strongest", { mark: power });
  return finding("deciders", [verdict, say("hotshots.trial.several")], rows);
}

/**
 * How the owner's deck differs from ours; null if one of them has no figure.
 * @type {(sides: Sides, pick: Pick) => string | null}
 */
function compare(sides, pick) {
  const [own, ours] = sides.map((side) => side && pick(side));
  if (!own || !ours) return null;
  if (own.low > ours.high) return "more";
  return own.high < ours.low ? "less" : "same";
}

/** @type {(topic: string, sentences: unknown[], rows: HTMLElement[]) => HTMLElement} */
function finding(topic, sentences, rows) {
  const [verdict, ...details] = sentences.filter(Boolean).map(String);
  return h(
    "section",
    { class: "well", "data-topic": topic },
    h("h3", say("hotshots.trial.topic", { topic })),
    h("p", h("strong", verdict), " ", details.join(" ")),
    rows,
  );
}

/** @type {(sides: Sides, pick: Pick, scale: Scale, label?: string) => HTMLElement} */
function bars(sides, pick, { most, write, even }, label) {
  const lines = sides.map((side, nth) => {
    const figure = side && pick(side);
    const track = h("span", { class: even ? "trial-track even" : "trial-track" });
    for (const [name, value] of Object.entries({ ...figure, even })) {
      track.style.setProperty(`--${name}`, `${(100 * (value ?? 0)) / most}%`);
    }
    const interval = figure && { low: write(figure.low), high: write(figure.high) };
    return h(
      "div",
      { class: "trial-bar", "data-deck": deckOf(sides, nth) },
      h("span", { class: "visually-hidden" }, `${nameOf(sides, nth)}: `),
      track,
      h("b", figure ? write(figure.value) : "–"),
      " ",
      h("small", interval && say("hotshots.trial.interval", interval)),
    );
  });
  return h("div", { class: "trial-row" }, label && h("span", label), h("div", lines));
}

/** @type {(sides: Sides, side: number) => string} */
const deckOf = (sides, side) => (side === sides.length - 1 ? "ours" : "yours");

/** @type {(sides: Sides, side: number) => string} */
const nameOf = (sides, side) => say("hotshots.trial.deck", { deck: deckOf(sides, side) });
