/** The deck editor. Every change is kept at once, for the set-up page and for printing. */

import { announce, toast } from "../../../../web/core/announce.js";
import { button, linkButton } from "../../../../web/core/controls.js";
import { confirmDialog } from "../../../../web/core/dialog.js";
import { fill, h, loadStylesheet, redraw } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { Refused } from "../../../../web/core/refused.js";
import { callApi } from "../../../../web/net/api.js";
/** @import { Deck } from "../decks.js" */
import { chooseDeck, isNewer, readList, sizeOf } from "../decks.js";
import { addingTile, cardTile, nameOf } from "./deck-cards.js";
import { readDeck, saveDeck } from "./deck-files.js";
import { DeckList } from "./deck-list.js";
import {
  replacedDeck,
  storeDeck,
  storedDeck,
  storeReplacedDeck,
  switchOwnDeckOn,
} from "./deck-storage.js";
import { Trial } from "./deck-trial.js";

/** @typedef {{cards: Deck, known: string[], most: number, most_bytes: number}} Ours */

/** @type {import("../../../../web/types.js").Page} */
export default async function (main) {
  const [ours] = await Promise.all([
    callApi("deck"),
    loadStylesheet(new URL("./deck.css", import.meta.url)),
    loadStylesheet(new URL("./deck-trial.css", import.meta.url)),
  ]);
  const title = h("h1", say("hotshots.deck-page.title"));
  if (isNewer())
    return fill(main, title, h("p", { class: "problem" }, say("hotshots.deck-list.newer")));
  const editor = new Editor(ours);
  editor.restore();
  fill(main, title, h("p", say("hotshots.deck-page.intro")), editor.parts());
  const catchUp = () => editor.catchUp();
  addEventListener("storage", catchUp);
  return () => {
    removeEventListener("storage", catchUp);
    editor.trial.stop();
  };
}

class Editor {
  #ours;
  /** The deck on show. Another tab may show, and choose, another. */
  #id = readList().chosen;
  #list = new DeckList((id) => this.#switchTo(id));
  trial = new Trial();
  /** @type {Deck} Holds cards with a count of 0 too, so that their tiles stay. */
  #deck = {};
  /** What the storage held when this tab last read or wrote it, as JSON. */
  #seen = "";
  #notes = h("div", { class: "deck-notes", role: "status" });
  #size = h("strong");
  #problem = h("p", { class: "problem", role: "alert" });
  #tiles = h("ul", { class: "tiles", "aria-label": say("hotshots.deck-page.cards") });

  /** @param {Ours} ours */
  constructor(ours) {
    this.#ours = ours;
  }

  restore() {
    const kept = storedDeck(this.#id);
    this.#seen = JSON.stringify(kept);
    this.#list.draw(this.#id);
    this.#note([]);
    const usable = kept === null || this.#isUsable(kept);
    this.#show((usable && kept) || this.#ours.cards);
    this.#problem.textContent = usable ? "" : say("hotshots.deck-page.muddled");
  }

  /** @param {Deck} deck As it was stored, so it may be anything. */
  #isUsable(deck) {
    const { known, most } = this.#ours;
    const isCount = (/** @type {number} */ count) => Number.isInteger(count) && count >= 0;
    return (
      deck.constructor === Object &&
      Object.entries(deck).every(([card, count]) => known.includes(card) && isCount(count)) &&
      sizeOf(deck) <= most
    );
  }

  /** @param {string} id */
  #switchTo(id) {
    this.#id = id;
    this.#choose();
    this.restore();
    announce(this.#size.textContent);
  }

  /** Makes the deck on show the one for new games, printing and the referee. */
  #choose() {
    chooseDeck(this.#id);
    switchOwnDeckOn();
  }

