/** The seats of a game that is being set up, each a card to change. */

import { icon, robot } from "../art/icons.js";
import { button, choices, iconButton } from "../core/controls.js";
import { art, h, redraw } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { readStored, writeStored } from "../core/storage.js";
/** @import { Child } from "../core/dom.js" */
import { infoOf, levelsOf, partsOf } from "../games.js";
import { SERVED } from "../net/transport.js";
import { face, givenName, namesOf } from "../widgets/players.js";
import { memoryOf } from "./memories.js";
import { keepNames, knownNames, nameInput } from "./names.js";

/** @typedef {{who: string, name: string}} Choice `who` is "here", "elsewhere" or a bot's level. */

export class Lineup {
  element = h("div", { class: "lineup" });
  /** @type {Choice[]} */
  #choices = [{ who: "here", name: knownNames()[0] ?? "" }];
  #game;
  #seatCounts;
  #levels;
  #renamed;

  /**
   * @param {string} game
   * @param {(names: string[]) => void} renamed
   */
  constructor(game, renamed) {
    this.#game = game;
    this.#seatCounts = infoOf(game).seats;
    this.#levels = levelsOf(game);
    this.#renamed = () => renamed(namesOf(this.#occupants()));
    const last = readStored("level", "easy");
    const who = this.#levels.includes(last) ? last : "easy";
    while (this.#choices.length < this.#seatCounts[0]) this.#choices.push({ who, name: "" });
    this.#draw();
  }

  /** The seats, in the form that the API's `open` takes. */
  seats() {
    const names = this.#occupants().map(givenName);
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
    const occupants = this.#occupants();
    keepNames(occupants.flatMap(({ name }) => name ?? []));
    const level = occupants.find(({ level }) => level)?.level;
    if (level) writeStored("level", level);
  }

  /** @returns {import("../widgets/players.js").Occupant[]} */
  #occupants() {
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
      this.#seatCounts.includes(this.#choices.length + 1) &&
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
    /** @param {string} who */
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
      h(
        "div",
        { class: "seat-top" },
        face(this.#occupants()[seat], seat),
        this.#about(choice, seat),
      ),
      choices(`seat-${seat}`, legend, kinds(this.#levels), choice.who, choose),
      seat >= this.#seatCounts[0] &&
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
      const facts = { who: choice.who, learns: Boolean(partsOf(this.#game).memory) };
      const name = namesOf(this.#occupants())[seat];
      return h("p", h("b", name), " ", h("small", say("app.setup.about", facts)));
    }
    const input = nameInput({
      value: choice.name,
      placeholder: say("app.setup.name-here"),
      "aria-label": say("app.setup.name", { number }),
    });
    for (const type of ["input", "compositionend"]) {
      input.addEventListener(type, () => {
        choice.name = input.value;
        this.#renamed();
      });
    }
    return input;
  }

  #spareName() {
    return knownNames().find((known) => this.#choices.every(({ name }) => name !== known)) ?? "";
  }
}

/** @param {string[]} levels */
function kinds(levels) {
  /** @type {[string, Child][]} */
  const all = [
    ["here", [art(icon("person")), say("app.setup.here")]],
    ["elsewhere", [art(icon("globe")), say("app.setup.elsewhere")]],
  ];
  for (const level of levels) all.push([level, [art(robot(level)), say("app.level", { level })]]);
  return all.filter(([who]) => SERVED || who !== "elsewhere");
}
