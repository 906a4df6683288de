/** Acts out the engine's events for a puzzle, up to its showdown, and says why it ends so. */

/** @import { Event, Showdown, Used } from "../types.js" */
/** @import { Scene } from "./scene.js" */
import { trophy } from "../../../../web/art/icons.js";
import { art, h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { animate, pause } from "../../../../web/core/motion.js";
import { playSound } from "../../../../web/sound/player.js";
import { SOUNDS } from "../sounds.js";
import { changedNumber, parity } from "../widgets/cards.js";
import { acting, SHUDDER } from "../widgets/motion.js";
import { chip } from "./scene.js";

const POP = { scale: [0.2, 1.25, 1] };

/** @type {(scene: Scene, events: Event[], tell: (text: string) => Promise<void>) => Promise<void>} */
export async function playOut(scene, events, tell) {
  /** @type {Map<number, string>} Seat → the card that it has thrown. */
  const thrown = new Map();
  /** @param {number} seat */
  const cardOf = (seat) => scene.held(seat, thrown.get(seat) ?? onlyCard(scene, seat));
  for (const event of events) {
    if (scene.isStopped) return;
    if (event.type === "threw") {
      thrown.set(event.seat, event.card);
      const stepping = stepForward(scene, event.seat, cardOf(event.seat));
      await Promise.all([stepping, event.seat !== scene.seat && tell(narrate(scene, event))]);
    } else if (event.type === "used") {
      await Promise.all([use(scene, event, cardOf(event.on)), tell(narrate(scene, event))]);
    } else if (event.type === "swallowed") {
      tell(narrate(scene, event));
      await swallow(scene, cardOf(event.seat));
    } else if (event.type === "showdown") {
      tell(reasons(event, scene.seat));
      await decide(scene, event, cardOf);
    }
  }
}

/** @type {(scene: Scene, seat: number) => string} */
const onlyCard = (scene, seat) =>
  scene.places[seat].querySelector(".hs-open-card")?.getAttribute("data-card") ?? "";

/** @type {(scene: Scene, event: Event & {seat: number}) => string} */
function narrate(scene, event) {
  const change = event.type === "used" && { sign: event.card[0], size: event.card.slice(1) };
  return say("hotshots.puzzle.event", { ...event, ...change, own: event.seat === scene.seat });
}

/**
 * Why the child's card wins or does not, and who wins.
 * @type {(showdown: Showdown, seat: number) => string}
 */
function reasons(showdown, seat) {
  const { why, seats, showing, numbers, eaten, result, surprise } = showdown;
  const [own, best] = [numbers[seat], numbers[seats[0]]];
  const alive = numbers.filter(
    (n, other) => n !== null && other !== seat && !eaten.includes(other),
  );
  const rival = Math.max(...alive.map(Number));
  const outcome = result !== "win" ? "nobody" : seats[0] === seat ? "won" : "lost";
  /** @type {(reason: string, number: number | null, other?: number) => string} */
  const because = (reason, number, other) =>
    say("hotshots.puzzle.because", { reason, number, other, parity: parity(number ?? 0) });

  const lines = [];
  const isSpared = best !== null && showing.includes(`${parity(best)}-eater`);
  if (showing.includes("germ") || why === "eater-war") lines.push(because(why, best));
  else if (eaten.includes(seat)) lines.push(because("eaten", own));
  else if (best === null)
    lines.push(because(eaten.length > 1 ? "all-eaten" : "eaten", numbers[eaten[0]]));
  else {
    const faced = own === null || (outcome === "won" && why !== "highest");
    if (faced) lines.push(because(isSpared ? "inedible" : "uneaten", best));
    if (own !== null && alive.length > 0) {
      lines.push(
        because(own === rival ? "equal" : "bigger", Math.max(own, rival), Math.min(own, rival)),
      );
    }
  }
  const twist = surprise === "not-inedible" && because(surprise, null);
  return [...lines, twist, say("hotshots.puzzle.outcome", { outcome })].filter(Boolean).join(" ");
}

/** The thrown card comes forward, and the rest of its hand steps back.
 * @type {(scene: Scene, seat: number, held: HTMLElement) => Promise<void>} */
function stepForward(scene, seat, held) {
  for (const other of scene.places[seat].querySelectorAll(".hs-open-card"))
    other.classList.toggle("kept", other !== held);
  playSound(SOUNDS.toss);
  const translate = ["0 0", `0 ${seat === scene.seat ? -18 : 18}%`, "0 0"];
  return animate(held, { translate, scale: [1, 1.12, 1] }, { duration: 480, easing: "ease-out" });
}

/** An orbit card flies to an alien, which shows its new number.
 * @type {(scene: Scene, used: Used, held: HTMLElement) => Promise<void>} */
async function use(scene, { seat, card, number }, held) {
  const from = scene.orbiting(seat, card);
  const change =
    held.querySelector(".hs-change") ?? held.appendChild(h("span", { class: "hs-change" }));
  const landed = chip(card);
  const badge = h("span", { class: "hs-result" }, changedNumber(number, scene.cues));
  change.querySelector(".hs-result")?.remove();
  change.append(landed, badge);
  from.classList.add("spent");
  if (from.closest(".hs-use")) scene.orbiting(seat, card).classList.add("spent");
  playSound(SOUNDS.orbit);
  await acting(held, [
    animate(
      landed,
      { translate: [towards(landed, from), "0 0"] },
      { duration: 600, easing: "ease-in-out" },
    ),
    animate(badge, POP, { duration: 350, delay: 600, fill: "backwards" }),
  ]);
}

/** @type {(scene: Scene, hole: HTMLElement) => Promise<void>} */
async function swallow(scene, hole) {
  const lost = [...scene.places[scene.seat].querySelectorAll(".hs-open-card.kept")].slice(0, 2);
  playSound(SOUNDS.blackHole);
  await acting(
    hole,
    lost.map((held) => vanish(held, hole)),
  );
}

/** @type {(scene: Scene, showdown: Showdown, cardOf: (seat: number) => HTMLElement) => Promise<void>} */
async function decide(scene, { why, result, seats, showing, numbers, eaten }, cardOf) {
  const hunters = [...showing.keys()].filter((seat) => numbers[seat] === null);
  // The dots show why.
  if (hunters.length === 0 || !showing.includes("germ")) scene.addCues(["dots"]);
  await pause(300);
  for (const meal of eaten) {
    if (scene.isStopped) return;
    const mouth = cardOf(showing.indexOf(`${parity(numbers[meal] ?? 0)}-eater`));
    playSound(SOUNDS.gobble);
    await acting(mouth, [lunge(mouth, cardOf(meal), 0.75, 950), vanish(cardOf(meal), mouth)]);
  }
  if (scene.isStopped) return;
  if (["uneaten", "inedible", "germ-proof"].includes(why)) {
    const foiled = hunters.map(async (seat) => {
      await acting(cardOf(seat), [lunge(cardOf(seat), cardOf(seats[0]), 0.5, 550)]);
      await animate(cardOf(seat), SHUDDER, { duration: 450 });
    });
    await Promise.all(foiled);
  }
  if (scene.isStopped) return;
  playSound({ win: SOUNDS.take, war: SOUNDS.war, germ: SOUNDS.germ, nobody: SOUNDS.pop }[result]);
  const marks = showing.map(async (name, seat) => {
    const held = cardOf(seat);
    if (eaten.includes(seat)) return;
    if (!seats.includes(seat)) held.dataset.fate = "beaten";
    else if (result === "germ") held.dataset.fate = name === "germ" ? "tied" : "sick";
    else held.dataset.fate = result === "war" ? "tied" : "winner";
    if (result !== "win") return animate(held, SHUDDER, { duration: 600 });
    if (seat !== seats[0]) return;
    const prize = held.appendChild(h("span", { class: "hs-prize" }, art(trophy())));
    await animate(prize, POP, { duration: 450, easing: "ease-out" });
  });
  await Promise.all(marks);
}

/** @type {(held: Element, at: Element, share: number, duration: number) => Promise<void>} */
function lunge(held, at, share, duration) {
  const there = towards(held, at, share);
  const frames = { translate: ["0 0", there, there, "0 0"], scale: [1, 1.15, 1.05, 1] };
  return animate(held, frames, { duration, easing: "ease-in-out" });
}

/** @type {(held: Element, into: Element) => Promise<void>} */
async function vanish(held, into) {
  const frames = { translate: ["0 0", "0 0", towards(held, into, 0.3)], scale: [1, 1, 0] };
  await animate(held, frames, { duration: 700, easing: "ease-in" });
  held.setAttribute("data-fate", "eaten");
}

/** The `translate` that takes one thing this share of the way to another.
 * @type {(thing: Element, other: Element, share?: number) => string} */
function towards(thing, other, share = 1) {
  const [from, to] = [thing.getBoundingClientRect(), other.getBoundingClientRect()];
  const across = to.left + to.width / 2 - (from.left + from.width / 2);
  const down = to.top + to.height / 2 - (from.top + from.height / 2);
  return `${across * share}px ${down * share}px`;
}
