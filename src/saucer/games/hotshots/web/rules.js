/** The rules in chapters, for the rules page and the printed sheet. */

/** @import { Chapter } from "../../../web/game-types.js" */
import { avatar, trophy } from "../../../web/art/icons.js";
import { boxTop, cardBack, cardFace } from "./art/cards.js";

/** @param {string[]} names */
const cards =
  (...names) =>
  () =>
    names.map((name) => (name === "back" ? cardBack() : cardFace(name)));

/** @type {Chapter[]} */
export const chapters = [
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
  {
    name: "hand",
    pictures: cards("5", "11", "odd-eater"),
    variant: ["hand", "fill", "lead", "hand-hole", "hand-war", "give-up", "hand-rest"],
  },
];
