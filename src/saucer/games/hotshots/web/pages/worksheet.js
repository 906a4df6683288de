/** A worksheet on odd and even, and its key. Its tasks and their answers come from the puzzles. */

import { h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { callApi } from "../../../../web/net/api.js";
/** @import { Child } from "../../../../web/core/dom.js" */
/** @import { Json } from "../../../../web/types.js" */
import { cardName, cardWith } from "../widgets/cards.js";

/** @typedef {{shown: Json, answers: string[]}} Solved */
/** @typedef {{groups: Solved[], doubles: Solved[], rounds: Solved[]}} Worksheet */

/** Levels whose numbers run from 7 to 20, and whose rounds have one rival. */
const [GROUP_LEVELS, ROUND_LEVELS] = [
  [5, 6],
  [4, 5],
];
const DRAWN = 12;

/**
 * The same for the same seed.
 * @param {string} seed
 * @returns {Promise<Worksheet>}
 */
export async function makeWorksheet(seed) {
  const isOdd = (/** @type {Solved} */ { answers }) => answers[0] === "odd";
  const enough = (/** @type {Solved[]} */ found) =>
    found.filter(isOdd).length >= 3 && found.filter((task) => !isOdd(task)).length >= 6;
  const numbers = await draw(null, GROUP_LEVELS, seed, enough);
  const [odd, even] = [numbers.filter(isOdd), numbers.filter((task) => !isOdd(task))];
  const chosen = [...odd.slice(0, 3), ...even.slice(0, 3)];
  const rounds = await draw("hotshots", ROUND_LEVELS, seed, (found) => found.length >= 4);
  return {
    groups: numbers.filter((task) => chosen.includes(task)),
    doubles: even.slice(3, 6),
    rounds: rounds.slice(0, 4),
  };
}

/**
 * Draws tasks, no two alike, until there are enough.
 * @param {string | null} game
 * @param {number[]} levels
 * @param {string} seed
 * @param {(found: Solved[]) => boolean} enough
 */
async function draw(game, levels, seed, enough) {
  /** @type {Map<string, Solved>} */
  const found = new Map();
  for (let first = 0; !enough([...found.values()]); first += DRAWN) {
    const batch = Array.from({ length: game ? DRAWN / 2 : DRAWN }, (_, place) => {
      const level = levels[place % levels.length];
      return solve({ game, skill: "odd-even", level, seed: `${seed}/${first + place}` });
    });
    for (const task of await Promise.all(batch)) found.set(JSON.stringify(task.shown), task);
  }
  return [...found.values()];
}

/** @type {(id: Json) => Promise<Solved>} */
async function solve(id) {
  const { shown, choices } = await callApi("task", { id });
  const { answers } = await callApi("mark", { id, choice: choices[0] });
  return { shown, answers };
}

/**
 * @param {Worksheet} worksheet
 * @param {boolean} isKey Whether the answers are filled in.
 */
export function drawWorksheet({ groups, doubles, rounds }, isKey) {
  /** @type {(label: Child, isRight: boolean) => HTMLElement} */
  const option = (label, isRight) =>
    isKey && isRight
      ? h("span", { class: "ws-option ringed" }, label, hidden(say("hotshots.worksheet.right")))
      : h("span", { class: "ws-option" }, label);
  /** @param {number} number */
  const blank = (number) => h("span", { class: "ws-blank" }, isKey && String(number));

  const group = (/** @type {Solved} */ { shown, answers }) => [
    h("b", String(shown.number)),
    dots(shown.number, isKey),
    h(
      "p",
      ["odd", "even"].map((parity) =>
        option(say("learning.parity.name", { parity }), answers.includes(parity)),
      ),
    ),
  ];
  const double = (/** @type {Solved} */ { shown: { number } }) => [
    dots(number, true),
    h("p", h("b", `${number} = `), blank(number / 2), h("b", " + "), blank(number / 2)),
  ];
  const round = (/** @type {Solved} */ { shown, answers }) => [
    h("p", h("small", say("hotshots.worksheet.theirs")), plainCard(shown.seats[0].showing)),
    h(
      "p",
      h("small", say("hotshots.worksheet.yours")),
      shown.choices.map((/** @type {Json} */ { card, action }) =>
        option(plainCard(card), answers.includes(action)),
      ),
    ),
  ];
  return [
    ...part("groups", say("hotshots.worksheet.groups"), groups.map(group)),
    ...part("doubles", say("hotshots.worksheet.doubles"), doubles.map(double)),
    ...part("rounds", say("hotshots.worksheet.rounds"), rounds.map(round)),
  ];
}

/** @type {(kind: string, instruction: string, items: Child[]) => HTMLElement[]} */
const part = (kind, instruction, items) => [
  h("h3", instruction),
  h(
    "ol",
    { class: `ws-${kind}` },
    items.map((item) => h("li", item)),
  ),
];

/** Paired dots stand in two rows. Loose ones stand in rows of five, for the child to pair. */
const dots = (/** @type {number} */ count, /** @type {boolean} */ paired) =>
  h(
    "span",
    {
      class: paired ? "ws-dots paired" : "ws-dots",
      role: "img",
      "aria-label": say("hotshots.worksheet.dots", { count }),
    },
    Array.from({ length: count }, () => h("i")),
  );

/** With nothing but its numeral to tell odd from even. @param {string} name */
const plainCard = (name) =>
  h(
    "span",
    { class: "ws-card", role: "img", "aria-label": cardName(name) },
    cardWith(name, []),
    h("small", name.endsWith("eater") && cardName(name)),
  );

/** @param {string} text */
const hidden = (text) => h("span", { class: "visually-hidden" }, text);
