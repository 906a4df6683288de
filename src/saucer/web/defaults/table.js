/**
 * The table of a game that has none: its view and events in words, and a button for each action.
 */

/** @import { GameInfo } from "../game-types.js" */
/** @import { Host, State, Table, Turn } from "../types.js" */
import { announce, timeToListen } from "../core/announce.js";
import { fill, focusHeading, h, loadStylesheet } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { pause } from "../core/motion.js";
import { COMMON_SOUNDS } from "../sound/common.js";
import { playSound } from "../sound/player.js";
import { handOverPanel, loadHandOverStyle } from "../widgets/hand-over.js";
import { Position } from "./position.js";
import { Story } from "./story.js";
import { TurnPanel } from "./turn-panel.js";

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
  /** What the player who is looking was told in secret, and had not read before this look. */
  #news = h("p", { class: "plain-news", tabindex: 0, hidden: true });
  /** Holds the turn panel, or the curtain in its place. */
  #controls = h("div", { class: "plain-controls" });
  /** @type {State | null} The latest state. */
  #state = null;
  #animating = false;
  /** @type {number | null} On a shared screen, the seat whose player is the only one looking. */
  #looking = null;
  /** @type {number[]} By seat: how many of its secrets its player has been shown. */
  #secretsRead = [];
  #readBeforeLook = 0;
  #host;
  #story;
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
    this.#story = new Story(host);
    this.#position = new Position(host);
    this.#turnPanel = new TurnPanel(host);
    this.element = h(
      "div",
      { class: "plain-table" },
      this.#position.seats,
      this.#story.element,
      h("div", { class: "plain-near" }, this.#news, this.#position.status, this.#controls),
    );
  }

  /** @param {State} state */
  show(state) {
    this.#story.showTo(null);
    this.#story.jumpTo(state);
    if (!this.#host.replay) this.#announce(this.#story.element.lastElementChild?.textContent ?? "");
    this.#settle(state);
  }

  /** @param {State} state */
  async play(state) {
    const wasOurTurn = Boolean(this.#state?.turns.length);
    this.#state = state;
    this.#animating = true;
    this.#turnPanel.disable();
    const sentences = this.#story.add(state);
    for (const sentence of sentences) this.#announce(sentence);
    const ownTurn = this.#drawPosition(state);
    if (this.#needsCurtain ? !ownTurn : state.turns.length === 0) this.#showWaiting(state);
    const { winners } = state.view;
    playSound(winners.length > 0 ? COMMON_SOUNDS.win : COMMON_SOUNDS.pop);
    // A player knows their own move, but needs time to read another's.
    const goesOn = wasOurTurn && state.turns.length > 0;
    await pause(goesOn || sentences.length === 0 ? OWN_MOVE_MS : READING_MS);
    await timeToListen();
    if (this.#state === state) this.#settle(state);
  }

  /**
   * The story may hold secrets, which are not spoken where a rival shares the screen.
   * @param {string} sentence
   */
  #announce(sentence) {
    announce(sentence, { spoken: this.#needsCurtain ? "" : sentence });
  }

  async summary() {
    if (this.#state) this.#settle(this.#ended(this.#state));
    return null;
  }

  destroy() {
    this.#state = null;
  }

  /**
   * If someone has resigned, the last view still names a seat to act.
   * @param {State} state
   */
  #ended(state) {
    const { winners } = this.#host.room;
    return { ...state, turns: [], view: { ...state.view, to_act: [], winners } };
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
    this.#story.showTo(this.#looking);
    this.#drawNews();
    return turn;
  }

  #drawNews() {
    const seat = this.#looking;
    const secrets = seat === null ? [] : this.#story.secretsOf(seat);
    const news = secrets.slice(this.#readBeforeLook);
    if (seat !== null) this.#secretsRead[seat] = secrets.length;
    this.#news.hidden = news.length === 0;
    fill(this.#news, news.length > 0 && [h("b", say("app.table.secrets")), ` ${news.join(" ")}`]);
  }

  /** @param {State} latest */
  #settle(latest) {
    const { replay } = this.#host;
    const isLast = replay?.over && latest.view === replay.frames.at(-1)?.view;
    const state = isLast ? this.#ended(latest) : latest;
    this.#state = state;
    this.#animating = false;
    const turn = this.#drawPosition(state) ?? state.turns.at(0);
    if (!turn) return this.#showWaiting(state);
    if (this.#needsCurtain && turn.seat !== this.#looking) {
      return this.#showControls(this.#curtain(turn.seat));
    }
    this.#turnPanel.offer(turn);
    this.#showControls(this.#turnPanel.element);
  }

  /** @param {State} state */
  #showWaiting({ view }) {
    const facts = { seats: view.to_act, names: this.#host.names };
    this.#turnPanel.showWaiting(
      this.#host.replay ? say("app.table.to-play", facts) : say("app.table.waiting", facts),
    );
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
    return handOverPanel({ seat, other: others[0], seats: room.seats }, words, () => {
      if (!this.#state || this.#animating) return;
      this.#looking = seat;
      this.#readBeforeLook = this.#secretsRead[seat] ?? 0;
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
