/** "7 + 2 = ?" and "7 + ? = 9", with the dots in ten-frames. */

/** @import { PuzzleHost, PuzzleView, Task } from "../game-types.js" */
import { at, DUSK, line, NIGHT, PINK, part, patch, picture, slab, times } from "../art/pen.js";
import { art, fill, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { animate, pause } from "../core/motion.js";
import { cell, dot, gap, PITCH } from "./art.js";
import { Choices, hop, partsIn } from "./parts.js";
import { playCount } from "./sounds.js";

/** How long each dot is counted for, and all of them at most. */
const [COUNTING_MS, LONGEST_COUNT_MS] = [420, 2800];

/** @type {(nth: number) => [number, number]} */
const placeOf = (nth) => [((nth % 5) + 0.5) * PITCH, (Math.floor(nth / 5) + 0.5) * PITCH];

/** The style sheet shows the parts that suit the dot's state. */
const place = () =>
  part(
    "place",
    part("gap", gap(PINK)),
    part("dot", dot(), part("leaves", line("M0 8V-8M-7-2 0-9 7-2", 3.5)), '<text y="7"></text>'),
  );

/** @param {number} count How many of its ten places are used. */
const tenFrame = (count) =>
  picture(
    "frame-art",
    `-8 -8 ${5 * PITCH + 16} ${2 * PITCH + 16}`,
    patch(slab(-6, -6, 5 * PITCH + 12, 2 * PITCH + 12, 16), DUSK),
    times(10, (nth) => at(placeOf(nth), cell(NIGHT))),
    times(count, (nth) => at(placeOf(nth), place())),
  );

/** @type {(task: Task, host: PuzzleHost) => PuzzleView} */
export function sumQuestion({ shown, choices, cues }, host) {
  const { start, adds } = shown;
  const isMissing = shown.kind === "missing";
  const change = shown.change ?? Math.abs(shown.result - start);
  const result = shown.result ?? start + (adds ? change : -change);
  const whole = Math.max(start, result);
  const facts = { start, change, result, form: `${shown.kind}-${adds ? "plus" : "minus"}` };

  const frames = Array.from({ length: Math.ceil(whole / 10) }, (_, nth) =>
    art(tenFrame(Math.min(10, whole - 10 * nth))),
  );
  const field = h(
    "div",
    { class: "frames", role: "img", "aria-label": say("learning.sum.dots", facts) },
    frames,
  );
  field.hidden = !cues.includes("dots");
  const places = partsIn(field, ".place");
  const [staying, changing] = [places.slice(0, whole - change), places.slice(whole - change)];
  const comes = isMissing ? "awaited" : "added";
  for (const one of changing) one.dataset.state = adds ? comes : "leaving";

  // A number has the colour of its dots.
  const [first, second, third] = [
    h("b", { class: adds && "stays" }, start),
    h("b", { class: "changes" }, change),
    h("b", { class: !adds && "stays" }, result),
  ];
  const unknown = isMissing ? second : third;
  unknown.classList.add("unknown");
  fill(unknown, "?");
  const equation = h("p", { class: "equation", "aria-hidden": true }, [
    first,
    h("span", adds ? "+" : "−"),
    second,
    h("span", "="),
    third,
  ]);
  const buttons = new Choices(choices, host, (choice) => h("b", choice));

  /** @type {(one: SVGElement, number: number | null) => void} */
  function label(one, number) {
    one.classList.toggle("counted", number !== null);
    fill(partsIn(one, "text")[0], number);
  }

  /** @type {(some: SVGElement[], first: number) => Promise<void>} */
  async function count(some, first) {
    for (const [nth, one] of some.entries()) {
      if (one.dataset.state === "awaited") one.dataset.state = "added";
      label(one, first + nth);
      playCount(first + nth - 1);
      hop(one);
      await pause(Math.min(COUNTING_MS, LONGEST_COUNT_MS / some.length));
    }
  }

  /** @param {SVGElement} one */
  async function flyAway(one) {
    if (one.dataset.state === "gone") return;
    await animate(one, { translate: "0 -60px", opacity: 0 }, { duration: 260, easing: "ease-in" });
    one.dataset.state = "gone";
  }

  async function countOut() {
    if (isMissing) return count(changing, 1);
    if (adds) {
      for (const [nth, one] of staying.entries()) label(one, nth + 1);
      return count(changing, start + 1);
    }
    for (const one of [...changing].reverse()) await flyAway(one);
    await count(staying, 1);
  }

  return {
    element: h("div", { class: "question sum" }, equation, field, buttons.element),
    prompt: say("learning.sum.prompt", facts),
    hintCount: 2,
    controls: () => buttons.open,

    hint(step) {
      field.hidden = false;
      if (step >= 1 && !adds && !isMissing) changing.forEach(flyAway);
      else if (step >= 1) for (const [nth, one] of staying.entries()) label(one, nth + 1);
      return say("learning.sum.hint", { ...facts, step });
    },

    async explain(choice, { right }) {
      buttons.mark(choice, right);
      field.hidden = false;
      for (const one of places) label(one, null);
      if (!right) await Promise.all([host.tell(say("learning.sum.watch", facts)), countOut()]);
      fill(unknown, isMissing ? change : result);
      unknown.classList.add("known");
      host.tell(say("learning.sum.because", { ...facts, adds: adds ? "plus" : "minus" }));
      if (right) await countOut();
    },

    reset() {
      buttons.reset();
      fill(unknown, "?");
      unknown.classList.remove("known");
    },
    destroy() {},
  };
}
