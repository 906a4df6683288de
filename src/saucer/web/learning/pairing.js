/** Scattered dots, which hop into a row of pairs. */

import { at, part, picture, times } from "../art/pen.js";
import { art } from "../core/dom.js";
import { animate } from "../core/motion.js";
import { dot, gap, PITCH, pod } from "./art.js";
import { hop, partsIn } from "./parts.js";
import { playCount } from "./sounds.js";

const FEWEST_COLUMNS = 4;
/** How far a scattered dot may lie from the middle of its cell. */
const STRAY = 4;
const ROW_HEIGHT = 96;

/** @typedef {[x: number, y: number]} Point */

export class Pairing {
  /** @type {Map<SVGElement, Point>} Where each dot is that has no partner yet. */
  #loose = new Map();
  #pairs = 0;
  #count;
  #rowMiddle;

  /** @param {number} count */
  constructor(count) {
    const columns = Math.max(FEWEST_COLUMNS, Math.ceil(count / 2));
    const rows = count > 6 ? 3 : 2;
    const [width, height] = [columns * PITCH, rows * PITCH + ROW_HEIGHT];
    this.#count = count;
    this.#rowMiddle = height - ROW_HEIGHT / 2;
    this.picture = art(
      picture(
        "pairing-art",
        `${-width / 2 - 6} -6 ${width + 12} ${height + 6}`,
        part(
          "row",
          times(Math.floor(count / 2), (nth) => at(this.#placeOf(nth, 0), part("pod", pod()))),
          count % 2 ? at(this.#placeOf((count - 1) / 2, -1), part("gap", gap())) : "",
          times(count, () => part("dot", dot())),
        ),
      ),
    );
    partsIn(this.picture, ".pod")[0]?.classList.add("awaited");
    const cells = shuffled(Array.from({ length: columns * rows }, (_, cell) => cell));
    const stray = () => (2 * Math.random() - 1) * STRAY;
    for (const [nth, one] of partsIn(this.picture, ".dot").entries()) {
      const x = ((cells[nth] % columns) + 0.5) * PITCH - width / 2 + stray();
      const y = (Math.floor(cells[nth] / columns) + 0.5) * PITCH + stray();
      this.#loose.set(one, [x, y]);
      one.style.transform = `translate(${x}px, ${y}px)`;
    }
  }

  /** How many dots have no partner. */
  get left() {
    return this.#count - 2 * this.#pairs;
  }

  get isDone() {
    return this.#loose.size === 0;
  }

  /**
   * Pairs two dots. After the last pair, a dot that is left over joins the row alone.
   * @param {{clientX: number, clientY: number}} [tap] The two nearest to this go.
   */
  async pairTwo(tap) {
    if (this.isDone) return;
    playCount(this.#pairs);
    const moves = [];
    if (this.left >= 2) {
      const two = [...this.#loose.keys()].sort(tap ? byDistanceTo(tap) : () => 0).slice(0, 2);
      const [filled, next] = partsIn(this.picture, ".pod").slice(this.#pairs);
      filled.classList.add("shown");
      next?.classList.add("awaited");
      moves.push(...two.map((one, nth) => this.#move(one, nth ? 1 : -1)));
      this.#pairs++;
    }
    if (this.left < 2) moves.push(this.#finish());
    await Promise.all(moves);
  }

  async pairAll() {
    while (!this.isDone) await this.pairTwo();
  }

  async #finish() {
    const [[row], [last]] = [partsIn(this.picture, ".row"), this.#loose.keys()];
    const rise = (this.#rowMiddle - ROW_HEIGHT / 2) / 2;
    if (last) this.#move(last, 1);
    await slide(row, [0, -rise], 300);
    partsIn(this.picture, ".gap")[0]?.classList.add("shown");
    if (last) await hop(last);
  }

  /**
   * To the upper (−1) or lower (1) place of the next pair.
   * @type {(one: SVGElement, side: number) => Promise<void>}
   */
  #move(one, side) {
    this.#loose.delete(one);
    return slide(one, this.#placeOf(this.#pairs, side));
  }

  /** @type {(pair: number, side: number) => Point} */
  #placeOf(pair, side) {
    return [(pair - (Math.ceil(this.#count / 2) - 1) / 2) * PITCH, this.#rowMiddle + 20 * side];
  }
}

/** @type {(element: SVGElement, to: Point, delay?: number) => Promise<void>} */
function slide(element, [x, y], delay = 0) {
  const transform = [element.style.transform || "none", `translate(${x}px, ${y}px)`];
  element.style.transform = transform[1];
  const timing = { duration: 300, delay, easing: "ease-in-out" };
  return animate(element, { transform }, { ...timing, fill: "backwards" });
}

/** @param {{clientX: number, clientY: number}} point */
function byDistanceTo({ clientX, clientY }) {
  /** @param {Element} element */
  const distance = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  };
  return (/** @type {Element} */ a, /** @type {Element} */ b) => distance(a) - distance(b);
}

/** @param {number[]} items */
const shuffled = (items) =>
  items
    .map((item) => [Math.random(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
