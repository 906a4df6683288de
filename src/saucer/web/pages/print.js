/** Print and play: choose a game and the paper, see every page, and print. */

/** @import { Child } from "../core/dom.js" */
/** @import { PrintedPage, PrintKit } from "../game-types.js" */
import { icon } from "../art/icons.js";
import { announce } from "../core/announce.js";
import { button, choices, toggle } from "../core/controls.js";
import { art, fill, h, loadStylesheet, redraw } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { readStored, writeStored } from "../core/storage.js";
import {
  gameNames,
  isInstalled,
  loadChapters,
  loadCover,
  loadPrintKit,
  partsOf,
} from "../games.js";
import { rulesPage } from "./print-rules.js";

const LETTER_COUNTRIES = /-(US|CA|MX|PR|CL|CO|CR|DO|GT|NI|PA|PH|SV|VE|419)\b/i;
const STYLESHEETS = ["print.css", "print-rules.css"];

/**
 * @typedef {{game: string, rulesOnly: boolean, letter: boolean, saveInk: boolean}} Order
 * @typedef {(changes: Partial<Order>) => void} Change
 */

/** @type {import("../types.js").Page} */
export default async function (main, game, part) {
  const [printables] = await Promise.all([
    Promise.all(gameNames().map((game) => loadPrintable(game, () => change({})))),
    ...STYLESHEETS.map((name) => loadStylesheet(new URL(name, import.meta.url))),
  ]);
  /** @type {Order} */
  const order = {
    game: isInstalled(game) ? game : defaultGame(),
    rulesOnly: part === "rules",
    letter: readStored("letter-paper", LETTER_COUNTRIES.test(navigator.language)),
    saveInk: false,
  };
  const controls = h("section", { class: "print-order panel stack" });
  const preview = h("ol", { class: "leaves", "aria-label": say("print.pages") });

  /** @type {Change} */
  function change(changes) {
    Object.assign(order, changes);
    if ("letter" in changes) writeStored("letter-paper", order.letter);
    announce(say("print.go", { count: draw() }));
  }

  function draw() {
    const printable = printables[gameNames().indexOf(order.game)];
    const kit = order.rulesOnly ? null : printable.kit;
    const usual = printable.chapters;
    const chapters = (usual && printable.kit?.rules?.(usual)) ?? usual;
    // The rules come last, so that on two-sided paper each back stays behind its front.
    const pages = [...(kit?.pages() ?? []), rulesPage(order.game, chapters)];
    preview.dataset.paper = order.letter ? "letter" : "a4";
    preview.classList.toggle("line-art", order.saveInk);
    fill(preview, pages.map(framed));
    redraw(
      controls,
      gameChoice(order, change, printables),
      printable.kit && partChoice(order, change),
      printable.kit?.contentChoices?.(),
      paperChoice(order, change),
      kit?.paperChoices?.(),
      toggle("ink", say("print.save-ink"), say("print.save-ink-detail"), order.saveInk, (saveInk) =>
        change({ saveInk }),
      ),
      button(say("print.go", { count: pages.length }), () => print(), {
        icon: "print",
        kind: "primary big",
      }),
      advice(kit),
    );
    return pages.length;
  }

  draw();
  fill(
    main,
    h("header", h("h1", say("print.title")), h("p", say("print.intro"))),
    controls,
    preview,
  );
}

const defaultGame = () =>
  gameNames().find((game) => partsOf(game).printsByDefault) ?? gameNames()[0];

/**
 * @param {string} game
 * @param {() => void} changed
 */
async function loadPrintable(game, changed) {
  const [cover, chapters, kit] = await Promise.all([
    loadCover(game),
    loadChapters(game),
    loadPrintKit(game, changed),
  ]);
  return { game, cover, chapters, kit };
}

/** @type {(page: PrintedPage, index: number) => HTMLElement} */
const framed = ({ kind, caption, content }, index) =>
  h(
    "li",
    h("div", { class: "paper", "aria-hidden": true }, h("div", { class: `leaf ${kind}` }, content)),
    h("p", { class: "leaf-caption" }, say("print.page", { page: index + 1, caption })),
  );

/** @type {(order: Order, change: Change, games: {game: string, cover: string}[]) => Child} */
const gameChoice = (order, change, games) =>
  choices(
    "game",
    say("print.game"),
    games.map(({ game, cover }) => [
      game,
      [h("span", { class: "cover" }, art(cover)), say(`${game}.name`)],
    ]),
    order.game,
    (game) => change({ game }),
  );

/** @type {(order: Order, change: Change) => Child} */
const partChoice = (order, change) =>
  choices(
    "part",
    say("print.what"),
    [
      [false, say("print.everything")],
      [true, say("print.rules-only")],
    ],
    order.rulesOnly,
    (rulesOnly) => change({ rulesOnly }),
  );

/** @type {(order: Order, change: Change) => Child} */
const paperChoice = (order, change) =>
  choices(
    "paper",
    say("print.paper"),
    [
      [false, say("print.a4")],
      [true, say("print.letter")],
    ],
    order.letter,
    (letter) => change({ letter }),
  );

/** @param {PrintKit | null} kit */
function advice(kit) {
  const tips = [
    say("print.full-size"),
    kit?.twoSided?.() ? say("print.two-sided") : say("print.one-sided"),
    kit?.cuttingTip(),
  ];
  return h(
    "ul",
    { class: "print-tips" },
    tips.map((tip) => tip && h("li", art(icon("check")), tip)),
  );
}
