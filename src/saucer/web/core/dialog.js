import { icon } from "../art/icons.js";
import { ask, placeAnnouncer } from "./announce.js";
import { art, focusHeading, focusHeadingIfLost, h } from "./dom.js";
import { say } from "./i18n.js";

let opened = 0;

/**
 * Opens a modal dialog. Escape, its cross or a tap outside closes it, and then it is removed.
 * @param {string} title
 * @param {...import("./dom.js").Child} children
 */
export function openDialog(title, ...children) {
  const id = `dialog-${++opened}`;
  const cross = h(
    "button",
    { type: "button", class: "button round quiet", "aria-label": say("app.close") },
    art(icon("close")),
  );
  const heading = h("h2", { id }, title);
  const dialog = h("dialog", { "aria-labelledby": id }, h("header", heading, cross), ...children);
  cross.addEventListener("click", () => dialog.close());
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog && isOutside(dialog, event)) dialog.close();
  });
  dialog.addEventListener("close", () => {
    dialog.remove();
    placeAnnouncer();
    focusHeadingIfLost(document.body);
  });
  document.body.append(dialog);
  dialog.showModal();
  placeAnnouncer();
  focusHeading(dialog);
  return dialog;
}

/**
 * @param {Element} element
 * @param {MouseEvent} event
 */
function isOutside(element, { clientX: x, clientY: y }) {
  const box = element.getBoundingClientRect();
  return x < box.left || x > box.right || y < box.top || y > box.bottom;
}

/**
 * @param {string} question
 * @param {string} yesLabel
 * @returns {Promise<boolean>}
 */
export async function confirmDialog(question, yesLabel) {
  /** @type {(label: string, kind: string, glyph: string, answer: string) => HTMLElement} */
  const button = (label, kind, glyph, answer) =>
    h(
      "button",
      { class: `button ${kind}`, onclick: () => dialog.close(answer) },
      art(icon(glyph)),
      label,
    );
  const answers = [
    button(say("app.cancel"), "quiet", "close", "no"),
    button(yesLabel, "primary", "check", "yes"),
  ];
  const dialog = openDialog(question, h("div", { class: "row answers" }, answers));
  ask("", { spoken: say("voice.confirm", { question }), point: answers });
  return (await whenClosed(dialog)) === "yes";
}

/** @type {(dialog: HTMLDialogElement) => Promise<string>} Resolves with what `close` was given. */
export const whenClosed = (dialog) =>
  new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue)));

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
