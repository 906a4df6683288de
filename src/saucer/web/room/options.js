/** A game's options while they are being chosen: its ways to play, and the controls of its set-up. */

/** @import { Setup, Way } from "../game-types.js" */
/** @import { Json } from "../types.js" */
/** @import { Occupant } from "../widgets/players.js" */
import { guide, icon } from "../art/icons.js";
import { button } from "../core/controls.js";
import { art, fill, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { readStored, writeStored } from "../core/storage.js";
import { infoOf, wayOf, waysOf } from "../games.js";
import { face, namesOf } from "../widgets/players.js";

export class OptionsForm {
  #main = h("div", { class: "main-options" });
  #more = h("div", { class: "stack" });
  /** @type {Occupant[] | null} The class page has none. */
  #occupants = null;
  /** @type {Record<string, Json>} By way: its values of the options that each way keeps apart. */
  #apart;
  #game;
  #setup;
  #way;

  /**
   * Offers the options that were last played with.
   * @param {string} game
   * @param {Setup} setup
   * @param {string} [wanted] The name of a way to offer instead of the last one.
   */
  constructor(game, setup, wanted) {
    this.#game = game;
    this.#setup = setup;
    this.#apart = readStored(`ways.${game}`, {});
    this.options = setup.start(readStored(`options.${game}`, {}));
    this.#way = wayOf(game, this.options);
    const way = waysOf(game).find(({ name }) => name === wanted);
    if (way) this.#choose(way);
    const summary = h("summary", art(icon("settings")), say("app.setup.more"));
    /** The controls. The rare ones are folded away, unless one was left on last time. */
    this.controls = [
      this.#main,
      setup.more && h("details", { open: setup.unusual?.(this.options) }, summary, this.#more),
    ];
  }

  /**
   * A large picture for each way; null if the game has only one.
   * @param {string[]} pictures From `loadWayPictures`.
   * @param {(lesson: string) => unknown} [learn] Starts a guided game.
   */
  ways(pictures, learn) {
    const cards = waysOf(this.#game).map((way, nth) => this.#card(way, pictures[nth], learn));
    const legend = h("legend", { class: "visually-hidden" }, say("app.setup.way"));
    return cards.length > 1 ? h("fieldset", legend, h("div", { class: "ways" }, cards)) : null;
  }

  /** @param {Occupant[] | null} [occupants] */
  draw(occupants = this.#occupants) {
    this.#occupants = occupants;
    const names = occupants && namesOf(occupants);
    const faces = () => occupants?.map(face) ?? [];
    fill(this.#main, this.#setup.main(this.options, names, faces()));
    fill(this.#more, this.#setup.more?.(this.options, names, faces()));
  }

  /** Remembers the options for next time. */
  keep() {
    writeStored(`options.${this.#game}`, this.options);
    if (this.#way) writeStored(`ways.${this.#game}`, this.#apart);
  }

  /** @param {Way} way */
  #choose(way) {
    const names = waysOf(this.#game).flatMap(({ options = {} }) => Object.keys(options));
    /** @type {(options: Json, apart: boolean) => Json} */
    const only = (options, apart) =>
      Object.fromEntries(
        Object.entries(options).filter(([name]) => names.includes(name) === apart),
      );
    if (this.#way) this.#apart[this.#way.name] = only(this.options, true);
    // The game checks what was stored, as it does for the options last played with.
    const checked = this.#setup.start({ ...way.options, ...this.#apart[way.name] });
    this.options = { ...only(this.options, false), ...way.options, ...only(checked, true) };
    this.#way = way;
  }

  /** @type {(way: Way, picture: string, learn?: (lesson: string) => unknown) => HTMLElement} */
  #card(way, picture, learn) {
    const { name, label, detail, lesson = "", ours } = way;
    const choose = () => {
      this.#choose(way);
      this.draw();
    };
    const id = `way-${name}`;
    return h(
      "div",
      { class: "way" },
      h(
        "label",
        { class: "choice" },
        h("input", { type: "radio", name: "way", checked: way === this.#way, onchange: choose }),
        h("span", { class: "cover" }, picture && art(picture)),
        h("span", { class: "way-words" }, h("b", { id }, say(label)), " ", h("small", say(detail))),
        ours && h("span", { class: "badge" }, art(icon("star")), " ", say("app.setup.ours")),
      ),
      learn &&
        infoOf(this.#game).lessons.includes(lesson) &&
        button([art(guide()), say("app.home-page.learn")], () => learn(lesson), {
          kind: "learn",
          "aria-describedby": id,
          "data-key": id,
        }),
    );
  }
}
