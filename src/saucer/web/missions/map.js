/** The star map: the worlds, their missions, and the trail that joins them. */

/** @import { Player } from "../core/players.js" */
/** @import { Draw } from "./pictures.js" */
/** @import { Journey, Stop, World } from "./progress.js" */
import { alien } from "../art/aliens.js";
import { icon } from "../art/icons.js";
import { picture, round } from "../art/pen.js";
import { art, fill, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { animate } from "../core/motion.js";
import { alienName } from "./album.js";
import { inBubble, lock, pilot } from "./art.js";
import { planet } from "./planets.js";
import { titleOf } from "./progress.js";
import { starRow } from "./stars.js";

/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} MapOptions
 * @property {Player} player
 * @property {Record<string, Draw>} draw By game.
 * @property {(mission: Stop) => void} choose Also called for one that is locked.
 */

export class StarMap {
  #trail = h("div", { class: "trail" });
  #resizing = new ResizeObserver(() => this.#drawTrail());
  /** @type {Map<string, HTMLElement>} Each mission's button. */
  #stops = new Map();
  /** @type {Element[]} What the trail runs through, in order. */
  #places = [];
  #pilot;
  #here;
  #options;

  /**
   * @param {Journey} journey
   * @param {MapOptions} options
   */
  constructor({ worlds, next }, options) {
    this.#options = options;
    this.#pilot = h("span", { class: "map-pilot" }, art(pilot(options.player.face)));
    const sections = worlds.map((world) => this.#world(world, next));
    this.element = h("div", { class: "star-map" }, this.#trail, sections);
    this.#here = this.#stops.get(next ?? "") ?? [...this.#stops.values()].at(-1);
    this.#here?.append(this.#pilot);
    this.#resizing.observe(this.element);
  }

  /**
   * Scrolls to the player's alien.
   * @param {string} [from] The mission that it has just flown from.
   */
  arrive(from = "") {
    this.#here?.scrollIntoView({ block: "center" });
    const [start, end] = [this.#stops.get(from), this.#here];
    if (!start || !end || start === end) return;
    const [a, b] = [this.#centreOf(start), this.#centreOf(end)];
    const [x, y] = [a.x - b.x, a.y - b.y];
    const transform = [
      `translate(${x}px, ${y}px)`,
      `translate(${x / 2}px, ${y / 2 - 50}px)`,
      "none",
    ];
    const timing = { duration: 1100, delay: 300, easing: "ease-in-out" };
    animate(this.#pilot, { transform }, { ...timing, fill: "backwards" });
  }

  get here() {
    return this.#here;
  }

  destroy() {
    this.#resizing.disconnect();
  }

  /** @type {(world: World, next: string | null) => HTMLElement} */
  #world(world, next) {
    const { game, name, rescues, finished, missions } = world;
    const stops = missions.map((mission, nth) => {
      const isShortcut = nth === missions.length - 1 && !finished && mission.id !== next;
      return h("li", this.#stop(mission, mission.id === next, isShortcut));
    });
    const globe = art(planet(world.planet));
    this.#places.push(globe);
    const label = say("missions.map.friend", { name: alienName(rescues), finished });
    const friend = h(
      "span",
      { class: `world-friend ${finished ? "free" : "caught"}`, role: "img", "aria-label": label },
      art(finished ? alien(rescues) : inBubble(rescues)),
    );
    return h(
      "section",
      { class: "world", "data-planet": world.planet },
      h("h2", { "data-speak": true }, say(`${game}.mission.world`, { world: name })),
      h("ol", stops),
      h("div", { class: "world-planet" }, globe, friend),
    );
  }

  /** @type {(mission: Stop, isNext: boolean, isShortcut: boolean) => HTMLElement} */
  #stop(mission, isNext, isShortcut) {
    const { id, game, stars, open } = mission;
    const { draw, choose } = this.#options;
    const usual = stars > 0 ? "done" : isShortcut ? "shortcut" : open ? "open" : "locked";
    const state = isNext ? "next" : usual;
    const badge = state === "locked" ? lock() : state === "shortcut" && icon("last");
    const disc = h(
      "span",
      { class: "stop-disc" },
      art(draw[game](mission.picture)),
      badge && h("span", { class: "stop-badge" }, art(badge)),
    );
    const title = titleOf(mission);
    const stop = h(
      "button",
      {
        type: "button",
        class: "stop",
        "data-key": id,
        "data-state": state,
        "aria-label": say("missions.map.stop", { title, state, count: stars }),
        "aria-current": isNext ? "step" : null,
        "aria-disabled": open ? null : true,
        onclick: () => choose(mission),
      },
      disc,
      open && starRow(stars),
      h("span", { class: "stop-title" }, title),
    );
    this.#stops.set(id, stop);
    this.#places.push(disc);
    return stop;
  }

  /** @type {(element: Element) => Point} */
  #centreOf(element) {
    const [box, map] = [element.getBoundingClientRect(), this.element.getBoundingClientRect()];
    return { x: box.x + box.width / 2 - map.x, y: box.y + box.height / 2 - map.y };
  }

  /** The style sheet places the stops, so the trail is drawn through wherever they are. */
  #drawTrail() {
    const points = this.#places.map((place) => this.#centreOf(place));
    const reached = this.#places.findIndex((place) => this.#here?.contains(place));
    const { width, height } = this.element.getBoundingClientRect();
    const [all, flown] = [curve(points, points.length - 1), curve(points, reached)];
    const paths = { lane: all, ahead: all, flown };
    const drawn = Object.entries(paths).map(([name, d]) => `<path class="${name}" d="${d}"/>`);
    fill(this.#trail, art(picture("trail-art", `0 0 ${width} ${height}`, ...drawn)));
  }
}

/**
 * The path of a smooth curve (Catmull–Rom) through the points, as far as the one numbered `last`.
 * @type {(points: Point[], last: number) => string}
 */
function curve(points, last) {
  const at = (/** @type {number} */ nth) => points[Math.min(Math.max(nth, 0), points.length - 1)];
  /** @type {(nth: number, way: number) => string} */
  const handle = (nth, way) => {
    const [before, point, after] = [at(nth - 1), at(nth), at(nth + 1)];
    const [x, y] = [(after.x - before.x) / 5, (after.y - before.y) / 5];
    return `${round(point.x + way * x)} ${round(point.y + way * y)}`;
  };
  const steps = points
    .slice(0, last + 1)
    .map((_, nth) =>
      nth ? `C${handle(nth - 1, 1)} ${handle(nth, -1)} ${handle(nth, 0)}` : `M${handle(0, 0)}`,
    );
  return steps.join("");
}
