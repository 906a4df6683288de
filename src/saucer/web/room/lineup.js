/** The seats of a game that is being set up, each a card to change. */

/** @import { Child } from "../core/dom.js" */
/** @import { Setup } from "./games.js" */
import { icon, robot } from "../art/icons.js";
import { button, choices, iconButton } from "../core/controls.js";
import { art, h, redraw } from "../core/dom.js";
import { recall, remember } from "../core/storage.js";
import { say } from "../core/words.js";
import { SERVED } from "../wire.js";
import { face, namesOf } from "./cast.js";
import { memoryOf } from "./memories.js";
import { keepNames, knownNames, nameInput } from "./names.js";

/** @typedef {"here" | "elsewhere" | "easy" | "hard"} Who */
/** @typedef {{who: Who, name: string}} Choice */

export class Lineup {
  element = h("div", { class: "lineup" });
  /** @type {Choice[]} */
  #choices = [
    { who: "here", name: knownNames()[0] ?? "" },
    { who: recall("level", /** @type {Who} */ ("easy")) === "hard" ? "hard" : "easy", name: "" },
  ];
  #game;
  #setup;
  #renamed;

  /**
   * @param {string} game
   * @param {Setup} setup
   * @param {(names: string[]) => void} renamed
   */
  constructor(game, setup, renamed) {
    this.#game = game;
    this.#setup = setup;
    this.#renamed = () => renamed(namesOf(this.#sitters()));
    this.#draw();
  }

  /** The seats as the desk takes them. */
  seats() {
    const names = namesOf(this.#sitters());
    const rival = names[this.#choices.findIndex(({ who }) => who === "here")] ?? "";
    return this.#choices.map(({ who }, seat) => {
      if (who === "here") return { kind: "person", name: names[seat] };
      if (who === "elsewhere") return { kind: "open" };
      const memory = who === "hard" ? memoryOf(this.#game, rival) : undefined;
      return { kind: "bot", level: who, memory };
    });
  }

  /** Remembers the names and the bots' level for next time. */
  keep() {
    const sitters = this.#sitters();
    keepNames(sitters.flatMap(({ name }) => name ?? []));
    const level = sitters.find(({ level }) => level)?.level;
    if (level) remember("level", level);
  }

  /** @returns {import("./cast.js").Sitter[]} */
  #sitters() {
    return this.#choices.map(({ who, name }) => {
      if (who === "here") return { kind: "person", name: name.trim() || null, level: null };
      if (who === "elsewhere") return { kind: "open", name: null, level: null };
      return { kind: "bot", name: null, level: who };
    });
  }

  #draw() {
    const add = () => {
      const seat = this.#choices.push({ who: "easy", name: "" }) - 1;
      this.#draw();
      this.element.children[seat].querySelectorAll("input").forEach((chip) => {
        if (chip.checked) chip.focus();
      });
    };
    this.element.dataset.seats = String(this.#choices.length);
    redraw(
      this.element,
      this.#choices.map((choice, seat) => this.#card(choice, seat)),
      this.#setup.players.includes(this.#choices.length + 1) &&
        button(say("app.setup.add"), add, { icon: "plus", kind: "quiet add-seat" }),
    );
    this.#renamed();
  }

  /**
   * @param {Choice} choice
   * @param {number} seat
   */
  #card(choice, seat) {
    const number = seat + 1;
    /** @param {Who} who */
    const choose = (who) => {
      choice.who = who;
      if (who === "here") choice.name ||= this.#spareName();
      this.#draw();
    };
    const remove = () => {
      this.#choices.splice(seat, 1);
      this.#draw();
    };
    const legend = h("span", { class: "visually-hidden" }, say("app.player", { number }));
    return h(
      "div",
      { class: "seat-card panel", "data-seat": seat },
      h("div", { class: "seat-top" }, face(this.#sitters()[seat], seat), this.#about(choice, seat)),
      choices(`seat-${seat}`, legend, kinds(), choice.who, choose),
      seat >= this.#setup.players[0] &&
        iconButton("close", say("app.setup.remove", { number }), remove),
    );
  }

  /**
   * @param {Choice} choice
   * @param {number} seat
   */
  #about(choice, seat) {
    const number = seat + 1;
    if (choice.who !== "here") {
      const facts = { who: choice.who, learns: this.#setup.learns };
      const name = namesOf(this.#sitters())[seat];
      return h("p", h("b", name), " ", h("small", say("app.setup.about", facts)));
    }
    const input = nameInput({
      value: choice.name,
      placeholder: say("app.setup.name-here"),
      "aria-label": say("app.setup.name", { number }),
    });
    input.addEventListener("input", () => {
      choice.name = input.value;
      this.#renamed();
    });
    return input;
  }

  #spareName() {
    return knownNames().find((known) => this.#choices.every(({ name }) => name !== known)) ?? "";
  }
}

function kinds() {
  /** @type {[Who, Child][]} */
  const all = [
    ["here", [art(icon("person")), say("app.setup.here")]],
    ["elsewhere", [art(icon("globe")), say("app.setup.elsewhere")]],
    ["easy", [art(robot("easy")), say("app.level", { level: "easy" })]],
    ["hard", [art(robot("hard")), say("app.level", { level: "hard" })]],
  ];
  return all.filter(([who]) => SERVED || who !== "elsewhere");
}
