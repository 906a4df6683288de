/** This browser's games, for the home page. */

/** @import { Occupant } from "../widgets/players.js" */
/** @import { Finished, Listed } from "./history.js" */
import { icon } from "../art/icons.js";
import { button, iconButton } from "../core/controls.js";
import { confirmDialog } from "../core/dialog.js";
import { art, fill, focusHeading, h, redraw } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { Refused } from "../core/refused.js";
import { settings } from "../core/settings.js";
import { loadCover, wayOf } from "../games.js";
import { face, namesOf } from "../widgets/players.js";
import { occupantsOf } from "./as-played.js";
import { GameHistory, isUnfinished } from "./history.js";
import { headline } from "./outcome.js";

const UNFOLDED = 2;
const RECENT = 4;
const MORE_AT_A_TIME = 20;
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** Two sections, which are filled in when the API answers. */
export class MyGames {
  unfinished = h("section", { class: "my-games", hidden: true });
  finished = h("section", { class: "my-games", hidden: true });
  #history = new GameHistory();
  #shown = RECENT;

  constructor() {
    // Blank items reserve the space, so that nothing moves under a finger when the answer comes.
    const blank = () => h("li", { class: "well" });
    this.#fillUnfinished(Array.from({ length: this.#history.expected }, blank));
    this.#load().catch((error) => {
      if (!(error instanceof Refused)) throw error;
      fill(this.unfinished, h("p", { class: "problem" }, error.message));
    });
  }

  async #load() {
    const history = this.#history;
    // One game more than is shown tells whether there are more to offer.
    while (!history.complete && history.finished().length <= this.#shown) await history.loadMore();
    const rooms = history.unfinished().map((room) => this.#unfinishedItem(room));
    this.#fillUnfinished(await Promise.all(rooms));
    await this.#drawFinished();
  }

  /** @param {HTMLElement[]} items */
  #fillUnfinished(items) {
    const rest = items.slice(UNFOLDED);
    const open = this.unfinished.querySelector("details[open]") !== null;
    const more = h("summary", say("app.mine.more", { count: rest.length }));
    this.unfinished.hidden = items.length === 0;
    fill(
      this.unfinished,
      h("h2", say("app.mine.unfinished")),
      h("ul", items.slice(0, UNFOLDED)),
      rest.length > 0 && h("details", { open }, more, h("ul", rest)),
    );
  }

  async #drawFinished() {
    const games = this.#history.finished();
    const items = games.slice(0, this.#shown).map((game) => this.#finishedItem(game));
    const showMore = () => {
      this.#shown += MORE_AT_A_TIME;
      return this.#load();
    };
    const clear = () =>
      this.#confirm("app.mine.clear-question", "app.mine.clear-yes", () =>
        this.#history.clearFinished(),
      );
    redraw(
      this.finished,
      h("h2", say("app.mine.finished")),
      h("ul", await Promise.all(items)),
      h(
        "div",
        { class: "row" },
        games.length > this.#shown &&
          button(say("app.mine.older"), showMore, { icon: "down", "data-key": "older" }),
        button(say("app.mine.clear"), clear, { icon: "close", kind: "quiet" }),
      ),
    );
    this.finished.hidden = games.length === 0;
  }

  /** @param {Listed} room */
  #unfinishedItem(room) {
    const status = room.status === "playing" ? "playing" : "lobby";
    const state = `${say("app.mine.state", { status })} · ${ago(room.updated)}`;
    const hide = () => this.#history.hideUnfinished(room);
    return this.#item(room, room.seats, `#/room/${room.room}`, state, hide, "play");
  }

  /** @param {Finished} game */
  #finishedItem(game) {
    const { room, match, players } = game;
    const state = `${headline(game, namesOf(occupantsOf(players)))} · ${ago(game.ended)}`;
    // A room shows its last result to its players, until they ask for the next game.
    const onTable = match === room.match && room.yours.length > 0 && !isUnfinished(room);
    const href = onTable ? `#/room/${room.room}` : `#/replay/${room.room}/${match}`;
    const hide = () => this.#history.hideFinished(game);
    return this.#item(room, players, href, state, hide, "replay");
  }

  /**
   * @param {Listed} room
   * @param {Occupant[]} occupants
   * @param {string} href
   * @param {string} state
   * @param {() => void} hide
   * @param {string} glyph
   */
  async #item({ game, options }, occupants, href, state, hide, glyph) {
    const names = namesOf(occupants).filter((_, seat) => occupants[seat].kind !== "open");
    const title = say(`${game}.name`);
    const way = wayOf(game, options);
    return h(
      "li",
      { class: "well" },
      h(
        "a",
        { href },
        h(
          "span",
          { class: "my-game-picture" },
          h("span", { class: "cover" }, art(await loadCover(game))),
          h("span", { class: "button primary round" }, art(icon(glyph))),
        ),
        h(
          "span",
          h("b", title),
          " ",
          h(
            "span",
            { class: "my-game-players" },
            occupants.map(face),
            say("app.mine.players", { names }),
          ),
          " ",
          h("small", state, way && ` · ${say(way.label)}`),
        ),
      ),
      iconButton("close", say("app.mine.remove", { game: title, names }), () =>
        this.#confirm("app.mine.remove-question", "app.mine.remove-yes", hide),
      ),
    );
  }

  /**
   * @param {string} question A catalog key.
   * @param {string} yes A catalog key.
   * @param {() => unknown} change
   */
  async #confirm(question, yes, change) {
    if (!(await confirmDialog(say(question), say(yes)))) return;
    await change();
    await this.#load();
    focusHeading(document.body);
  }
}

/** @param {number} epochSeconds */
function ago(epochSeconds) {
  const seconds = Date.now() / 1000 - epochSeconds;
  const words = new Intl.RelativeTimeFormat(settings.language, { numeric: "auto" });
  const unit = UNITS.find(([, length]) => seconds >= length);
  return unit ? words.format(-Math.floor(seconds / unit[1]), unit[0]) : words.format(0, "second");
}
