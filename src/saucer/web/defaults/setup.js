/** The set-up form of a game that has none, made from the options that it declares. */

/** @import { GameInfo, Option, Setup } from "../game-types.js" */
/** @import { Json } from "../types.js" */
import { choices, toggle } from "../core/controls.js";
import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { plainText, spaced } from "./plain-text.js";

/**
 * @param {GameInfo} info
 * @returns {Setup}
 */
export function defaultSetup({ name: game, options: declared }) {
  const offered = declared.filter(({ type }) => type !== "custom");
  /** @param {Option} option */
  const labelOf = ({ name, help }) => say(`${game}.option`, { option: name, help }) || spaced(name);

  return {
    start: (last) =>
      Object.fromEntries(
        offered.map((option) => {
          const value = last[option.name];
          return [option.name, isValid(option, value) ? value : option.default];
        }),
      ),
    main: (options) => offered.map((option) => control(option, labelOf(option), options)),
    describe: (options) =>
      offered.flatMap((option) => {
        const [label, value] = [labelOf(option), options[option.name] ?? null];
        if (value === null || value === false) return [];
        return value === true ? label : say("app.plain.pair", { label, value: plainText(value) });
      }),
  };
}

/**
 * A value from last time may no longer fit, if the game has been updated since.
 * @param {Option} option
 * @param {any} value
 */
function isValid({ type, least, most, choices }, value) {
  if (type === "boolean") return typeof value === "boolean";
  if (type === "choice") return choices?.includes(value);
  return Number.isInteger(value) && value >= (least ?? value) && value <= (most ?? value);
}

/**
 * @param {Option} option
 * @param {string} label
 * @param {Json} options The control writes its value here.
 */
function control(option, label, options) {
  const { name, type } = option;
  /** @param {unknown} value */
  const set = (value) => Object.assign(options, { [name]: value });
  if (type === "boolean") return toggle(`option-${name}`, label, "", options[name], set);
  if (type === "choice") {
    /** @type {[unknown, string][]} */
    const chips = (option.choices ?? []).map((value) => [value, value]);
    if (option.default === null) chips.unshift([null, say("app.plain.none")]);
    return choices(`option-${name}`, label, chips, options[name], set);
  }
  const input = h("input", {
    type: "number",
    min: option.least,
    max: option.most,
    value: options[name],
    required: option.default !== null,
  });
  input.addEventListener("input", () => set(input.value === "" ? null : input.valueAsNumber));
  return h("label", { class: "field" }, label, input);
}
