/** Buttons, forms and choices that all pages share. */

import { icon } from "../art/icons.js";
import { toast } from "./announce.js";
import { art, h } from "./dom.js";
/** @import { Icon } from "../art/icons.js" */
/** @import { Attributes, Child } from "./dom.js" */
import { Refused } from "./refused.js";

/**
 * A button that ignores taps until its work is done, and shows a refusal.
 * @param {Child} label
 * @param {() => unknown} work
 * @param {Attributes & {icon?: Icon, kind?: string}} [attributes]
 */
export function button(label, work, { icon: name, kind = "", ...attributes } = {}) {
  const element = h(
    "button",
    { type: "button", class: `button ${kind}`, ...attributes },
    name && art(icon(name)),
    label,
  );
  element.addEventListener("click", () => whileBusy(element, work));
  return element;
}

/**
 * @param {string} name The icon's name.
 * @param {string} label
 * @param {() => unknown} work
 * @param {Attributes} [attributes]
 */
export function iconButton(name, label, work, attributes) {
  const named = { "aria-label": label, title: label, "data-key": name };
  return button(null, work, { icon: name, kind: "round quiet", ...named, ...attributes });
}

/**
 * @param {Child} label
 * @param {string} href
 * @param {Attributes & {icon?: Icon, kind?: string}} [attributes]
 */
export function linkButton(label, href, { icon: name, kind = "", ...attributes } = {}) {
  return h("a", { class: `button ${kind}`, href, ...attributes }, name && art(icon(name)), label);
}

/** @type {(label: Child, looks?: {icon?: Icon, kind?: string}) => HTMLButtonElement} */
export const submitButton = (label, { icon: name, kind = "" } = {}) =>
  h("button", { class: `button ${kind}` }, name && art(icon(name)), label);

/**
 * @param {() => unknown} work
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function form(work, attributes, ...children) {
  const element = h("form", attributes, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(element, work);
  });
  return element;
}

/**
 * A busy control is not disabled, since that would drop the focus.
 * @param {HTMLElement} control
 * @param {() => unknown} work
 */
async function whileBusy(control, work) {
  if (control.classList.contains("busy")) return;
  control.classList.add("busy");
  await orShowRefusal(work).finally(() => control.classList.remove("busy"));
}

/**
 * Does the work; if it is refused, tells the player why.
 * @template T
 * @param {() => T} work
 * @returns {Promise<Awaited<T> | null>}
 */
export async function orShowRefusal(work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    // A stale move needs no message: the table is about to show the move that got there first.
    if (error.code !== "stale-move") toast(error.message, { error: true });
    return null;
  }
}

/**
 * A row of chips, of which one is chosen.
 * @template Value
 * @param {string} name Unique on the page.
 * @param {Child} legend
 * @param {[Value, Child][]} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} choose
 */
export function choices(name, legend, options, chosen, choose) {
  const chips = options.map(([value, label]) => {
    const input = h("input", {
      type: "radio",
      name,
      checked: value === chosen,
      "data-key": `${name}-${value}`,
      onchange: () => choose(value),
    });
    return h("label", { class: "choice" }, input, label);
  });
  return h("fieldset", h("legend", legend), h("div", { class: "choices" }, chips));
}

/**
 * A chip that is on or off.
 * @param {string} name
 * @param {string} label
 * @param {string} detail
 * @param {boolean} on
 * @param {(on: boolean) => unknown} flip
 * @param {Child} [picture]
 */
export function toggle(name, label, detail, on, flip, picture) {
  const input = h("input", { type: "checkbox", checked: on, "data-key": name });
  input.addEventListener("change", () => flip(input.checked));
  return h(
    "label",
    { class: "choice toggle" },
    input,
    h("span", label, " ", h("small", detail)),
    picture,
  );
}

/**
 * A hidden input for a JSON file. Add it to the page, and `click` it to ask for one.
 * @param {(file: File) => Promise<unknown>} use
 */
export function filePicker(use) {
  const input = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    // Emptied afterwards, so that choosing the same file again counts as a change.
    await orShowRefusal(() => use(file)).finally(() => Object.assign(input, { value: "" }));
  });
  return input;
}