  /** Shows what another tab has stored. Returns whether the deck on show has changed. */
  catchUp() {
    const { decks, chosen } = readList();
    const deleted = !decks.some(({ id }) => id === this.#id);
    if (deleted) this.#id = chosen;
    this.#list.draw(this.#id);
    if (!deleted && JSON.stringify(storedDeck(this.#id)) === this.#seen) return false;
    toast(say(deleted ? "hotshots.deck-list.gone" : "hotshots.deck-page.other-tab"));
    this.restore();
    return true;
  }

  parts() {
    /** @type {HTMLInputElement} */
    const chooser = h("input", {
      type: "file",
      hidden: true,
      accept: ".csv,.tsv,.txt,.xlsx",
      onchange: () => this.#open(chooser),
    });
    const files = [
      button(say("hotshots.deck-page.open"), () => chooser.click(), { icon: "open" }),
      button(say("hotshots.deck-page.csv"), () => saveDeck(this.#deck, "csv"), { icon: "save" }),
      button(say("hotshots.deck-page.xlsx"), () => saveDeck(this.#deck, "xlsx"), { icon: "save" }),
      button(say("hotshots.deck-page.reset"), () => this.#reset(), { icon: "undo", kind: "quiet" }),
    ];
    const uses = [
      button(say("hotshots.trial.title"), () => this.trial.start(), { icon: "scales" }),
      linkButton(say("hotshots.deck-page.print"), "#/print", {
        icon: "print",
        onclick: () => this.#choose(),
      }),
      linkButton(say("hotshots.deck-page.play"), "#/new/hotshots", {
        icon: "play",
        kind: "primary",
        onclick: () => this.#choose(),
      }),
    ];
    return [
      this.#list.element,
      h("div", { class: "row files" }, files, chooser),
      this.#problem,
      this.#notes,
      this.#tiles,
      this.trial.element,
      h("div", { class: "panel row tally" }, this.#size, uses),
    ];
  }

  /** @param {HTMLInputElement} chooser */
  async #open(chooser) {
    const file = chooser.files?.[0];
    if (!file) return;
    try {
      const { cards, skipped } = await readDeck(file, this.#ours.most_bytes);
      this.#replace(
        cards,
        skipped.map((facts) => say("hotshots.decks.skipped", facts)),
      );
      toast(say("hotshots.deck-page.opened", { file: file.name, size: sizeOf(this.#deck) }));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      // No toast: this has to stay in sight while they mend the file.
      this.#problem.textContent = error.message;
    } finally {
      chooser.value = "";
    }
  }

  async #reset() {
    const sure =
      this.#whose() !== "yours" ||
      (await confirmDialog(say("hotshots.deck-page.reset-sure"), say("hotshots.deck-page.reset")));
    if (!sure) return;
    this.#replace(this.#ours.cards);
    announce(this.#size.textContent);
  }

  /** @param {string} card */
  #add(card) {
    if (!this.#propose(card, 1)) return;
    this.#show(this.#deck);
    const box = this.#tiles.querySelector(`input[data-card="${card}"]`);
    if (box instanceof HTMLElement) box.focus();
  }

  /**
   * @param {string} card
   * @param {number} count
   */
  #propose(card, count) {
    // A tab that slept gets no storage event, and its counts would overwrite newer ones.
    if (this.catchUp()) return false;
    const deck = { ...this.#deck, [card]: count };
    const facts = { name: nameOf(card), count, size: sizeOf(deck), most: this.#ours.most };
    if (Number.isNaN(count)) toast(say("hotshots.deck-page.bad-count", facts), { error: true });
    else if (facts.size > facts.most)
      toast(say("hotshots.deck-page.too-many", facts), { error: true });
    else {
      this.#deck = deck;
      this.#tally();
      this.#keep();
      announce(say("hotshots.deck-page.changed", facts));
      return true;
    }
    return false;
  }

  /**
   * Replaces the whole deck, and keeps the owner's for "Undo".
   * @param {Deck} deck
   * @param {string[]} [notes]
   */
  #replace(deck, notes = []) {
    // If another tab has deleted the deck, this one lands in another, which keeps its own for "Undo".
    this.catchUp();
    const before = storedDeck(this.#id);
    this.#show(deck);
    this.#keep();
    if (before && JSON.stringify(before) !== this.#seen) storeReplacedDeck(this.#id, before);
    this.#note(notes);
  }

  /** Swaps the deck with the one that was replaced, so that undoing loses nothing either. */
  #undo() {
    if (this.catchUp()) return;
    const [current, earlier] = [storedDeck(this.#id), replacedDeck(this.#id)];
    storeDeck(this.#id, earlier);
    storeReplacedDeck(this.#id, current);
    this.restore();
    announce(this.#size.textContent);
  }

  /** @param {string[]} notes */
  #note(notes) {
    const earlier = replacedDeck(this.#id);
    redraw(
      this.#notes,
      notes.length > 0 &&
        h(
          "ul",
          notes.map((note) => h("li", note)),
        ),
      earlier &&
        button(say("hotshots.deck-page.undo", { size: sizeOf(earlier) }), () => this.#undo(), {
          icon: "undo",
          "data-key": "undo",
        }),
    );
  }

  /** @param {Deck} deck */
  #show(deck) {
    const { cards, known } = this.#ours;
    this.#deck = { ...Object.fromEntries(Object.keys(cards).map((card) => [card, 0])), ...deck };
    const others = known.filter((card) => !(card in this.#deck));
    fill(
      this.#tiles,
      known
        .filter((card) => card in this.#deck)
        .map((card) => cardTile(card, this.#deck[card], (count) => this.#propose(card, count))),
      others.length > 0 && addingTile(others, (card) => this.#add(card)),
    );
    this.#tally();
  }

  #tally() {
    const facts = { whose: this.#whose(), size: sizeOf(this.#deck) };
    this.#size.textContent = say("hotshots.deck-page.size", facts);
    this.trial.follow(this.#own());
  }

  #keep() {
    const kept = storeDeck(this.#id, this.#own());
    this.#seen = JSON.stringify(storedDeck(this.#id));
    this.#choose();
    this.#problem.textContent = kept ? "" : say("hotshots.deck-page.not-kept");
  }

  /** The cards on show; null if they are ours, or none. */
  #own() {
    const held = Object.entries(this.#deck).filter(([, count]) => count);
    return this.#whose() === "yours" ? Object.fromEntries(held) : null;
  }

  #whose() {
    if (!sizeOf(this.#deck)) return "empty";
    const { cards } = this.#ours;
    const same = Object.entries(this.#deck).every(([card, count]) => count === (cards[card] ?? 0));
    return same ? "ours" : "yours";
  }
}
