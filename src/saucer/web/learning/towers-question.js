/**
 * "Which is the biggest?", the smallest, the odd one or the even one. Each number has a tower of
 * ten-frames, two dots wide, which shows both how big it is and whether a dot is left over.
 */

/** @import { PuzzleHost, PuzzleView, Task } from "../game-types.js" */
import { at, DUSK, LILAC, NIGHT, part, patch, picture, slab, times } from "../art/pen.js";
import { art, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { pause } from "../core/motion.js";
import { cell, dot, PITCH, parityPicture, sizePicture } from "./art.js";
import { Choices, hop, NumberBadge, parityOf, partsIn } from "./parts.js";
import { playCount } from "./sounds.js";

const FRAME_HEIGHT = 5 * PITCH + 16;
const COUNTING_MS = 260;

/** From the ground up. @type {(nth: number) => [number, number]} */
const placeOf = (nth) => [
  ((nth % 2) - 0.5) * PITCH,
  -Math.floor(nth / 10) * FRAME_HEIGHT - (Math.floor((nth % 10) / 2) + 0.5) * PITCH - 4,
];

/** @type {(number: number, frames: number) => string} */
const tower = (number, frames) =>
  picture(
    "tower-art",
    `-50 ${8 - frames * FRAME_HEIGHT} 100 ${frames * FRAME_HEIGHT - 8}`,
    times(frames, (nth) => patch(slab(-48, 8 - (nth + 1) * FRAME_HEIGHT, 96, 228, 16), NIGHT)),
    times(10 * frames, (nth) => at(placeOf(nth), cell(DUSK))),
    times(number, (nth) => at(placeOf(nth), part("dot", dot()))),
  );

/** @type {(task: Task, host: PuzzleHost) => PuzzleView} */
export function towersQuestion({ shown, choices, cues }, host) {
  const { kind, parity } = shown;
  /** @type {number[]} */
  const numbers = shown.numbers;
  const wanted = parity ?? kind;
  const frames = Math.ceil(Math.max(...numbers, 1) / 10);
  const badges = numbers.map((number) => new NumberBadge(number));
  const towers = numbers.map((number) => h("span", { class: "tower" }, art(tower(number, frames))));
  const buttons = new Choices(choices, host, (choice) => {
    const nth = numbers.indexOf(Number(choice));
    return [towers[nth], badges[nth].element];
  });
  const goal = art(parity ? parityPicture(parity, LILAC) : sizePicture(kind));
  const element = h(
    "div",
    { class: "question towers" },
    h("div", { class: "question-goal" }, goal),
    buttons.element,
  );
  element.style.setProperty("--count", String(numbers.length));
  /** @param {number} number */
  const dotsOf = (number) => partsIn(towers[numbers.indexOf(number)], ".dot");

  /** @param {boolean} show */
  const showTowers = (show) => element.classList.toggle("with-dots", show);

  /** The dots that are left over, or that the smallest number lacks. @param {number} number */
  const extrasOf = (number, smallest = Math.min(...numbers)) =>
    dotsOf(number).slice(parity ? number - (number % 2) : smallest);

  /** @param {SVGElement[]} extras */
  function light(extras) {
    for (const one of partsIn(element, ".dot")) one.classList.toggle("lit", extras.includes(one));
  }

  function colour() {
    for (const badge of badges) badge.colour();
  }

  /** @type {(chosen: number, answer: number) => Promise<void>} */
  async function showDifference(chosen, answer) {
    const [small, big] = [Math.min(chosen, answer), Math.max(chosen, answer)];
    const extras = extrasOf(big, small);
    host.tell(say("learning.towers.more", { big, small, count: big - small }));
    for (const [nth, one] of extras.entries()) {
      light(extras.slice(0, nth + 1));
      playCount(nth);
      hop(one);
      await pause(COUNTING_MS);
    }
  }

  showTowers(cues.includes("dots"));
  if (parity && cues.includes("colour")) colour();

  return {
    element,
    prompt: say("learning.towers.prompt", { wanted, count: numbers.length }),
    hintCount: parity ? 3 : 2,
    controls: () => buttons.open,

    hint(step) {
      showTowers(true);
      if (step >= 1) light(numbers.flatMap((number) => extrasOf(number)));
      if (step >= 2) colour();
      return say("learning.towers.hint", { wanted, step });
    },

    async explain(choice, { right, answers }) {
      const number = Number(choice);
      buttons.mark(choice, right);
      showTowers(true);
      if (parity) {
        light(extrasOf(number));
        badges[numbers.indexOf(number)].colour();
        host.tell(say("learning.parity.because", { number, parity: parityOf(number) }));
        await Promise.all(extrasOf(number).map(hop));
      } else if (right) {
        host.tell(say("learning.towers.found", { wanted, number, count: numbers.length }));
      } else await showDifference(number, Number(answers[0]));
    },

    reset: () => buttons.reset(),
    destroy() {},
  };
}
