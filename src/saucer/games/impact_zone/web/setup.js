import { choices } from "../../../web/core/controls.js";
import { art, h } from "../../../web/core/dom.js";
import { say } from "../../../web/core/i18n.js";
import { thing } from "./art/desert.js";

const ZONES = { usual: 42, min: 13, max: 100 };

/** @type {(names: string[], faces: Element[]) => [number, (Element | string)[]][]} */
const seats = (names, faces) => names.map((name, seat) => [seat, [faces[seat], name]]);

/** @type {import("../../../web/game-types.js").Setup} */
export const setup = {
  start: (last) => ({
    zones: last.zones ?? ZONES.usual,
    first: 0,
    gold: 0,
    ...(last.scanner === true && { scanner: true }),
  }),
  unusual: (options) => options.zones !== ZONES.usual,

  main: (options, names, faces) =>
    names &&
    choices(
      "first",
      [art(thing("cactus")), say("impact-zone.setup.youngest")],
      seats(names, faces),
      options.first,
      (first) => Object.assign(options, { first }),
    ),

  more(options, names, faces) {
    const { min, max } = ZONES;
    const shown = h("b", { class: "badge", "aria-hidden": true }, options.zones);
    const slider = h("input", { type: "range", min, max, value: options.zones });
    slider.addEventListener("input", () => {
      options.zones = slider.valueAsNumber;
      shown.textContent = slider.value;
    });
    return [
      h("label", { class: "field" }, h("span", say("impact-zone.setup.zones"), " ", shown), slider),
      h("p", { class: "muted" }, say("impact-zone.setup.zones-detail", ZONES)),
      names &&
        choices("gold", say("impact-zone.setup.gold"), seats(names, faces), options.gold, (gold) =>
          Object.assign(options, { gold }),
        ),
    ];
  },

  describe: (options, names) => [
    say("impact-zone.setup.zones-are", options),
    say("impact-zone.setup.first-is", { ...options, names }),
    say("impact-zone.setup.gold-is", { ...options, names }),
  ],
};
