/** Draws the pictures that a mission's file names. Those that are not known here are its game's. */

/** @import { Player } from "../core/players.js" */
import { RESCUED_FACES } from "../art/aliens.js";
import { robot } from "../art/icons.js";
import { art, h } from "../core/dom.js";
import { animate } from "../core/motion.js";
import { partsOf } from "../games.js";
import {
  crowd,
  crown,
  inBubble,
  pairedDots,
  pilot,
  SIGNS,
  sign,
  storyRobot,
  tower,
} from "./art.js";
import { prizeStar } from "./stars.js";

/** @typedef {(name: string) => string} Draw Gives SVG markup. */

const MARKED = /^(.*?)(?: (wins|loses|eaten))?$/;
const ENTRY_GAP_MS = 260;

/** @type {(game: string, player: Pick<Player, "face">) => Promise<Draw>} */
export async function loadPictures(game, player) {
  const own = await partsOf(game).missionPictures?.();
  return (name) => {
    const [kind, which] = name.split(" ");
    if (SIGNS.includes(kind)) return sign(kind);
    if (kind === "you") return pilot(player.face);
    if (name === "robot lonely") return storyRobot(false);
    if (kind === "robot") return robot(which);
    if (kind === "bubble") return inBubble(which);
    if (kind === "friends" || kind === "bubbles") return crowd(RESCUED_FACES, kind === "bubbles");
    if (kind === "dots") return pairedDots(Number(which));
    if (kind === "tower") return tower(Number(which));
    return own?.missionPicture(name) ?? prizeStar();
  };
}

/** A row of pictures that come in one by one. Then the winner is crowned, and the others give way. */
export class Scene {
  /** @type {HTMLElement[]} */
  #items;

  /**
   * @param {string[]} names Each may end in " wins", " loses" or " eaten".
   * @param {Draw} draw
   */
  constructor(names, draw) {
    /** @type {number[]} */
    const ratios = [];
    this.#items = names.map((marked) => {
      const [, name, mark] = MARKED.exec(marked) ?? [];
      const picture = art(draw(name));
      const { width, height } = picture.viewBox.baseVal;
      const prize = mark === "wins" && h("span", { class: "scene-crown" }, art(crown()));
      const facts = { "data-name": name, "data-mark": mark };
      const item = h("span", { class: "scene-item", ...facts }, picture, prize);
      item.style.setProperty("--ratio", String(width / height));
      ratios.push(width / height);
      return item;
    });
    const fold = foldOf(names);
    const [before, after] = [this.#items.slice(0, fold), this.#items.slice(fold + 1)];
    const parts = fold < 0 ? this.#items : [h("div", before), this.#items[fold], h("div", after)];
    const widest = Math.max(sum(ratios.slice(0, fold)), sum(ratios.slice(fold + 1)));
    this.element = h("div", { class: "scene", "aria-hidden": true }, parts);
    this.element.classList.toggle("folding", fold >= 0);
    this.element.style.setProperty("--total", String(sum(ratios)));
    this.element.style.setProperty("--widest", String(widest));
  }

  async play() {
    const timing = { duration: 420, easing: "ease-out", fill: /** @type {const} */ ("backwards") };
    const entries = this.#items.map((item, nth) =>
      animate(item, { scale: [0, 1.12, 1] }, { ...timing, delay: nth * ENTRY_GAP_MS }),
    );
    await Promise.all(entries);
    this.element.classList.add("settled");
  }
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * The place of the sign at which a row folds in two on an upright screen, or −1 if it is short.
 * @param {string[]} names
 */
function foldOf(names) {
  const signs = names.length > 3 ? ["→", "vs", "="] : ["→"];
  return names.findIndex((name) => signs.includes(name));
}
