/** Decides whether a press of a finger, a mouse or a key was meant for the control that it hit. */

import { changedAt, controlsOnOffer, identityOf, stateOf } from "./control-identity.js";

/** A press this soon after the last one ended, in the same place, continues a double tap. */
const DOUBLE_TAP_MS = 500;
/** Nobody sees a new control, decides and presses it in less time than this. */
const REACTION_MS = 350;
/** Passing a turn to the next child takes longer, and the last one may still be tapping. */
const PASSING_MS = 1000;
/** For this long, a player whose press seemed to do nothing may press again without looking. */
const RETRY_MS = 3000;
/** In pixels: how far the taps of a double tap may stray, and how close they usually stay. */
const SAME_AREA = 64;
const SAME_SPOT = 16;

/** @type {Press[]} */
let recent = [];

/** After a key that moves the focus, the next Enter is a new decision. */
export function forgetKeyPresses() {
  recent = recent.filter(({ kind }) => kind !== "key");
}

export class Press {
  /** Whether it must do nothing. */
  ignored = false;
  /** @type {Press} The first press of its double or triple tap. */
  first = this;
  /** How many presses came just before it, on the same control that takes every press. */
  #repeats = 0;
  /** @type {{state: string, box: DOMRect}[]} Where every control was when it began. */
  #layout;

  /**
   * @param {"touch" | "mouse" | "key"} kind
   * @param {HTMLElement | null} control
   * @param {number} at The event's time stamp.
   * @param {{clientX: number, clientY: number}} [point] Keys have none.
   */
  constructor(kind, control, at, { clientX, clientY } = { clientX: 0, clientY: 0 }) {
    this.kind = kind;
    this.control = control;
    this.at = at;
    this.endedAt = at;
    this.x = clientX;
    this.y = clientY;
    this.identity = control && identityOf(control);
    this.state = control && stateOf(control);
    this.owner = control?.closest("[data-seat]")?.getAttribute("data-seat") ?? null;
    this.repeatable = Boolean(control?.closest("[data-repeat]"));
    this.#layout = (kind === "key" ? [] : controlsOnOffer()).map((each) => ({
      state: stateOf(each),
      box: each.getBoundingClientRect(),
    }));

    recent = recent.filter(({ endedAt }) => at - endedAt < RETRY_MS);
    const nearby = recent.filter(
      (other) => other.kind === kind && this.#distanceTo(other) <= SAME_AREA,
    );
    const last = nearby.at(-1);
    if (last && this.#continues(last)) this.first = last.first;
    const isRepeat = last?.repeatable && last.identity === this.identity;
    if (isRepeat && at - last.endedAt < DOUBLE_TAP_MS) this.#repeats = last.#repeats + 1;
    this.ignored = this.first !== this || this.#isTooSoon(nearby);
    recent.push(this);
  }

  /**
   * Whether it is the rest of a double tap that began on a control. On one that takes every press,
   * only the second is: a player who goes on tapping means it.
   */
  get isEcho() {
    if (this.#repeats === 1) return true;
    return this.first !== this && this.first.control !== null && !this.first.repeatable;
  }

  /** For a press that turned out to be a scroll or a drag. A tap may follow it at once. */
  cancel() {
    this.ignored = true;
    recent = recent.filter((other) => other !== this);
  }

  /**
   * Whether the press may activate this control, which must be as it was when the press began.
   * @param {HTMLElement} control
   */
  activates(control) {
    return !this.ignored && stateOf(control) === this.state;
  }

  /** @param {Press} last */
  #continues(last) {
    const { first } = last;
    if (this.at - last.endedAt >= DOUBLE_TAP_MS) return false;
    if (this.repeatable) {
      const isOwn = first.identity === this.identity || this.#wasInSightAt(first);
      return !isOwn && this.at - first.endedAt < DOUBLE_TAP_MS;
    }
    const slipped = this.identity === first.identity || this.#distanceTo(last) <= SAME_SPOT;
    return (first.control !== null && slipped) || !this.#wasInSightAt(first);
  }

  /**
   * A finger may have been on its way to whatever was there before. A mouse or the focus that the
   * player has moved here shows that they have seen the control.
   * @param {Press[]} nearby The recent presses in this place.
   */
  #isTooSoon(nearby) {
    if (!this.control || this.repeatable) return false;
    if (this.kind !== "touch" && nearby.length === 0) return false;
    const changedHands =
      this.owner !== null && nearby.some(({ owner }) => owner !== null && owner !== this.owner);
    return this.at - changedAt(this.control) < (changedHands ? PASSING_MS : REACTION_MS);
  }

  /**
   * Whether this control was already here, as it is now, when an earlier press began.
   * @param {Press} earlier
   */
  #wasInSightAt(earlier) {
    const here = this.control?.getBoundingClientRect();
    return earlier.#layout.some(
      ({ state, box }) =>
        here && state === this.state && Math.hypot(box.x - here.x, box.y - here.y) <= SAME_SPOT,
    );
  }

  /** @param {Press} other */
  #distanceTo(other) {
    return Math.hypot(this.x - other.x, this.y - other.y);
  }
}
