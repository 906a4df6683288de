/** Impact Zone on paper: a side for each player, and one page to cut up. */

/** @import { Leaf } from "./print.js" */
import { desertScene, thing, ufo, ufoJigsaw, ufoPiece } from "../art/desert.js";
import { art, h } from "../core/dom.js";
import { say } from "../core/words.js";

const ZONES = 42;
const METALS = ["gold", "silver"];
const HAZARDS = ["coyote", "coyote", "mine", "mine", "rattlesnake", "rattlesnake"];

/** @type {(count: number, make: (number: number) => HTMLElement) => HTMLElement[]} */
const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

/** @returns {Leaf[]} */
export const desertLeaves = () => [
  ...METALS.map((metal) => ({
    kind: "side",
    caption: say("print.side", { metal }),
    content: side(metal),
  })),
  { kind: "cut-outs", caption: say("print.cut-outs"), content: cutOuts() },
];

/** @param {string} metal */
const side = (metal) => [
  h(
    "div",
    { class: "side-top" },
    art(desertScene()),
    h("b", say("impact-zone.name"), h("small", say("print.side", { metal }))),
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
    h("p", h("b", say("impact-zone.recovery.name")), say("print.recovery", { metal })),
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
    numbered(6, (piece) => h("span", { class: "token" }, say("print.piece", { piece, metal }))),
  );

/** @param {string} name */
const token = (name) => h("div", { class: "token", "data-thing": name }, art(thing(name)));

/** What one player hides: the other's UFO, and six hazards. @param {string} metal */
const toHide = (metal) => [
  h("b", say("print.to-hide", { metal })),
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
  h("b", say("print.markers", { count: 2 * ZONES })),
  h(
    "div",
    { class: "markers" },
    numbered(2 * ZONES, () => token("cactus")),
  ),
];
