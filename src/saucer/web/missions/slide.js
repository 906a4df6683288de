/** A screen on which the guide says a line beside a picture. It is laid out as a task is. */

/** @import { Child } from "../core/dom.js" */
import { guide, icon } from "../art/icons.js";
import { ask } from "../core/announce.js";
import { button } from "../core/controls.js";
import { art, fill, h } from "../core/dom.js";
import { say } from "../core/i18n.js";

/** Counts the slides, so that the input layer sees new controls on each. */
let slides = 0;

/**
 * @param {HTMLElement} into
 * @param {object} parts
 * @param {string} parts.line
 * @param {Child} parts.stage
 * @param {HTMLElement} parts.action The usual way on, which is focused and pointed at.
 * @param {Element} [parts.point] What to point at instead.
 */
export function showSlide(into, { line, stage, action, point = action }) {
  const words = h("h2", { class: "task-prompt" }, line);
  fill(
    into,
    h(
      "section",
      { class: "task slide", "data-meaning": `slide ${++slides}` },
      h("div", { class: "task-guide" }, art(guide())),
      h("div", { class: "bubble task-bubble", "data-speak": true }, words),
      h("div", { class: "task-stage" }, stage),
      h("div", { class: "task-actions" }, action),
    ),
  );
  if (!document.querySelector("dialog[open]")) action.focus({ preventScroll: true });
  ask(line, { point });
}

/** @type {(work: () => unknown, label?: string) => HTMLElement} */
export const nextButton = (work, label = say("missions.next")) =>
  button([h("span", label), art(icon("next"))], work, { kind: "primary task-next" });
