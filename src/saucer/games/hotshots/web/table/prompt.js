/** The panel that puts one question at a time to the people at this device. */

/** @import { Child } from "../../../../web/core/dom.js" */
/** @import { Hint, Host } from "../../../../web/types.js" */
import { announce, ask } from "../../../../web/core/announce.js";
import { iconButton } from "../../../../web/core/controls.js";
import { fill, h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";

export class Prompt {
  // The panel takes the focus, not a button in it: a child who keeps pressing Enter to throw must
  // not answer by accident.
  element = h("section", {
    class: "hs-prompt",
    tabindex: -1,
    "aria-labelledby": "hs-question",
    hidden: true,
  });
  #asked = 0;
  /** @type {Set<string>} The voice explains each set of buttons once. */
  #explained = new Set();
  #host;
  #centre;
  #onChange;

  /**
   * @param {Host} host
   * @param {HTMLElement} centre Its cards can be tapped to answer.
   * @param {() => void} onChange
   */
  constructor(host, centre, onChange) {
    this.#host = host;
    this.#centre = centre;
    this.#onChange = onChange;
  }

  get isOpen() {
    return !this.element.hidden;
  }

  /**
   * @param {object} about
   * @param {string} about.kind
   * @param {string} about.question
   * @param {number} [about.seat]
   * @param {string} [about.more] What else the voice says.
   * @param {string} [about.how] What the buttons do, for a child who cannot read them.
   * @param {Child} details They scroll if there is no room for them all.
   * @param {Child} [answers] Buttons that always show.
   */
  open({ kind, question, seat, more = "", how = "" }, details, answers) {
    fill(
      this.element,
      h("h2", { id: "hs-question" }, question),
      h("div", { class: "hs-details" }, details),
      answers && h("div", { class: "hs-answers" }, answers),
    );
    Object.assign(this.element.dataset, { kind, seat: seat ?? "" });
    this.#setShown(true);
    // A tap that was meant for the last question must not answer this one.
    this.#asked += 1;
    for (const { dataset } of [this.element, this.#centre]) dataset.meaning = String(this.#asked);
    this.#onChange();
    const text = document.activeElement === this.element ? "" : question;
    const again = `${question} ${more} ${how}`;
    if (seat !== undefined && !this.#host.wants(seat, "readToMe")) {
      return ask(text, { spoken: "", again });
    }
    const spoken = this.#explained.has(how) ? `${question} ${more}` : again;
    this.#explained.add(how);
    ask(text, { spoken, again, point: () => this.#targets() });
  }

  /** All the answers, unless a hint or help marks one. */
  #targets() {
    const all = ".hs-answers > :not(.round)";
    for (const kind of [".hs-call", ".hs-suggested", "[data-kind=orbit] .primary", all]) {
      const found = this.element.querySelectorAll(kind);
      if (found.length > 0) return [...found];
    }
    return [];
  }

  /** Chooses the answer for a seat, when its card in the centre is tapped. @param {number} seat */
  pointAt(seat) {
    const answer = this.element.querySelector(`[data-seat="${seat}"]`);
    if (answer instanceof HTMLElement) answer.click();
  }

  close() {
    if (!this.isOpen) return;
    this.#setShown(false);
    this.element.replaceChildren();
    this.#onChange();
  }

  /**
   * The table makes room by a class, since a `:has` there would slow every move of a card.
   * @param {boolean} shown
   */
  #setShown(shown) {
    this.element.hidden = !shown;
    this.element.closest(".hs")?.classList.toggle("asking", shown);
  }
}

/**
 * A button that asks what the hard bot would do, and the line in which it gives its reason.
 * @param {Host} host
 * @param {number} seat
 * @param {(hint: Hint) => Element | null} follow Selects the hinted move, and returns its button.
 */
export function createHint(host, seat, follow) {
  const line = h("p", { class: "hs-hint", hidden: true });
  /** @type {Element | null} */
  let suggested = null;
  const forget = () => {
    line.hidden = true;
    suggested?.classList.remove("hs-suggested");
  };
  const advise = async () => {
    const hint = await host.hint(seat);
    if (!hint || !line.isConnected) return;
    forget();
    suggested = follow(hint);
    suggested?.classList.add("hs-suggested");
    line.textContent = hint.text;
    line.hidden = false;
    line.scrollIntoView({ block: "nearest" });
    announce(hint.text);
  };
  return { line, forget, button: iconButton("hint", say("hotshots.ask.hint"), advise) };
}
