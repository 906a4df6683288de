/**
 * The table of a game that has none: its view and events in words, and a button for each action.
 */

/** @import { GameInfo } from "../game-types.js" */
/** @import { GameEvent, Host, State, Table, Turn } from "../types.js" */
import { announce } from "../core/announce.js";
import { fill, focusHeading, h, loadStylesheet } from "../core/dom.js";
import { say, tell } from "../core/i18n.js";
import { pause } from "../core/motion.js";
import { COMMON_SOUNDS } from "../sound/common.js";
import { playSound } from "../sound/player.js";
import { handOverPanel, loadHandOverStyle } from "../widgets/hand-over.js";
import { Position } from "./position.js";
import { TurnPanel } from "./turn-panel.js";

const EVENTS_SHOWN = 4;
const OWN_MOVE_MS = 350;
const READING_MS = 1100;

/**
 * @param {GameInfo} info
 * @returns {(host: Host) => Promise<Table>}
 */
export const defaultTable = (info) => async (host) => {
  await Promise.all([loadStylesheet(new URL("table.css", import.meta.url)), loadHandOverStyle()]);
  return new DefaultTable(host, info);
};

/** @implements {Table} */
class DefaultTable {
  #story = h("ol", { class: "plain-story well", "aria-label": say("app.table.story") });
  /** Holds the turn panel, or the curtain in its place. */
  #controls = h("div", { class: "plain-controls" });
  /** @type {State | null} The latest state. */
  #state = null;
  #animating = false;
  /** @type {number | null} On a shared screen, the seat whose player is the only one looking. */
  #looking = null;
  #host;
  #needsCurtain;
  #position;
  #turnPanel;

  /**
   * @param {Host} host
   * @param {GameInfo} info
   */
  constructor(host, info) {
    this.#host = host;
    this.#needsCurtain = !info.open_table && host.room.yours.length > 1;
    this.#position = new Position(host);
    this.#turnPanel = new TurnPanel(host);
    this.element = h(
      "div",
      { class: "plain-table" },
      this.#position.seats,
      h("div", { class: "plain-middle panel" }, this.#position.status, this.#story),
      this.#controls,
    );
  }

  /** @param {State} state */
  show(state) {
    fill(this.#story, state.events.length === 0 && h("li", say("app.table.start")));
    this.#addToStory(state.events);
    if (this.#host.replay === null) announce(this.#story.lastElementChild?.textContent ?? "");
    this.#settle(state);
  }

  /** @param {State} state */
  async play(state) {
    const wasOurTurn = Boolean(this.#state?.turns.length);
    this.#state = state;
    this.#animating = true;
    this.#turnPanel.disable();
    this.#drawPosition(state);
    const sentences = this.#addToStory(state.events);
    for (const sentence of sentences) announce(sentence);
    const { winners } = state.view;
    playSound(winners.length > 0 ? COMMON_SOUNDS.win : COMMON_SOUNDS.pop);
    // A player knows their own move, but needs time to read another's.
    const goesOn = wasOurTurn && state.turns.length > 0;
    await pause(goesOn || sentences.length === 0 ? OWN_MOVE_MS : READING_MS);
    if (this.#state === state) this.#settle(state);
  }

  /** If someone has resigned, the last view still names a seat to act. */
  async summary() {
    const state = this.#state;
    const { winners } = this.#host.room;
    if (state) this.#settle({ ...state, turns: [], view: { ...state.view, to_act: [], winners } });
    return null;
  }

  destroy() {
    this.#state = null;
  }

  /**
   * @param {GameEvent[]} events
   * @returns {string[]} The sentences that were added.
   */
  #addToStory(events) {
    const { room, names } = this.#host;
    const sentences = events.map((event) => tell(room.game, event, names)).filter(Boolean);
    const lines = [...this.#story.children, ...sentences.map((sentence) => h("li", sentence))];
    fill(this.#story, lines.slice(-EVENTS_SHOWN));
    return sentences;
  }

  /**
   * A seat's secrets leave a shared screen as soon as its turn ends.
   * @param {State} state
   * @returns {Turn | undefined} The turn of the player who is looking, if it goes on.
   */
  #drawPosition({ view, turns }) {
    const turn = turns.find(({ seat }) => seat === this.#looking);
    if (!turn) this.#looking = null;
    this.#position.draw(turn?.view ?? view);
    if (this.#needsCurtain && !turn) this.#turnPanel.showWaiting("");
    return turn;
  }

  /** @param {State} state */
  #settle(state) {
    this.#state = state;
    this.#animating = false;
    const turn = this.#drawPosition(state) ?? state.turns.at(0);
    if (turn && this.#needsCurtain && turn.seat !== this.#looking) {
      return this.#showControls(this.#curtain(turn.seat));
    }
    const facts = { seats: state.view.to_act, names: this.#host.names };
    if (turn) this.#turnPanel.offer(turn);
    else this.#turnPanel.showWaiting(say("app.table.waiting", facts));
    this.#showControls(this.#turnPanel.element);
  }

  /** @param {number} seat */
  #curtain(seat) {
    const { room, names } = this.#host;
    const others = room.yours.filter((other) => other !== seat);
    const facts = { seat, others, names };
    const words = {
      title: say("app.table.your-turn", facts),
      text: say("app.table.look-away", facts),
      go: say("app.table.only-me"),
    };
    return handOverPanel({ seat, other: others[0] }, words, () => {
      if (!this.#state || this.#animating) return;
      this.#looking = seat;
      this.#settle(this.#state);
    });
  }

  /** @param {HTMLElement} panel */
  #showControls(panel) {
    if (panel.parentElement === this.#controls) return;
    const focused = document.activeElement;
    const takesFocus = focused === document.body || this.#controls.contains(focused);
    fill(this.#controls, panel);
    if (takesFocus) focusHeading(panel);
  }
}
