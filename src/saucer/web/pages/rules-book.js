/** Each game's rules in chapters, for the rules page and for the printed sheet. */

import { boxTop, cardBack, cardFace } from "../art/cards.js";
import { thing, ufo, ufoPiece } from "../art/desert.js";
import { avatar, trophy } from "../art/icons.js";
import { art, h } from "../core/dom.js";
import { say } from "../core/words.js";

/**
 * @typedef {object} Chapter Its lines are names in the catalog, grouped by who says so.
 * @property {string} name
 * @property {() => string[]} pictures
 * @property {string[]} book
 * @property {string[]} [assumption] Facts about the box that its book leaves out.
 * @property {string[]} [ruling] Where the book is silent, or can be read two ways.
 * @property {string[]} [extra] Choices that only the app offers.
 */

/** @param {string[]} names */
const cards =
  (...names) =>
  () =>
    names.map((name) => (name === "back" ? cardBack() : cardFace(name)));

/** @type {Chapter[]} */
const IMPACT_ZONE = [
  { name: "crash", pictures: () => [ufo("gold"), ufo("silver")], book: ["crash-goal", "metals"] },
  {
    name: "hide",
    pictures: () => [ufoPiece("piece-4", "silver"), ufoPiece("module", "silver"), thing("coyote")],
    book: ["hide-ufo", "hide-hazards"],
    assumption: ["zones"],
    ruling: ["one-a-zone"],
  },
  {
    name: "call",
    pictures: () => [avatar(0), thing("cactus")],
    book: ["youngest", "cactus", "sand"],
    ruling: ["no-repeats"],
  },
  {
    name: "find",
    pictures: () => ["piece-2", "piece-6", "module"].map((piece) => ufoPiece(piece, "gold")),
    book: ["found", "recover"],
    ruling: ["spare-kept"],
  },
  {
    name: "hazards",
    pictures: () => ["coyote", "mine", "rattlesnake"].map(thing),
    book: ["hazard", "two-guesses"],
    ruling: ["spare-lost"],
  },
  {
    name: "launch",
    pictures: () => [ufo("gold"), trophy()],
    book: ["launch"],
    ruling: ["no-last-call"],
  },
];

/** @type {Chapter[]} */
const HOTSHOTS = [
  {
    name: "deal",
    pictures: cards("back", "back", "back"),
    book: ["goal", "contents", "deal"],
    assumption: ["counts"],
    ruling: ["first-card"],
  },
  { name: "throw", pictures: cards("5", "12", "8"), book: ["throw", "highest", "reshuffle"] },
  {
    name: "war",
    pictures: cards("10", "back", "10"),
    book: ["tie", "war-cards", "war-out"],
    ruling: ["face-down", "short", "last-fighter"],
  },
  {
    name: "eaters",
    pictures: cards("odd-eater", "2", "even-eater"),
    book: ["eat", "survivor", "inedible", "eater-war"],
  },
  {
    name: "germs",
    pictures: cards("germ", "4"),
    book: ["germ", "germ-proof", "germ-war"],
    ruling: ["germ-throwers", "two-fours"],
  },
  {
    name: "black-hole",
    pictures: () => [cardFace("black-hole"), boxTop()],
    book: ["swallow", "hole-again"],
    ruling: ["hole-waits", "hole-everyone"],
  },
  {
    name: "orbit",
    pictures: cards("+2", "7", "-1"),
    book: ["in-orbit", "use", "flip"],
    assumption: ["sizes"],
    ruling: ["take-turns", "printed", "below-zero"],
    extra: ["house-rule"],
  },
  {
    name: "selling",
    pictures: () => [avatar(1), cardFace("+3"), avatar(2)],
    book: ["ally", "sell"],
    ruling: ["sale-time", "auction", "payment"],
  },
  {
    name: "winning",
    pictures: () => [cardFace("11"), trophy()],
    book: ["all-cards", "simple"],
    ruling: ["last-holder"],
    extra: ["quick"],
  },
];

/** @type {Map<string, Chapter[]>} */
export const RULES = new Map([
  ["impact-zone", IMPACT_ZONE],
  ["hotshots", HOTSHOTS],
]);

/** @param {Chapter} chapter */
export const heading = ({ name }) => say("rules.chapter", { chapter: name });

/** @param {string} line */
export const sentence = (line) => say("rules.line", { line });

/** @param {Chapter} chapter */
export const illustration = ({ pictures }) =>
  h("div", { class: "illustration" }, pictures().map(art));
