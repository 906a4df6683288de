/** The part of the default table that offers a turn: a button for each legal action, and a hint. */

/** @import { Host, Turn } from "../types.js" */
import { ask, speak } from "../core/announce.js";
import { button } from "../core/controls.js";
import { h, redraw } from "../core/dom.js";
import { say } from "../core/i18n.js";

export class TurnPanel {
  #heading = h("h2", { id: "turn-title" });
  #actions = h("div", { class: "plain-actions" });
  /**
   * Not announced through the page's log, which would keep a secret for the next player to find.
   */
  #hint = h("p", { class: "plain-hint", role: "status" });
  #hintButton = button(say("app.table.hint"), () => this.#showHint(), {
    icon: "hint",
    kind: "quiet",
  });
  element = h(
    "section",
    { class: "plain-turn panel", "aria-labelledby": "turn-title" },
    h("header", this.#heading, this.#hintButton),
    this.#actions,
    this.#hint,
  );
  /** @type {Turn | null} The turn whose buttons can be pressed. */
  #turn = null;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.showWaiting("");
  }

  /** @param {Turn} turn */
  offer(turn) {
    const { room, names } = this.#host;
    const { game } = room;
    const buttons = turn.legal.map((action) => {
      const label = say(`${game}.action`, { ...factsOf(action), names });
      const attributes = { type: "button", class: "button primary", "data-key": action };
      return h("button", { ...attributes, onclick: () => this.#act(action) }, label);
    });
    this.element.dataset.seat = String(turn.seat);
    this.#show(say("app.table.your-turn", { seat: turn.seat, names }), turn, buttons);
  }

  /** @param {string} text Whom the game is waiting for, or that it is over. */
  showWaiting(text) {
    this.#show(text, null, []);
  }

  /** The buttons stay in place, and keep the focus, but do nothing until the next `offer`. */
  disable() {
    this.#turn = null;
    this.#hint.replaceChildren();
    for (const control of this.element.querySelectorAll("button")) {
      control.setAttribute("aria-disabled", "true");
    }
  }

  /**
   * @param {string} title
   * @param {Turn | null} turn
   * @param {HTMLElement[]} buttons
   */
  #show(title, turn, buttons) {
    const news = title === this.#heading.textContent ? "" : title;
    if (!this.#host.replay) ask(news, { again: title, point: buttons });
    this.#turn = turn;
    this.#heading.textContent = title;
    this.#hint.replaceChildren();
    this.#hintButton.hidden = buttons.length < 2;
    this.#hintButton.removeAttribute("aria-disabled");
    redraw(this.#actions, buttons);
  }

  /** @param {string} action */
  async #act(action) {
    const turn = this.#turn;
    if (!turn) return;
    this.disable();
    const [first] = this.#actions.children;
    const played = await this.#host.act(turn.seat, [action]);
    // If the buttons have been replaced meanwhile, the game has moved on.
    if (!played && this.#actions.contains(first)) this.offer(turn);
  }

  async #showHint() {
    const turn = this.#turn;
    const hint = turn && (await this.#host.hint(turn.seat));
    if (!hint || turn !== this.#turn) return;
    this.#hint.textContent = hint.text;
    if (this.#host.room.yours.length === 1) speak(hint.text);
    for (const control of this.#actions.querySelectorAll("button")) {
      const suggested = control.dataset.key === hint.action;
      control.classList.toggle("suggested", suggested);
      if (suggested) control.focus();
    }
  }
}

/**
 * What the catalog may use in an action's label, exactly as `action_facts` gives it in Python.
 * @param {string} action
 */
function factsOf(action) {
  const [verb, ...rest] = action.split(" ");
  const words = rest.filter(Boolean).map(asFact);
  return { action, verb, argument: asFact(rest.join(" ")), arguments: words };
}

/** @param {string} text */
const asFact = (text) => (/^(0|-?[1-9]\d{0,8})$/.test(text) ? Number(text) : text);
