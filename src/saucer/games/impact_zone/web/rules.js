/** The rules in chapters, for the rules page and the printed sheet. */

/** @import { Chapter } from "../../../web/game-types.js" */
import { avatar, trophy } from "../../../web/art/icons.js";
import { thing, ufo, ufoPiece } from "./art/desert.js";
import { scanExample, scanner } from "./art/scanner.js";

/** @type {Chapter[]} */
export const chapters = [
  { name: "crash", pictures: () => [ufo("gold"), ufo("silver")], book: ["crash-goal", "metals"] },
  {
    name: "hide",
    pictures: () => [ufoPiece("piece-4", "silver"), ufoPiece("module", "silver"), thing("coyote")],
    book: ["hide-ufo", "hide-hazards"],
    assumption: ["zones"],
    ruling: ["one-a-zone"],
  },
  {
    name: "call",
    pictures: () => [avatar(0), thing("cactus")],
    book: ["youngest", "cactus", "sand"],
    ruling: ["no-repeats"],
  },
  {
    name: "find",
    pictures: () => ["piece-2", "piece-6", "module"].map((piece) => ufoPiece(piece, "gold")),
    book: ["found", "recover"],
    ruling: ["spare-kept"],
  },
  {
    name: "hazards",
    pictures: () => ["coyote", "mine", "rattlesnake"].map(thing),
    book: ["hazard", "two-guesses"],
    ruling: ["spare-lost"],
  },
  {
    name: "launch",
    pictures: () => [ufo("gold"), trophy()],
    book: ["launch"],
    ruling: ["no-last-call"],
  },
  {
    name: "scanner",
    pictures: () => [scanner(), scanExample()],
    variant: ["scan", "touch", "scan-hazards", "scan-live", "scan-zero", "scan-rest"],
  },
];
