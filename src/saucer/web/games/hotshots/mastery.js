/** The calls that a child made in one match, and what they show to be mastered. */

/** @import { Room } from "../../types.js" */
/** @import { Showdown } from "./types.js" */
import { icon } from "../../art/icons.js";
import { art, h } from "../../core/dom.js";
import { recall, remember } from "../../core/storage.js";
import { say } from "../../core/words.js";
import { card } from "./cards.js";

const IN_A_ROW = 3;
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

/** @typedef {{asked: number, right: number, run: number}} Tally `run` is right calls in a row. */
/** @typedef {Record<string, Record<string, Tally>>} Kept By match, then by topic. */

/** @param {Showdown} showdown */
export function topicOf({ why }) {
  if (why.startsWith("germ")) return "germs";
  if (why === "tie") return "war";
  return why === "highest" || why === "inedible" ? why : "eaters";
}

const kept = () => recall("calls", /** @type {Kept} */ ({}));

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
    const { asked, right, run } = tallies[topic] ?? { asked: 0, right: 0, run: 0 };
    const tally = { asked: asked + 1, right: right + Number(isRight), run: isRight ? run + 1 : 0 };
    const older = Object.fromEntries(Object.entries(others).slice(1 - MATCHES_KEPT));
    remember("calls", { ...older, [this.#match]: { ...tallies, [topic]: tally } });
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
      h("p", { class: "muted" }, say("hotshots.mastery.how", { count: IN_A_ROW })),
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
  const stars = Array.from({ length: IN_A_ROW }, (_, nth) =>
    h("span", { class: nth < tally.run && "earned" }, art(icon("star"))),
  );
  const stage = tally.run >= IN_A_ROW ? "mastered" : tally.run > 0 ? "learning" : "tricky";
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
