/** Asks a seat about its orbit cards: pick a card and an alien, see what it would do, decide. */

/** @import { Asking } from "./turns.js" */
/** @import { OrbitAids, Preview, Showdown } from "../types.js" */
import { announce, speak } from "../../../../web/core/announce.js";
import { button, choices } from "../../../../web/core/controls.js";
import { fill, h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { ICONS } from "../art/icons.js";
import { card, cardName, isOut, kinds, signed } from "../widgets/cards.js";
import { effect, equation, spell, sumOf } from "./effect.js";
import { createHint } from "./prompt.js";

/**
 * @param {Asking} asking
 * @param {OrbitAids} aids
 */
export function askOrbit(asking, { now, previews }) {
  const { host, stage, prompt, quiz, turn, view, help, act, watch } = asking;
  const { seat, legal } = turn;
  const { names } = host;
  const holding = view.seats[seat];
  const uses = Object.entries(previews);
  const calls = quiz.asks(seat);
  const listens = host.wants(seat, "readToMe");
  const points = help && !calls;
  const opening = points ? mostTelling(seat, now, Object.values(previews)) : null;
  let name = opening?.card ?? holding.orbit[0];
  let on = opening?.on ?? (now.numbers[seat] === null ? uses[0]?.[1].on : seat);
  const chosen = () => uses.find(([, use]) => use.card === name && use.on === on);

  const told = h("div", { class: "hs-effect", tabindex: -1 });
  const use = button(say("hotshots.ask.use"), () => act(chosen()?.[0] ?? "pass"), {
    icon: "check",
  });
  const sell = button(say("hotshots.ask.sell"), () => act(`sell ${name}`), { icon: ICONS.tag });
  const keep = button(say("hotshots.ask.keep"), () => act("pass"), { icon: ICONS.orbit });
  const hint = createHint(host, seat, ({ action }) => {
    quiz.giveAway();
    if (action === "pass") return keep;
    pick(previews[action]?.card ?? action.replace("sell ", ""), previews[action]?.on ?? on);
    return action in previews ? use : sell;
  });

  const cards = kinds(holding.orbit).map(([kind, count]) => cardChip(kind, count));
  const aliens = now.numbers.flatMap((number, owner) =>
    number === null ? [] : [alienChip(owner, number, names[owner])],
  );
  const pickers = h(
    "div",
    { class: "hs-pickers", hidden: cards.length === 1 && aliens.length < 2 },
    choices("hs-card", say("hotshots.ask.which-card"), cards, name, (kind) => pick(kind, on)),
    uses.length > 0 && [
      h("span", { "aria-hidden": true }, say("hotshots.ask.on")),
      choices("hs-alien", say("hotshots.ask.which-alien"), aliens, on, (at) => pick(name, at)),
    ],
  );

  /**
   * @param {string} kind
   * @param {number} target
   */
  function pick(kind, target) {
    [name, on] = [kind, target];
    for (const input of pickers.querySelectorAll("input")) {
      input.checked = [`hs-card-${name}`, `hs-alien-${on}`].includes(input.dataset.key ?? "");
    }
    hint.forget();
    draw();
  }

  function draw() {
    const preview = chosen()?.[1];
    for (const [owner, slot] of stage.slots.entries()) {
      slot.mark(owner === on ? "chosen" : null, name);
    }
    use.hidden = !preview;
    sell.hidden = !legal.includes(`sell ${name}`);
    const helps = preview && points && wins(seat, preview.showdown) && !wins(seat, now);
    use.classList.toggle("primary", Boolean(helps));
    keep.classList.toggle("primary", points && wins(seat, now));
    if (!preview) return;
    const sum = sumOf(now, preview);
    const reveal = (/** @type {string} */ praise = "") => {
      const outcome = h("strong", say("hotshots.ask.would", { ...preview.showdown, names }));
      const words = help ? [effect(now, preview), " ", outcome] : equation(sum);
      fill(told, h("p", `${praise} `, words));
      announce(told.textContent ?? "", listens ? {} : { spoken: "" });
      if (help) quiz.giveAway();
    };
    if (!calls || quiz.hasHeard(sum)) return reveal();
    const question = quiz.sumQuestion(sum, seat, (praise) => {
      told.focus();
      reveal(praise);
    });
    fill(told, question);
    if (listens) speak(`${spell(sum)} = ?`);
  }

  const standing = points ? say("hotshots.ask.now", { ...now, names }) : "";
  const question = say("hotshots.ask.orbit", { seat, names, out: isOut(holding) });
  const how = uses.length > 0 ? say("hotshots.voice.orbit") : say("hotshots.voice.sale");
  prompt.open(
    { kind: "orbit", seat, question: `${standing} ${question}`, how },
    [pickers, told, hint.line],
    [
      hint.button,
      isOut(holding) && button(say("hotshots.ask.watch"), watch, { kind: "quiet", icon: "eye" }),
      [keep, sell, use],
    ],
  );
  draw();
}

/**
 * @param {number} seat
 * @param {Showdown} showdown
 */
export const wins = (seat, { result, seats }) => result === "win" && seats[0] === seat;

/**
 * The use to show first: one that wins, or else one that changes the result.
 * @param {number} seat
 * @param {Showdown} now
 * @param {Preview[]} previews
 */
function mostTelling(seat, now, previews) {
  const changes = previews.filter(
    ({ showdown }) => showdown.result !== now.result || `${showdown.seats}` !== `${now.seats}`,
  );
  if (wins(seat, now)) return null;
  return changes.find(({ showdown }) => wins(seat, showdown)) ?? changes[0];
}

/**
 * @param {string} name
 * @param {number} count
 * @returns {[string, HTMLElement]}
 */
function cardChip(name, count) {
  const label = h(
    "span",
    { class: "hs-chip-card" },
    card(name),
    h("b", { "aria-hidden": true }, signed(name)),
    h("span", { class: "visually-hidden" }, cardName(name)),
    count > 1 && h("small", `×${count}`),
  );
  return [name, label];
}

/**
 * @param {number} seat
 * @param {number} number
 * @param {string} owner
 * @returns {[number, HTMLElement]}
 */
function alienChip(seat, number, owner) {
  return [
    seat,
    h(
      "span",
      { class: "hs-chip-alien", "data-seat": seat },
      h("b", signed(number)),
      " ",
      h("small", owner),
    ),
  ];
}
