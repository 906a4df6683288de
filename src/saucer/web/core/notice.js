import { guide, icon } from "../art/icons.js";
import { ask } from "./announce.js";
import { art, fill, focusHeading, h } from "./dom.js";
import { say } from "./i18n.js";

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
  if (document.activeElement === document.body) focusHeading(main);
}

/** @param {import("./dom.js").Child} text */
export function guideSays(text) {
  return h("div", { class: "guide-says" }, art(guide()), h("p", { class: "bubble" }, text));
}
