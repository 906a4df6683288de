/** A screen on which the guide says a line beside a picture. It is laid out as a task is. */

/** @import { Child } from "../core/dom.js" */
/** @import { Draw } from "./pictures.js" */
import { guide, icon } from "../art/icons.js";
import { ask } from "../core/announce.js";
import { button } from "../core/controls.js";
import { art, fill, h, topDialog } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { Scene } from "./pictures.js";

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
  if (!topDialog()) action.focus({ preventScroll: true });
  ask(line, { point });
}

/**
 * A slide whose picture is a row of those that a mission's file names.
 * @param {HTMLElement} into
 * @param {{line: string, pictures: string[], draw: Draw, action: HTMLElement, other?: HTMLElement}} parts
 */
export function showScene(into, { line, pictures, draw, action, other }) {
  const scene = new Scene(pictures, draw);
  showSlide(into, {
    line,
    stage: h("div", { class: "slide-stage" }, scene.element, other),
    action,
  });
  scene.play();
}

/** @type {(work: () => unknown, label?: string, glyph?: string) => HTMLElement} */
export const playButton = (work, label = say("missions.game.play"), glyph = "play") =>
  button(label, work, { icon: glyph, kind: "primary mission-play" });

/** @param {() => unknown} work */
export const nextButton = (work) =>
  button([h("span", say("missions.next")), art(icon("next"))], work, { kind: "primary task-next" });
