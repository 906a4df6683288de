/** @import { Json } from "../../../web/types.js" */
import { icon } from "../../../web/art/icons.js";
import { choices, toggle } from "../../../web/core/controls.js";
import { art, h, redraw } from "../../../web/core/dom.js";
import { say } from "../../../web/core/i18n.js";
import { creature } from "./art/cards.js";
import { lengthPicture } from "./art/ways.js";
import { chooseDeck, chosenDeck, ownDecks, sizeOf } from "./decks.js";

const LENGTHS = [10, 20, 30, null];
const HANDS = [2, 3, 4, 5];
const USUAL_HAND = 3;

/** @type {import("../../../web/game-types.js").Setup} */
export const setup = {
  unusual: ({ powers, deck, hand = USUAL_HAND }) =>
    powers !== "printed" || Boolean(deck) || hand !== USUAL_HAND,

  start(last) {
    const own = chosenDeck();
    return {
      simple: last.simple === true,
      rounds: LENGTHS.find((rounds) => rounds === last.rounds) ?? null,
      powers: last.powers ?? "printed",
      ...(HANDS.includes(last.hand) && { hand: last.hand }),
      ...(own && { deck: last.deck === null ? null : own.cards }),
    };
  },

  main(options) {
    /** @type {[number | null, (Element | string)[]][]} */
    const lengths = LENGTHS.map((rounds, nth) => [
      rounds,
      [art(lengthPicture(nth + 1)), say("hotshots.setup.rounds", { rounds })],
    ]);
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
    ];
  },

  more(options) {
    /** @type {[number, number][]} */
    const hands = HANDS.map((hand) => [hand, hand]);
    return [
      options.hand &&
        choices("hand", say("hotshots.ways.hand-size"), hands, options.hand, (hand) =>
          Object.assign(options, { hand }),
        ),
      toggle(
        "powers",
        say("hotshots.setup.powers"),
        say("hotshots.setup.powers-detail"),
        options.powers === "number",
        (on) => Object.assign(options, { powers: on ? "number" : "printed" }),
      ),
      deckControls(options),
      h("a", { class: "text-link", href: "#/deck" }, say("hotshots.setup.edit-deck")),
    ];
  },

  describe: ({ hand, rounds, simple, powers, deck }) =>
    [
      hand && say("hotshots.ways.hand-is", { hand }),
      say("hotshots.setup.rounds", { rounds }),
      deck && say("hotshots.setup.cards", { count: sizeOf(deck) }),
      simple && say("hotshots.setup.simple"),
      powers === "number" && say("hotshots.setup.powers"),
    ].filter(Boolean),
};

/**
 * Whether to play with an own deck and, if there are several, with which.
 * @param {Json} options
 */
function deckControls(options) {
  const decks = ownDecks();
  if (decks.length === 0) return null;
  const box = h("div", { class: "stack" });
  let chosen = decks.find(({ id }) => id === chosenDeck()?.id) ?? decks[0];
  /** @param {typeof chosen | null} deck */
  function use(deck) {
    options.deck = deck?.cards ?? null;
    chosen = deck ?? chosen;
    if (deck) chooseDeck(deck.id);
    draw();
  }
  function draw() {
    const size = say("hotshots.setup.cards", { count: sizeOf(chosen.cards) });
    const on = Boolean(options.deck);
    /** @type {[typeof chosen.id, HTMLElement][]} */
    const names = decks.map(({ id, name }) => [id, h("span", { dir: "auto" }, name)]);
    redraw(
      box,
      toggle("deck", say("hotshots.setup.own-deck"), size, on, (now) => use(now ? chosen : null)),
      on &&
        decks.length > 1 &&
        choices("which-deck", say("hotshots.deck-list.title"), names, chosen.id, (wanted) =>
          use(decks.find(({ id }) => id === wanted) ?? null),
        ),
    );
  }
  draw();
  return box;
}
