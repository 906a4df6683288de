import { thing, ufo } from "../../art/desert.js";
import { choices } from "../../core/controls.js";
import { art, h } from "../../core/dom.js";
import { say } from "../../core/words.js";

const ZONES = { usual: 42, min: 13, max: 100 };

/** @type {import("../../room/games.js").Setup} */
export const setup = {
  players: [2],
  learns: true,
  start: (last) => ({ zones: last.zones ?? ZONES.usual, first: 0, gold: 0 }),
  unusual: (options) => options.zones !== ZONES.usual,

  main(options, names) {
    if (!names) return null;
    /** @type {[number, string][]} */
    const seats = [...names.entries()];
    return [
      choices(
        "first",
        [art(thing("cactus")), say("app.option.youngest")],
        seats,
        options.first,
        (first) => Object.assign(options, { first }),
      ),
      choices("gold", [art(ufo("gold")), say("app.option.gold")], seats, options.gold, (gold) =>
        Object.assign(options, { gold }),
      ),
    ];
  },

  more(options) {
    const { min, max } = ZONES;
    const shown = h("b", { class: "badge", "aria-hidden": true }, options.zones);
    const slider = h("input", { type: "range", min, max, value: options.zones });
    slider.addEventListener("input", () => {
      options.zones = slider.valueAsNumber;
      shown.textContent = slider.value;
    });
    return [
      h("label", { class: "field" }, h("span", say("app.option.zones"), " ", shown), slider),
      h("p", { class: "muted" }, say("app.option.zones-detail", ZONES)),
    ];
  },

  describe: (options, names) => [
    say("app.option.zones-are", options),
    say("app.option.first-is", { ...options, names }),
    say("app.option.gold-is", { ...options, names }),
  ],
};
