/** Offers this device's seats their turns, and plays those that the settings make automatic. */

/** @import { Host } from "../../../../web/types.js" */
/** @import { Pace } from "./pace.js" */
/** @import { Prompt } from "./prompt.js" */
/** @import { Quiz } from "./quiz.js" */
/** @import { Stage } from "./stage.js" */
/** @import { State, Turn, View } from "../types.js" */
import { pause } from "../../../../web/core/motion.js";
import { isSwitchedOn } from "../../../../web/core/settings.js";
import { isOut } from "../widgets/cards.js";
import { askBid } from "./ask-bid.js";
import { askOrbit } from "./ask-orbit.js";

const BEFORE_AUTO_THROW_MS = 650;

/**
 * @typedef {object} Asking What `askOrbit` and `askBid` need.
 * @property {Host} host
 * @property {Stage} stage
 * @property {Prompt} prompt
 * @property {Quiz} quiz
 * @property {View} view
 * @property {Turn} turn
 * @property {(action: string) => Promise<void>} act
 * @property {() => void} watch
 */

/** @typedef {Pick<Asking, "host" | "stage" | "prompt" | "quiz"> & {pace: Pace}} Parts */

export class Turns {
  /** @type {State | null} The state on show; null during an animation. */
  #state = null;
  /** @type {Map<number, number>} By seat: the number of the throw that its place offers. */
  #offered = new Map();
  /** @type {Map<number, number>} By seat: the number of its last move that was not refused. */
  #sent = new Map();
  /** @type {Set<number>} Seats that are out of cards, and would rather not be asked. */
  #watching = new Set();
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
      place.onThrow = () => this.#throw(seat);
      place.onJoinIn = () => this.#watch(seat, false);
    }
  }

  /**
   * During an animation, only throws that were already on offer stay available. So everyone at a
   * tablet can tap at once, and a tap that skips one round's animation does not start the next.
   * @param {Turn[]} turns
   */
  hold(turns) {
    this.#state = null;
    this.#stopAsking();
    for (const [seat, number] of this.#offered) {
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
    this.#offered = new Map(throwing ? turns.map(({ seat, number }) => [seat, number]) : []);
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
    if (!aids) return true;
    if (this.#watching.has(seat) || this.#parts.pace.hurried) return false;
    return !aids.idle || isSwitchedOn("alwaysAsk");
  }

  /**
   * @param {View} view
   * @param {Turn} turn
   * @param {boolean} mayAct
   */
  #ask(view, turn, mayAct) {
    const act = (/** @type {string} */ action) => this.#send(turn.seat, turn.number, action);
    if (mayAct && !this.wouldAsk(turn)) return void act("pass");
    const asking = { ...this.#parts, view, turn, act, watch: () => this.#watch(turn.seat, true) };
    if (turn.aids) askOrbit(asking, turn.aids);
    else if (view.auction) askBid(asking, view.auction);
  }

  /** @param {State} state */
  async #throwUnasked(state) {
    if (!isSwitchedOn("autoThrow") || this.#parts.host.room.lesson || !this.#offered.size) return;
    await pause(BEFORE_AUTO_THROW_MS);
    await noDialog();
    if (this.#state !== state || !isSwitchedOn("autoThrow")) return;
    for (const seat of [...this.#offered.keys()]) this.#throw(seat);
  }

  /** @param {number} seat */
  #throw(seat) {
    const number = this.#offered.get(seat);
    if (number !== undefined) this.#send(seat, number, "throw");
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
    for (const [seat, place] of this.#parts.stage.places.entries()) {
      place.offerThrow(this.#offered.get(seat));
      place.joinButton.hidden = !this.#watching.has(seat);
    }
    this.#onChange();
  }
}

/** Waits until no dialog is open, so that automatic throws do not go on behind one. */
async function noDialog() {
  const dialog = document.querySelector("dialog[open]");
  if (!dialog) return;
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  await noDialog();
}
