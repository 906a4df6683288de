/** @typedef {Node | string | number | false | null | undefined} Content */
/** @typedef {Content | Content[] | (Content | Content[])[]} Child */
/** @typedef {{[K in keyof HTMLElementEventMap as `on${K}`]?: (event: HTMLElementEventMap[K]) => unknown}} Listeners */
/** @typedef {Listeners & Record<string, unknown>} Attributes */

/**
 * Makes an element. Strings become text nodes, so nothing given here is ever read as markup.
 * `true` sets a bare attribute and `false` none, except that `aria-*` spells both out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | Child} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  if (isAttributes(attributes)) {
    for (const [name, value] of Object.entries(attributes)) set(element, name, value);
  } else {
    children.unshift(attributes);
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Attributes | Child} value
 * @returns {value is Attributes}
 */
function isAttributes(value) {
  return value?.constructor === Object;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 */
function set(element, name, value) {
  if (value === null || value === undefined) return;
  if (typeof value === "function") element.addEventListener(name.slice(2), (event) => value(event));
  else if (typeof value !== "boolean" || name.startsWith("aria-")) {
    element.setAttribute(name, String(value));
  } else if (value) element.setAttribute(name, "");
}

/**
 * Replaces an element's children, which are given as to `h`.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const contents = children.flat(2).filter((content) => content || content === 0);
  element.replaceChildren(
    ...contents.map((content) => (content instanceof Node ? content : String(content))),
  );
}

/**
 * Like `fill`, but focus that was inside goes to the new control with the same `data-key`,
 * or else to the nearest heading.
 * @param {HTMLElement} element
 * @param {...Child} children
 */
export function redraw(element, ...children) {
  const focused = document.activeElement;
  const inside = focused !== element && element.contains(focused);
  fill(element, ...children);
  if (!inside || !(focused instanceof HTMLElement)) return;
  const replacement = element.contains(focused)
    ? focused
    : element.querySelector(`[data-key="${CSS.escape(focused.dataset.key ?? "")}"]:enabled`);
  if (replacement instanceof HTMLElement) replacement.focus({ preventScroll: true });
  else focusHeading(element.closest("dialog, section, main") ?? element);
}

/**
 * Leaves the same text alone, since setting it would have the page laid out again.
 * @type {(element: Element, text: string) => void}
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Element} within */
export function focusHeading(within) {
  const heading = within.querySelector("h1, h2") ?? document.querySelector("h1");
  if (!(heading instanceof HTMLElement)) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/** @param {Element} within */
export function focusHeadingIfLost(within) {
  if (document.activeElement === document.body) focusHeading(within);
}

export const topDialog = () =>
  [...document.querySelectorAll("dialog")].findLast(({ open }) => open);

/**
 * Turns our own SVG markup into an element. Never give it a player's text.
 * @param {string} markup
 * @returns {SVGSVGElement}
 */
export function art(markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  const picture = template.content.firstElementChild;
  if (!(picture instanceof SVGSVGElement)) throw new TypeError("Art must be one <svg> element.");
  return document.adoptNode(picture);
}

/** @type {Map<string, Promise<void>>} */
const stylesheets = new Map();

/**
 * Loads a style sheet, once.
 * @param {URL} url
 */
export function loadStylesheet(url) {
  const loading =
    stylesheets.get(url.href) ??
    new Promise((resolve, reject) => {
      const onerror = () => reject(new Error(`Could not load ${url}`));
      document.head.append(h("link", { rel: "stylesheet", href: url, onload: resolve, onerror }));
    }).then(() => {});
  stylesheets.set(url.href, loading);
  return loading;
}

/**
 * @param {string} name
 * @param {Blob} blob
 */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  // Safari reads the blob only after it has asked where to put the file.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
