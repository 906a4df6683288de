import { guide, icon } from "../art/icons.js";
import { ask } from "./announce.js";
import { art, fill, focusHeadingIfLost, h } from "./dom.js";
import { say } from "./i18n.js";
import { Refused } from "./refused.js";

/**
 * Replaces the page with an error message and a link to the home page.
 * @param {HTMLElement} main
 * @param {string} title
 * @param {string} text
 * @param {{retry?: boolean}} [options]
 */
export function showNotice(main, title, text, { retry = false } = {}) {
  const again = { class: "button", onclick: () => location.reload() };
  main.dataset.page = "notice";
  fill(
    main,
    h("h1", title),
    guideSays(text),
    h(
      "div",
      { class: "row" },
      retry && h("button", again, art(icon("again")), say("app.retry")),
      h("a", { class: "button primary", href: "#/" }, art(icon("home")), say("app.to-games")),
    ),
  );
  ask("", { spoken: `${title}. ${text}`, point: [...main.querySelectorAll(".button")] });
  focusHeadingIfLost(main);
}

/**
 * Shows why a refusal was made. Any other error is our own fault, and is logged.
 * @type {(main: HTMLElement, error: unknown, options?: {retry?: boolean}) => void}
 */
export function showFailure(main, error, { retry = true } = {}) {
  if (!(error instanceof Refused)) console.error(error);
  const text = error instanceof Refused ? error.message : say("app.broken");
  if (main.isConnected) showNotice(main, say("app.sorry"), text, { retry });
}

/** @param {import("./dom.js").Child} text */
export function guideSays(text) {
  return h("div", { class: "guide-says" }, art(guide()), h("p", { class: "bubble" }, text));
}
