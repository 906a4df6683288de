/** Data as text, for a game that gives no words for it. */

/** @import { Json } from "../types.js" */
import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";

/** @param {string} key */
export const spaced = (key) => key.replaceAll("_", " ");

/**
 * @param {unknown} value
 * @returns {string}
 */
export function plainText(value) {
  if (typeof value === "boolean") return value ? say("app.plain.yes") : say("app.plain.no");
  if (typeof value !== "object") return String(value);
  const items = Array.isArray(value)
    ? value.map(nested)
    : Object.entries(value ?? {}).map(([key, item]) =>
        say("app.plain.pair", { label: spaced(key), value: nested(item) }),
      );
  return items.join(", ") || "–";
}

/** @param {unknown} value */
const nested = (value) =>
  value !== null && typeof value === "object" ? `(${plainText(value)})` : plainText(value);

/** @param {Json} facts */
export function factList(facts) {
  const rows = Object.entries(facts).map(([key, value]) =>
    h("div", h("dt", spaced(key)), h("dd", plainText(value))),
  );
  return rows.length > 0 && h("dl", { class: "plain-facts" }, rows);
}
