import { creature } from "../../art/cards.js";
import { guide, icon } from "../../art/icons.js";
import { choices, toggle } from "../../core/controls.js";
import { art, h } from "../../core/dom.js";
import { change, settings } from "../../core/settings.js";
import { recall } from "../../core/storage.js";
import { say } from "../../core/words.js";

const LENGTHS = [null, 10, 20, 30];

function ownDeck() {
  const deck = recall("deck", /** @type {Record<string, number>} */ ({}));
  return sizeOf(deck) > 0 ? deck : null;
}

/** @param {Record<string, number>} deck */
const sizeOf = (deck) => Object.values(deck).reduce((sum, count) => sum + count, 0);

/** @type {import("../../room/games.js").Setup} */
export const setup = {
  players: [2, 3, 4],
  learns: false,
  unusual: (options) => options.powers !== "printed" || Boolean(options.deck),

  start(last) {
    const own = ownDeck();
    return {
      simple: last.simple === true,
      rounds: LENGTHS.find((rounds) => rounds === last.rounds) ?? null,
      powers: last.powers ?? "printed",
      ...(own && { deck: last.deck === null ? null : own }),
    };
  },

  main(options, names) {
    /** @type {[number | null, string][]} */
    const lengths = LENGTHS.map((rounds) => [rounds, say("app.option.rounds", { rounds })]);
    return [
      choices(
        "rounds",
        [art(icon("clock")), say("app.option.length")],
        lengths,
        options.rounds,
        (rounds) => Object.assign(options, { rounds }),
      ),
      toggle(
        "simple",
        say("app.option.simple"),
        say("app.option.simple-detail"),
        options.simple,
        (simple) => Object.assign(options, { simple }),
        art(creature("5")),
      ),
      names &&
        toggle(
          "you-call-it",
          say("app.settings.you-call-it"),
          say("app.settings.you-call-it-detail"),
          settings.youCallIt,
          (on) => change("youCallIt", on),
          art(guide()),
        ),
    ];
  },

  more(options) {
    const own = ownDeck();
    return [
      toggle(
        "powers",
        say("app.option.powers"),
        say("app.option.powers-detail"),
        options.powers === "number",
        (on) => Object.assign(options, { powers: on ? "number" : "printed" }),
      ),
      own &&
        toggle(
          "deck",
          say("app.option.own-deck"),
          say("app.option.cards", { count: sizeOf(own) }),
          Boolean(options.deck),
          (on) => Object.assign(options, { deck: on ? own : null }),
        ),
      h("a", { class: "text-link", href: "#/deck" }, say("app.option.edit-deck")),
    ];
  },

  describe: ({ rounds, simple, powers, deck }) =>
    [
      say("app.option.rounds", { rounds }),
      deck && say("app.option.cards", { count: sizeOf(deck) }),
      simple && say("app.option.simple"),
      powers === "number" && say("app.option.powers"),
    ].filter(Boolean),
};
