/** The editor's row of decks: choose, make, copy, rename and delete. */

import { announce, toast } from "../../../../web/core/announce.js";
import { button, choices, form, submitButton } from "../../../../web/core/controls.js";
import { confirmDialog, openDialog } from "../../../../web/core/dialog.js";
import { h, redraw } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
/** @import { Deck } from "../decks.js" */
import { readList, titleOf, writeList } from "../decks.js";
import { storeDeck, storedDeck, storeReplacedDeck } from "./deck-storage.js";

const LONGEST_NAME = 30;

/** Every change starts from the stored list, which another tab may have changed. */
export class DeckList {
  #chips = h("div");
  #id = "";
  #switchTo;

  /** @param {(id: string) => void} switchTo */
  constructor(switchTo) {
    this.#switchTo = switchTo;
    this.element = h(
      "section",
      { class: "well stack deck-list" },
      this.#chips,
      h(
        "div",
        { class: "row" },
        button(say("hotshots.deck-list.new"), () => this.#add(null, []), { icon: "plus" }),
        button(say("hotshots.deck-list.copy"), () => this.#copy(), { kind: "quiet" }),
        button(say("hotshots.deck-list.rename"), () => this.#rename(), { kind: "quiet" }),
        button(say("hotshots.deck-list.delete"), () => this.#delete(), { kind: "quiet" }),
      ),
    );
  }

  /** @param {string} id The deck on show. */
  draw(id) {
    this.#id = id;
    /** @type {[string, string][]} */
    const decks = readList().decks.map((deck) => [deck.id, titleOf(deck)]);
    redraw(
      this.#chips,
      choices("decks", say("hotshots.deck-list.title"), decks, id, this.#switchTo),
    );
  }

  get #name() {
    return titleOf(readList().decks.find(({ id }) => id === this.#id) ?? { id: "", name: "" });
  }

  /**
   * @param {Deck | null} cards
   * @param {string[]} liked Names to try before a numbered one.
   */
  #add(cards, liked) {
    const { decks } = readList();
    const numbered = decks.map((_, nth) =>
      say("hotshots.deck-list.numbered", { number: decks.length + nth + 1 }),
    );
    const name = [...liked, ...numbered].find((one) => !isTaken(one)) ?? numbered[0];
    // Random, so that two tabs never make the same one.
    const id = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
    storeDeck(id, cards);
    const kept = writeList({ decks: [...decks, { id, name }] });
    this.#switchTo(id);
    if (kept) announce(name);
    else toast(say("hotshots.deck-page.not-kept"), { error: true });
  }

  #copy() {
    const name = say("hotshots.deck-list.copy-of", { name: this.#name });
    this.#add(storedDeck(this.#id), name.length > LONGEST_NAME ? [] : [name]);
  }

  #rename() {
    const [id, old] = [this.#id, this.#name];
    const box = h("input", { type: "text", value: old, maxlength: LONGEST_NAME, required: true });
    const keep = () => {
      const name = box.value.trim().replace(/\s+/g, " ") || old;
      if (isTaken(name, id))
        return toast(say("hotshots.deck-list.taken", { name }), { error: true });
      writeList({ decks: readList().decks.map((deck) => (deck.id === id ? { id, name } : deck)) });
      this.draw(this.#id);
      dialog.close();
    };
    const dialog = openDialog(
      say("hotshots.deck-list.rename"),
      form(
        keep,
        { class: "stack" },
        h("label", { class: "field" }, h("span", say("hotshots.deck-list.name")), box),
        submitButton(say("hotshots.deck-list.keep"), { kind: "primary" }),
      ),
    );
    box.focus();
    box.select();
  }

  async #delete() {
    const [id, name] = [this.#id, this.#name];
    const question = say("hotshots.deck-list.delete-sure", { name });
    if (!(await confirmDialog(question, say("hotshots.deck-list.delete")))) return;
    storeDeck(id, null);
    storeReplacedDeck(id, null);
    writeList({ decks: readList().decks.filter((deck) => deck.id !== id) });
    this.#switchTo(readList().chosen);
    toast(say("hotshots.deck-list.deleted", { name }));
  }
}

/**
 * @param {string} name
 * @param {string} [except] A deck's id.
 */
const isTaken = (name, except) =>
  readList().decks.some((deck) => deck.id !== except && titleOf(deck) === name);
