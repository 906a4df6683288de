/** The guide of the guided games: a friendly alien with a speech bubble. */

import { icon, guide as portrait } from "../art/icons.js";
import { announce } from "../core/announce.js";
import { art, h, sheet } from "../core/dom.js";
import { animate, unskip } from "../core/motion.js";
import { say } from "../core/words.js";

/** @typedef {Awaited<ReturnType<typeof createGuide>>} Guide */

/** The table gives `element` a place in its layout. It is hidden while the guide is silent. */
export async function createGuide() {
  await sheet(new URL("./guide.css", import.meta.url));
  const words = h("p", { class: "guide-words" });
  const button = h(
    "button",
    { class: "button primary guide-button", type: "button" },
    art(icon("check")),
    h("span", say("guide.got-it")),
  );
  const element = h(
    "aside",
    { class: "guide", "aria-label": say("guide.name"), hidden: true },
    h("div", { class: "guide-portrait", "aria-hidden": "true" }, art(portrait())),
    h("div", { class: "bubble guide-bubble" }, words, button),
  );
  /** @type {Element[]} */
  let pointedAt = [];
  let release = () => {};

  /** Stops pointing, and lets go of whoever waits for "Got it!". */
  function finish() {
    release();
    release = () => {};
    button.hidden = true;
    removeEventListener("pointerdown", beckon);
    for (const target of pointedAt) target.classList.remove("guide-target");
    pointedAt = [];
  }

  /**
   * Says something until the next thing is said, and rings the elements that it is about.
   * @param {string} text
   * @param {...(Element | null | undefined)} targets
   */
  function tell(text, ...targets) {
    finish();
    pointedAt = targets.filter((target) => target instanceof Element);
    for (const target of pointedAt) target.classList.add("guide-target");
    if (element.hidden || words.textContent !== text) announce(text);
    words.textContent = text;
    element.hidden = false;
  }

  /**
   * The same, but waits for "Got it!". The button borrows the focus, and gives it back.
   * @param {string} text
   * @param {...(Element | null | undefined)} targets
   * @returns {Promise<void>} also settled by the next `tell`, `explain` or `hush`
   */
  function explain(text, ...targets) {
    tell(text, ...targets);
    const lender = document.activeElement;
    button.hidden = false;
    addEventListener("pointerdown", beckon);
    if (!document.querySelector("dialog[open]")) button.focus();
    return new Promise((resolve) => {
      release = () => {
        if (document.activeElement === button && lender instanceof HTMLElement) lender.focus();
        unskip();
        resolve();
      };
    });
  }

  /** A child who taps the game while it waits is shown what it waits for. */
  function beckon(/** @type {PointerEvent} */ { target }) {
    if (target instanceof Node && element.contains(target)) return;
    unskip();
    animate(button, { scale: [1, 1.25, 1] }, { duration: 400 });
  }

  function hush() {
    finish();
    element.hidden = true;
  }

  button.addEventListener("click", finish);
  return { element, tell, explain, hush };
}
