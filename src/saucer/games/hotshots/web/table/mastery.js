/** A child's "You call it" answers in one match, and which topics they have mastered. */

/** @import { Room } from "../../../../web/types.js" */
/** @import { Showdown } from "../types.js" */
import { icon } from "../../../../web/art/icons.js";
import { art, h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { readStored, writeStored } from "../../../../web/core/storage.js";
import { card } from "../widgets/cards.js";

const STARS = 3;
/** The share of right answers for three stars, and for two. Any right answer earns one. */
const [MOST, HALF] = [0.75, 0.5];
const RIGHT_TO_MASTER = 3;
const MATCHES_KEPT = 12;

/** Each topic, with the card that stands for it. */
const TOPICS = {
  highest: "12",
  war: "8",
  eaters: "odd-eater",
  inedible: "2",
  germs: "germ",
  plus: "+2",
  minus: "-2",
};

/** @typedef {{asked: number, right: number}} Tally */
/** @typedef {Record<string, Record<string, Tally>>} Kept By match, then by topic. */

/** @param {Showdown} showdown */
export function topicOf({ why }) {
  if (why.startsWith("germ")) return "germs";
  if (why === "tie") return "war";
  return why === "highest" || why === "inedible" ? why : "eaters";
}

const kept = () => readStored("calls", /** @type {Kept} */ ({}));

export class Mastery {
  #match;

  /** @param {Room} room */
  constructor({ room, match }) {
    this.#match = `${room}/${match}`;
  }

  /**
   * @param {string} topic
   * @param {boolean} isRight
   */
  record(topic, isRight) {
    const { [this.#match]: tallies = {}, ...others } = kept();
    const { asked, right } = tallies[topic] ?? { asked: 0, right: 0 };
    const tally = { asked: asked + 1, right: right + Number(isRight) };
    const older = Object.fromEntries(Object.entries(others).slice(1 - MATCHES_KEPT));
    writeStored("calls", { ...older, [this.#match]: { ...tallies, [topic]: tally } });
  }

  /** Null if nothing was called. */
  report() {
    const tallies = kept()[this.#match];
    if (!tallies) return null;
    const rows = Object.entries(TOPICS).map(
      ([topic, name]) => tallies[topic] && row(topic, name, tallies[topic]),
    );
    return h(
      "section",
      { class: "hs-mastery" },
      h("h3", say("hotshots.mastery.title")),
      h("ul", rows),
    );
  }
}

/**
 * @param {string} topic
 * @param {string} name
 * @param {Tally} tally
 */
function row(topic, name, tally) {
  const earned = starsFor(tally);
  const stars = Array.from({ length: STARS }, (_, nth) =>
    h("span", { class: nth < earned && "earned" }, art(icon("star"))),
  );
  const best = tally.right >= RIGHT_TO_MASTER ? "mastered" : "started";
  const stage = ["tricky", "tricky", "learning", best][earned];
  return h(
    "li",
    { "data-stage": stage },
    card(name),
    h(
      "p",
      h("strong", say("hotshots.mastery.topic", { topic })),
      " ",
      say("hotshots.mastery.score", { ...tally, stage }),
    ),
    h("span", { class: "hs-stars" }, stars),
  );
}

/** @param {Tally} tally */
function starsFor({ asked, right }) {
  if (right / asked >= MOST) return STARS;
  return right / asked >= HALF ? 2 : Math.min(right, 1);
}
