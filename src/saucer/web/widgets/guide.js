/** The guide of the guided games: a friendly character with a speech bubble. */

/** @import { Targets } from "../core/announce.js" */
import { icon, guide as portrait } from "../art/icons.js";
import { ask } from "../core/announce.js";
import { art, h, loadStylesheet, topDialog } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { isEcho } from "../core/input.js";
import { animate, unskip } from "../core/motion.js";

/** @typedef {Awaited<ReturnType<typeof createGuide>>} Guide */

/** The table gives `element` a place in its layout. It is hidden while the guide is silent. */
export async function createGuide() {
  await loadStylesheet(new URL("./guide.css", import.meta.url));
  const words = h("p", { class: "guide-words", "data-speak": true });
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
  /** @type {Targets} */
  let usualTargets = null;
  let hasExplained = false;

  /** Removes the highlights, and settles a pending `explain`. */
  function finish() {
    release();
    release = () => {};
    button.hidden = true;
    removeEventListener("pointerdown", highlightButton);
    for (const target of pointedAt) target.classList.remove("guide-target");
    pointedAt = [];
  }

  /**
   * Shows a text until the next one, and highlights the elements that it is about.
   * @param {string} text
   * @param {...(Element | null | undefined)} targets
   */
  function tell(text, ...targets) {
    const news = show(text, targets);
    ask(news, { spoken: news, again: text, point: pointedAt.length ? pointedAt : usualTargets });
  }

  /**
   * Returns the text, or "" if it was there already.
   * @type {(text: string, targets: (Element | null | undefined)[]) => string}
   */
  function show(text, targets) {
    finish();
    element.dataset.meaning = text;
    pointedAt = targets.filter((target) => target instanceof Element);
    for (const target of pointedAt) target.classList.add("guide-target");
    const news = element.hidden || words.textContent !== text ? text : "";
    words.textContent = text;
    element.hidden = false;
    return news;
  }

  /**
   * Like `tell`, but waits for "Got it!". That button has the focus until it is pressed.
   * @param {string} text
   * @param {...(Element | null | undefined)} targets
   * @returns {Promise<void>} also settled by the next `tell`, `explain` or `dismiss`
   */
  function explain(text, ...targets) {
    const again = `${text} ${say("voice.go-on")}`;
    ask(show(text, targets), { spoken: hasExplained ? text : again, again, point: button });
    hasExplained = true;
    const previousFocus = document.activeElement;
    button.hidden = false;
    addEventListener("pointerdown", highlightButton);
    if (!topDialog()) button.focus();
    return new Promise((resolve) => {
      release = () => {
        if (document.activeElement === button && previousFocus instanceof HTMLElement)
          previousFocus.focus();
        unskip();
        resolve();
      };
    });
  }

  /**
   * Replaces the words, and goes on pointing at the same elements.
   * @param {string} text
   */
  function remark(text) {
    words.textContent = text;
  }

  /** Draws attention to the button when the player taps elsewhere. */
  function highlightButton(/** @type {PointerEvent} */ press) {
    if (isEcho(press) || (press.target instanceof Node && element.contains(press.target))) return;
    unskip();
    animate(button, { scale: [1, 1.25, 1] }, { duration: 400 });
  }

  function dismiss() {
    finish();
    element.hidden = true;
  }

  /** @param {Targets} targets Where the hand points when `tell` highlights nothing. */
  function pointUsuallyAt(targets) {
    usualTargets = targets;
  }

  button.addEventListener("click", finish);
  return { element, tell, explain, remark, dismiss, pointUsuallyAt };
}
