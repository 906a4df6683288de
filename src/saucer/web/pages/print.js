/** Print and play: choose a game and the paper, see every page, and print. */

/** @import { Deck } from "./owned-deck.js" */
/** @typedef {{kind: string, caption: string, content: import("../core/dom.js").Child}} Leaf */
import { cover } from "../art/covers.js";
import { icon } from "../art/icons.js";
import { announce } from "../core/announce.js";
import { button, choices, toggle } from "../core/controls.js";
import { art, fill, h, redraw, sheet } from "../core/dom.js";
import { recall, remember } from "../core/storage.js";
import { say } from "../core/words.js";
import { ask } from "../link.js";
import { GAMES } from "../room/games.js";
import { ownedDeck } from "./owned-deck.js";
import { cardLeaves } from "./print-cards.js";
import { desertLeaves } from "./print-desert.js";
import { ruleLeaf } from "./print-rules.js";

const LETTER_COUNTRIES = /-(US|CA|MX|PR|CL|CO|CR|DO|GT|NI|PA|PH|SV|VE|419)\b/i;
const STYLES = ["print", "print-cards", "print-desert", "print-rules"];

/** @type {import("../types.js").Page} */
export default async function (main, game, part) {
  const [{ cards: ours }, owned] = await Promise.all([
    ask("deck"),
    ownedDeck(),
    ...STYLES.map((name) => sheet(new URL(`./${name}.css`, import.meta.url))),
  ]);
  const order = {
    game: GAMES.includes(game) ? game : "hotshots",
    rulesOnly: part === "rules",
    letter: recall("letter-paper", LETTER_COUNTRIES.test(navigator.language)),
    saveInk: false,
    backs: true,
    deck: owned ? "yours" : "ours",
  };
  const controls = h("section", { class: "print-order panel stack" });
  const preview = h("ol", { class: "leaves", "aria-label": say("print.pages") });

  /** @param {Partial<typeof order>} changes */
  function change(changes) {
    Object.assign(order, changes);
    if ("letter" in changes) remember("letter-paper", order.letter);
    announce(say("print.go", { count: draw() }));
  }

  function draw() {
    const leaves = leavesOf(order, (order.deck === "yours" && owned) || ours);
    preview.dataset.paper = order.letter ? "letter" : "a4";
    preview.classList.toggle("line-art", order.saveInk);
    fill(preview, leaves.map(framed));
    redraw(
      controls,
      ...gameChoices(order, change, owned),
      ...paperChoices(order, change),
      button(say("print.go", { count: leaves.length }), () => print(), {
        icon: "print",
        kind: "primary big",
      }),
      advice(order),
    );
    return leaves.length;
  }

  draw();
  fill(
    main,
    h("header", h("h1", say("print.title")), h("p", say("print.intro"))),
    controls,
    preview,
  );
}

/**
 * @typedef {{game: string, rulesOnly: boolean, letter: boolean, saveInk: boolean, backs: boolean, deck: string}} Order
 * @typedef {(changes: Partial<Order>) => void} Change
 */

/** @param {Order} order */
const hasCards = ({ game, rulesOnly }) => game === "hotshots" && !rulesOnly;

/** The rules come last, so that each page of backs stays behind its faces.
 * @type {(order: Order, deck: Deck) => Leaf[]} */
function leavesOf(order, deck) {
  const rules = ruleLeaf(order.game);
  if (order.rulesOnly) return [rules];
  return [...(hasCards(order) ? cardLeaves(deck, order.backs) : desertLeaves()), rules];
}

/** @type {(leaf: Leaf, index: number) => HTMLElement} */
const framed = ({ kind, caption, content }, index) =>
  h(
    "li",
    h("div", { class: "paper", "aria-hidden": true }, h("div", { class: `leaf ${kind}` }, content)),
    h("p", { class: "leaf-caption" }, say("print.page", { page: index + 1, caption })),
  );

/** @type {(order: Order, change: Change, owned: Deck | null) => (HTMLElement | false)[]} */
const gameChoices = (order, change, owned) => [
  choices(
    "game",
    say("print.game"),
    GAMES.map((game) => [
      game,
      [h("span", { class: "cover" }, art(cover(game))), say(`${game}.name`)],
    ]),
    order.game,
    (game) => change({ game }),
  ),
  choices(
    "part",
    say("print.what"),
    [
      [false, say("print.everything")],
      [true, say("print.rules-only")],
    ],
    order.rulesOnly,
    (rulesOnly) => change({ rulesOnly }),
  ),
  hasCards(order) &&
    h(
      "div",
      owned &&
        choices(
          "deck",
          say("print.deck"),
          [
            ["yours", say("print.your-deck")],
            ["ours", say("print.our-deck")],
          ],
          order.deck,
          (deck) => change({ deck }),
        ),
      h("a", { class: "text-link", href: "#/deck" }, say("print.edit-deck")),
    ),
];

/** @type {(order: Order, change: Change) => (HTMLElement | false)[]} */
const paperChoices = (order, change) => [
  choices(
    "paper",
    say("print.paper"),
    [
      [false, say("print.a4")],
      [true, say("print.letter")],
    ],
    order.letter,
    (letter) => change({ letter }),
  ),
  hasCards(order) &&
    toggle("backs", say("print.backs"), say("print.backs-detail"), order.backs, (backs) =>
      change({ backs }),
    ),
  toggle("ink", say("print.save-ink"), say("print.save-ink-detail"), order.saveInk, (saveInk) =>
    change({ saveInk }),
  ),
];

/** @param {Order} order */
function advice(order) {
  const tips = [
    say("print.full-size"),
    hasCards(order) && order.backs ? say("print.two-sided") : say("print.one-sided"),
    !order.rulesOnly && say("print.cutting", { game: order.game }),
  ];
  return h(
    "ul",
    { class: "print-tips" },
    tips.map((tip) => tip && h("li", art(icon("check")), tip)),
  );
}
