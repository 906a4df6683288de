import { guide, icon } from "../../../web/art/icons.js";
import { choices, toggle } from "../../../web/core/controls.js";
import { art, h } from "../../../web/core/dom.js";
import { say } from "../../../web/core/i18n.js";
import { isSwitchedOn, setSwitch } from "../../../web/core/settings.js";
import { readStored } from "../../../web/core/storage.js";
import { creature } from "./art/cards.js";

const LENGTHS = [null, 10, 20, 30];

function ownDeck() {
  const deck = readStored("deck", /** @type {Record<string, number>} */ ({}));
  return sizeOf(deck) > 0 ? deck : null;
}

/** @param {Record<string, number>} deck */
const sizeOf = (deck) => Object.values(deck).reduce((sum, count) => sum + count, 0);

/** @type {import("../../../web/game-types.js").Setup} */
export const setup = {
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
    const lengths = LENGTHS.map((rounds) => [rounds, say("hotshots.setup.rounds", { rounds })]);
    return [
      choices(
        "rounds",
        [art(icon("clock")), say("hotshots.setup.length")],
        lengths,
        options.rounds,
        (rounds) => Object.assign(options, { rounds }),
      ),
      toggle(
        "simple",
        say("hotshots.setup.simple"),
        say("hotshots.setup.simple-detail"),
        options.simple,
        (simple) => Object.assign(options, { simple }),
        art(creature("5")),
      ),
      names &&
        toggle(
          "you-call-it",
          say("hotshots.settings.you-call-it"),
          say("hotshots.settings.you-call-it-detail"),
          isSwitchedOn("youCallIt"),
          (on) => setSwitch("youCallIt", on),
          art(guide()),
        ),
    ];
  },

  more(options) {
    const own = ownDeck();
    return [
      toggle(
        "powers",
        say("hotshots.setup.powers"),
        say("hotshots.setup.powers-detail"),
        options.powers === "number",
        (on) => Object.assign(options, { powers: on ? "number" : "printed" }),
      ),
      own &&
        toggle(
          "deck",
          say("hotshots.setup.own-deck"),
          say("hotshots.setup.cards", { count: sizeOf(own) }),
          Boolean(options.deck),
          (on) => Object.assign(options, { deck: on ? own : null }),
        ),
      h("a", { class: "text-link", href: "#/deck" }, say("hotshots.setup.edit-deck")),
    ];
  },

  describe: ({ rounds, simple, powers, deck }) =>
    [
      say("hotshots.setup.rounds", { rounds }),
      deck && say("hotshots.setup.cards", { count: sizeOf(deck) }),
      simple && say("hotshots.setup.simple"),
      powers === "number" && say("hotshots.setup.powers"),
    ].filter(Boolean),
};
