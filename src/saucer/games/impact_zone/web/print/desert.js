/** Impact Zone on paper: a side for each player, and one page to cut up. */

import { art, h, loadStylesheet } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
/** @import { CreatePrintKit, PrintedPage } from "../../../../web/game-types.js" */
import { desertScene, thing, ufo, ufoJigsaw, ufoPiece } from "../art/desert.js";

const ZONES = 42;
const METALS = ["gold", "silver"];
const HAZARDS = ["coyote", "coyote", "mine", "mine", "rattlesnake", "rattlesnake"];

/** @type {(count: number, make: (number: number) => HTMLElement) => HTMLElement[]} */
const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

/** @type {CreatePrintKit} */
export async function createPrintKit() {
  await loadStylesheet(new URL("desert.css", import.meta.url));
  return { pages: desertPages, cuttingTip: () => say("impact-zone.print.cutting") };
}

/** @returns {PrintedPage[]} */
const desertPages = () => [
  ...METALS.map((metal) => ({
    kind: "side",
    caption: say("impact-zone.print.side", { metal }),
    content: side(metal),
  })),
  { kind: "cut-outs", caption: say("impact-zone.print.cut-outs"), content: cutOuts() },
];

/** @param {string} metal */
const side = (metal) => [
  h(
    "div",
    { class: "side-top" },
    art(desertScene()),
    h("b", say("impact-zone.name"), h("small", say("impact-zone.print.side", { metal }))),
    art(ufo(metal)),
  ),
  h(
    "div",
    { class: "paper-zones" },
    numbered(ZONES, (zone) => h("b", zone)),
  ),
  h(
    "div",
    { class: "paper-recovery" },
    h("p", h("b", say("impact-zone.recovery.name")), say("impact-zone.print.recovery", { metal })),
    jigsaw(metal),
    h("div", { class: "token round" }, art(ufoPiece("module", metal))),
  ),
];

/** @param {string} metal */
const jigsaw = (metal) =>
  h(
    "div",
    { class: "jigsaw" },
    art(ufoJigsaw(metal)),
    numbered(6, (piece) =>
      h("span", { class: "token" }, say("impact-zone.print.piece", { piece, metal })),
    ),
  );

/** @param {string} name */
const token = (name) => h("div", { class: "token", "data-thing": name }, art(thing(name)));

/** What one player hides: the other's UFO, and six hazards. @param {string} metal */
const toHide = (metal) => [
  h("b", say("impact-zone.print.to-hide", { metal })),
  h(
    "div",
    { class: "to-hide" },
    jigsaw(metal),
    h("div", { class: "token round", "data-thing": "module" }, art(ufoPiece("module", metal))),
    h("div", { class: "hazards" }, HAZARDS.map(token)),
  ),
];

const cutOuts = () => [
  ...METALS.flatMap(toHide),
  h("b", say("impact-zone.print.markers", { count: 2 * ZONES })),
  h(
    "div",
    { class: "markers" },
    numbered(2 * ZONES, () => token("cactus")),
  ),
];
