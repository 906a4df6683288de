/** Offers this device's seats their turns, and plays those that the settings make automatic. */

import { whenClosed } from "../../../../web/core/dialog.js";
import { topDialog } from "../../../../web/core/dom.js";
/** @import { Host } from "../../../../web/types.js" */
/** @import { Pace } from "./pace.js" */
/** @import { Prompt } from "./prompt.js" */
/** @import { Quiz } from "./quiz.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Outlook, State, Turn, View } from "../types.js" */
import { say } from "../../../../web/core/i18n.js";
import { pause } from "../../../../web/core/motion.js";
import { isSwitchedOn } from "../../../../web/core/settings.js";
import { isOut } from "../widgets/cards.js";
import { askBid } from "./ask-bid.js";
import { askOrbit, wins } from "./ask-orbit.js";
import { tool } from "./status-bar.js";

const BEFORE_AUTO_THROW_MS = 650;

/**
 * @typedef {object} Asking What `askOrbit` and `askBid` need.
 * @property {Host} host
 * @property {Stage} stage
 * @property {Prompt} prompt
 * @property {Quiz} quiz
 * @property {View} view
 * @property {Turn} turn
 * @property {boolean} help Whether to point out the good choice.
 * @property {(action: string) => Promise<void>} act
 * @property {() => void} watch
 */

/** @typedef {{pace: Pace, advise: (text: string, card: string, seat: number) => void}} Others */
/** @typedef {Pick<Asking, "host" | "stage" | "prompt" | "quiz"> & Others} Parts */

