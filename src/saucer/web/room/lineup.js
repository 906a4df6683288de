/** The seats of a game that is being set up, each a card to change. */

/** @import { Child } from "../core/dom.js" */
/** @import { Player } from "../core/players.js" */
/** @import { Occupant } from "../widgets/players.js" */
import { icon } from "../art/icons.js";
import { button, choices, iconButton } from "../core/controls.js";
import { art, h, redraw } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { allPlayers, currentPlayerIfAny, makeCurrent, nameOf } from "../core/players.js";
import { readStored, writeStored } from "../core/storage.js";
import { infoOf, levelsOf, partsOf } from "../games.js";
import { SERVED } from "../net/transport.js";
import { entrantControls, playerButton } from "../players/buttons.js";
import { Entrant } from "../players/entrant.js";
import { face, namesOf } from "../widgets/players.js";
import { levelLabel } from "./levels.js";
import { memoryOf } from "./memories.js";

/**
 * @typedef {object} Choice
 * @property {string} who "here", "elsewhere" or a bot's level.
 * @property {Entrant} [entrant] Who it is, if and only if they are here.
 */

export class Lineup {
  element = h("div", { class: "lineup" });
  /** @type {Choice[]} */
  #choices = [];
  /** @type {HTMLElement[]} Each seat's row of this device's players. */
  #rows = [];
  #game;
  #seatCounts;
  #levels;
  #level;
  #changed;

  /**
   * @param {string} game
   * @param {(occupants: Occupant[]) => void} changed
   */
  constructor(game, changed) {
    this.#game = game;
    this.#seatCounts = infoOf(game).seats;
    this.#levels = levelsOf(game);
    this.#changed = changed;
    const last = readStored("level", "");
    this.#level = this.#levels.includes(last) ? last : this.#levels[0];
    this.#choices.push(this.#person(currentPlayerIfAny()));
    while (this.#choices.length < this.#seatCounts[0]) this.#choices.push({ who: this.#level });
    this.#draw();
  }

  /** The seats, in the form that the API's `open` takes. */
  seats() {
    const rival = this.#firstPerson?.player ?? null;
    return this.#choices.map(({ who, entrant }) => {
      if (entrant) return { kind: "person", ...entrant.looks };
      if (who === "elsewhere") return { kind: "open" };
      const memory = who === "hard" ? memoryOf(this.#game, rival) : undefined;
      return { kind: "bot", level: who, memory };
    });
  }

  /** Stores any newcomers, and the bots' level for next time. Returns each seat's player. */
  keep() {
    const players = this.#choices.map(({ entrant }) => entrant?.keep() ?? null);
    const first = players.find(Boolean);
    if (first) makeCurrent(first);
    const level = this.#occupants().find(({ level }) => level)?.level;
    if (level) writeStored("level", level);
    return players;
  }

  /** The first person at this screen, stored if they are new. */
  learner() {
    return this.#firstPerson?.keep();
  }

  get #firstPerson() {
    return this.#choices.find(({ entrant }) => entrant)?.entrant;
  }

  /** @type {(player: Player | null) => Choice} */
  #person(player) {
    const entrants = () => this.#choices.flatMap((choice) => choice.entrant ?? []);
    const others = () => entrants().flatMap((other) => (other === entrant ? [] : [other.player]));
    /** @type {Entrant} */
    const entrant = new Entrant(
      player,
      others,
      entrants().map((other) => other.face),
    );
    return { who: "here", entrant };
  }

  /** @param {Player} player */
  #seatOf({ id }) {
    return this.#choices.findIndex(({ entrant }) => entrant?.player?.id === id);
  }

  /** @returns {Occupant[]} */
  #occupants() {
    return this.#choices.map(({ who, entrant }) => {
      if (entrant) return { kind: "person", level: null, ...entrant.looks };
      if (who === "elsewhere") return { kind: "open", name: null, level: null };
      return { kind: "bot", name: null, level: who };
    });
  }

  #draw() {
    const add = () => {
      const seat = this.#choices.push({ who: this.#level }) - 1;
      this.#draw();
      this.element.children[seat].querySelectorAll("input").forEach((chip) => {
        if (chip.checked) chip.focus();
      });
    };
    this.#rows = this.#choices.map(() => h("div", { class: "player-row" }));
    this.#drawPlayers();
    this.element.dataset.seats = String(this.#choices.length);
    redraw(
      this.element,
      this.#choices.map((_, seat) => this.#card(seat)),
      this.#seatCounts.includes(this.#choices.length + 1) &&
        button(say("app.setup.add"), add, { icon: "plus", kind: "quiet add-seat" }),
    );
  }

  /** Draws all that depends on who is here, except for the name that is being typed. */
  #drawPlayers() {
    const players = allPlayers();
    for (const [seat, row] of this.#rows.entries()) {
      const buttons = players.map((player) =>
        playerButton(player, () => this.#sit(player, seat), {
          "aria-label": say("app.setup.sit", { name: nameOf(player), number: seat + 1 }),
          "aria-pressed": this.#seatOf(player) === seat,
          "data-key": `${player.id}-${seat}`,
        }),
      );
      redraw(row, players.length > 1 && buttons);
    }
    this.#changed(this.#occupants());
  }

  /**
   * A player who has another seat swaps with this one.
   * @type {(player: Player, seat: number) => void}
   */
  #sit(player, seat) {
    const [all, from] = [this.#choices, this.#seatOf(player)];
    if (from < 0) all[seat] = this.#person(player);
    else [all[seat], all[from]] = [all[from], all[seat]];
    this.#draw();
  }

  /** @param {number} seat */
  #card(seat) {
    const number = seat + 1;
    /** @param {string} who */
    const choose = (who) => {
      const spare = allPlayers().find((player) => this.#seatOf(player) < 0) ?? null;
      this.#choices[seat] = who === "here" ? this.#person(spare) : { who };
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
      h("div", { class: "seat-top" }, this.#about(seat)),
      this.#rows[seat],
      choices(`seat-${seat}`, legend, kinds(this.#levels), this.#choices[seat].who, choose),
      seat >= this.#seatCounts[0] &&
        iconButton("close", say("app.setup.remove", { number }), remove),
    );
  }

  /** @param {number} seat */
  #about(seat) {
    const [{ who, entrant }, number] = [this.#choices[seat], seat + 1];
    if (entrant) {
      const labels = {
        face: { "aria-label": say("app.setup.alien", { number }) },
        name: { "aria-label": say("app.setup.name", { number }) },
      };
      return entrantControls(entrant, labels, () => this.#drawPlayers());
    }
    const occupants = this.#occupants();
    const about = say("app.setup.about", { who, learns: Boolean(partsOf(this.#game).memory) });
    return [
      face(occupants[seat], seat),
      h("p", h("b", namesOf(occupants)[seat]), " ", h("small", about)),
    ];
  }
}

/** @param {string[]} levels */
function kinds(levels) {
  /** @type {[string, Child][]} */
  const all = [
    ["here", [art(icon("person")), say("app.setup.here")]],
    ["elsewhere", [art(icon("globe")), say("app.setup.elsewhere")]],
  ];
  for (const level of levels) all.push([level, levelLabel(level)]);
  return all.filter(([who]) => SERVED || who !== "elsewhere");
}
