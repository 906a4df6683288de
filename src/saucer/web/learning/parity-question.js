/** "Is 13 odd or even?", with dots to pair. */

/** @import { PuzzleHost, PuzzleView, Task } from "../game-types.js" */
import { announce } from "../core/announce.js";
import { art, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { parityPicture } from "./art.js";
import { Pairing } from "./pairing.js";
import { Choices, NumberBadge, parityOf } from "./parts.js";

/** @type {(task: Task, host: PuzzleHost) => PuzzleView} */
export function parityQuestion({ shown: { number }, choices, cues }, host) {
  const facts = { number, parity: parityOf(number) };
  const badge = new NumberBadge(number);
  const pairing = new Pairing(number);
  const buttons = new Choices(choices, host, (parity) => [
    art(parityPicture(parity)),
    h("span", say("learning.parity.name", { parity })),
  ]);
  // The whole field is one button, so it suits a small finger and a keyboard alike.
  const field = h(
    "button",
    {
      type: "button",
      class: "pairing well",
      "aria-label": say("learning.parity.pair"),
      "data-repeat": true,
      hidden: !cues.includes("dots"),
      onclick: pairTwo,
    },
    pairing.picture,
  );
  const element = h("div", { class: "question parity" }, badge.element, field, buttons.element);
  let isExplaining = false;

  /** @param {MouseEvent} click */
  function pairTwo(click) {
    if (isExplaining) return;
    pairing.pairTwo(click.detail > 0 ? click : undefined);
    if (pairing.isDone) host.tell(say("learning.parity.paired", facts));
    else announce(say("learning.parity.left", { count: pairing.left }));
  }

  function colour() {
    badge.colour();
    field.dataset.parity = facts.parity;
  }
  if (cues.includes("colour")) colour();

  return {
    element,
    prompt: say("learning.parity.prompt", { number }),
    tip: field.hidden ? undefined : say("learning.parity.tip"),
    hintCount: 3,
    controls: () => buttons.open,
    pointAt: () => (field.hidden || pairing.isDone ? buttons.open : [field]),

    hint(step) {
      field.hidden = false;
      if (step >= 1) pairing.pairAll();
      if (step >= 2) colour();
      return say("learning.parity.hint", { step });
    },

    async explain(choice, { right }) {
      isExplaining = true;
      buttons.mark(choice, right);
      field.hidden = false;
      if (!right && !pairing.isDone) host.tell(say("learning.parity.watch"));
      await pairing.pairAll();
      colour();
      host.tell(say("learning.parity.because", facts));
    },

    reset() {
      isExplaining = false;
      buttons.reset();
    },
    destroy() {},
  };
}