export class Turns {
  /** @type {State | null} The state on show; null during an animation. */
  #state = null;
  /** @type {Map<number, Turn>} By seat: the throw that its place offers. */
  #offered = new Map();
  /** @type {Map<number, number>} By seat: the number of its last move that was not refused. */
  #sent = new Map();
  /** @type {Set<number>} Seats that are out of cards, and would rather not be asked. */
  #watching = new Set();
  /** For a throw from a hand. Other questions have a hint in their own panel. */
  hintButton = tool("hint", say("hotshots.ask.hint"), () => this.#hint(), "quiet hs-advise");
  #parts;
  #onChange;

  /**
   * @param {Parts} parts
   * @param {() => void} onChange
   */
  constructor(parts, onChange) {
    this.#parts = parts;
    this.#onChange = onChange;
    for (const [seat, place] of parts.stage.places.entries()) {
      place.onThrow = (card) => this.#throw(seat, card);
      place.onJoinIn = () => this.#watch(seat, false);
    }
    this.hintButton.hidden = true;
  }

  /**
   * During an animation, only throws that were already on offer stay available. So everyone at a
   * tablet can tap at once, and a tap that skips one round's animation does not start the next.
   * @param {Turn[]} turns
   */
  hold(turns) {
    this.#state = null;
    this.#stopAsking();
    for (const [seat, { number }] of this.#offered) {
      if (!turns.some((turn) => turn.seat === seat && turn.number === number)) {
        this.#offered.delete(seat);
      }
    }
    this.#draw();
  }

  /**
   * @param {State} state
   * @param {boolean} [mayAct] Whether to throw and pass for the player, where that is wanted.
   */
  offer(state, mayAct = true) {
    this.#state = state;
    const { view } = state;
    for (const seat of this.#watching) {
      const holding = view.seats[seat];
      if (!isOut(holding) || !holding.orbit.length || view.phase === "over") {
        this.#watching.delete(seat);
      }
    }
    const turns = state.turns.filter(({ seat, number }) => this.#sent.get(seat) !== number);
    const throwing = view.phase === "throw";
    this.#offered = new Map(throwing ? turns.map((turn) => [turn.seat, turn]) : []);
    if (throwing && mayAct) this.#throwUnasked(state);
    if (!throwing && turns[0]) this.#ask(view, turns[0], mayAct);
    this.#draw();
  }

  /** Offers the same turns under new settings. */
  reconsider() {
    if (this.#state) this.offer(this.#state);
  }

  /**
   * Whether the player is asked about this turn, instead of passing automatically.
   * @param {Turn} turn
   */
  wouldAsk({ seat, aids }) {
    if (!aids || !("idle" in aids)) return true;
    if (this.#watching.has(seat) || this.#parts.pace.hurried) return false;
    if (!aids.idle || isSwitchedOn("alwaysAsk")) return true;
    // Without help a losing card is always asked about, or the question would say that it can win.
    return !this.#helps(seat) && aids.now.showing[seat] !== null && !wins(seat, aids.now);
  }

  /** @param {number} seat */
  #helps(seat) {
    const { host } = this.#parts;
    return host.room.lesson !== null || host.wants(seat, "help");
  }

  /**
   * @param {View} view
   * @param {Turn} turn
   * @param {boolean} mayAct
   */
  #ask(view, turn, mayAct) {
    const act = (/** @type {string} */ action) => this.#send(turn.seat, turn.number, action);
    if (mayAct && !this.wouldAsk(turn)) return void act("pass");
    const watch = () => this.#watch(turn.seat, true);
    const asking = { ...this.#parts, view, turn, help: this.#helps(turn.seat), act, watch };
    if (turn.aids && "idle" in turn.aids) askOrbit(asking, turn.aids);
    else if (view.auction) askBid(asking, view.auction);
  }

  /** @param {State} state */
  async #throwUnasked(state) {
    if (!isSwitchedOn("autoThrow") || this.#parts.host.room.lesson || !this.#offered.size) return;
    await pause(BEFORE_AUTO_THROW_MS);
    await noDialog();
    if (this.#state !== state || !isSwitchedOn("autoThrow")) return;
    for (const { seat, number, legal } of [...this.#offered.values()]) {
      if (legal.length === 1) this.#send(seat, number, legal[0]);
    }
  }

  /**
   * @param {number} seat
   * @param {string} [card] From its hand.
   */
  #throw(seat, card) {
    const turn = this.#offered.get(seat);
    if (turn) this.#send(seat, turn.number, card ? `throw ${card}` : "throw");
  }

  async #hint() {
    const { host, stage, quiz, advise } = this.#parts;
    const [turn] = this.#offered.values();
    const hint = turn && (await host.hint(turn.seat));
    if (!hint || this.#offered.get(turn.seat)?.number !== turn.number) return;
    const card = hint.action.replace("throw ", "");
    quiz.giveAway();
    stage.places[turn.seat].hand?.suggest(card);
    advise(hint.text, card, turn.seat);
  }

  /**
   * The cards in a hand that help points out. A child who calls the result is told nothing of it.
   * @param {Turn | undefined} turn
   * @returns {Outlook[]}
   */
  #lit(turn) {
    if (!turn?.aids || !("cards" in turn.aids)) return [];
    return this.#helps(turn.seat) && !this.#parts.quiz.asks(turn.seat) ? turn.aids.cards : [];
  }

  /**
   * @param {number} seat
   * @param {number} number
   * @param {string} action
   */
  async #send(seat, number, action) {
    this.#sent.set(seat, number);
    this.#offered.delete(seat);
    this.#stopAsking();
    this.#draw();
    if ((await this.#parts.host.act(seat, [action])) || this.#sent.get(seat) !== number) return;
    // Offer it again with automatic moves off, or a refused move would be resent for ever.
    this.#sent.delete(seat);
    if (this.#state) this.offer(this.#state, false);
  }

  /**
   * @param {number} seat
   * @param {boolean} watching
   */
  #watch(seat, watching) {
    if (watching) this.#watching.add(seat);
    else this.#watching.delete(seat);
    this.#draw();
    this.reconsider();
  }

  #stopAsking() {
    if (!this.#parts.prompt.isOpen) return;
    this.#parts.stage.unmark();
    this.#parts.prompt.close();
  }

  #draw() {
    const { places } = this.#parts.stage;
    for (const [seat, place] of places.entries()) {
      const turn = this.#offered.get(seat);
      place.offerThrow(turn?.number, this.#lit(turn));
      place.joinButton.hidden = !this.#watching.has(seat);
    }
    this.hintButton.hidden = !places.some(({ hand }) => hand?.buttons.length);
    this.hintButton.setAttribute("aria-disabled", String(this.#offered.size === 0));
    this.#onChange();
  }
}

/** Waits until no dialog is open, so that automatic throws do not go on behind one. */
async function noDialog() {
  for (let dialog = topDialog(); dialog; dialog = topDialog()) await whenClosed(dialog);
}
