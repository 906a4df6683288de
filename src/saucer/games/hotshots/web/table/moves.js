/** How each event moves the cards. Each function also applies its event to the stage. */

import { say } from "../../../../web/core/i18n.js";
import { animate, pause } from "../../../../web/core/motion.js";
import { playSound } from "../../../../web/sound/player.js";
/** @import { Stage } from "./stage.js" */
/** @import { Carded, Counted, Drew, Event, Gave, Seated, Showdown, Sold, Stayed, Swallowed, Took, Used } from "../types.js" */
import { SOUNDS } from "../sounds.js";
import { card } from "../widgets/cards.js";
import { flipIn, seemsAt, slideIn, spotOf } from "./overlay.js";

const BETWEEN_THROWS_MS = 70;
const BETWEEN_SWEPT_MS = 35;
const BETWEEN_DRAWS_MS = 130;
const BETWEEN_TURNS_MS = 420;
const READING_MS = 900;
const MOST_IN_FLIGHT = 6;

/**
 * @param {Stage} stage
 * @param {Event} event
 */
export async function move(stage, event) {
  if (event.type === "threw") return toss(stage, event);
  if (event.type === "laid") return lay(stage, event);
  if (event.type === "shuffled") return shuffle(stage, event);
  if (event.type === "drew" && !event.orbit) return draw(stage, event);
  await stage.landing;
  switch (event.type) {
    case "led":
      return passTheFlag(stage, event);
    case "gave":
      return giveUp(stage, event);
    case "helped":
      playSound(SOUNDS.right);
      stage.overlay.shout(say("hotshots.shout.helped"), stage.places[event.seat].body, "kind");
      return pause(3 * READING_MS);
    case "drew":
    case "orbited":
      return launch(stage, event);
    case "swallowed":
      return swallow(stage, event);
    case "used":
      return use(stage, event);
    case "offered":
      return offer(stage, event);
    case "bid":
      playSound(SOUNDS.bid);
      return call(stage, event, say("hotshots.shout.bid", event));
    case "left":
      return call(stage, event, say("hotshots.shout.left"));
    case "sold":
      return sell(stage, event);
    case "showdown":
      return nextVolley(stage, event);
    case "took":
    case "stayed":
      return sweep(stage, event);
    case "ended":
      if (event.winners.length > 0) playSound(SOUNDS.win);
      return pause(READING_MS);
    case "passed":
      return;
    default:
      stage.follow(event);
      return pause(READING_MS);
  }
}

/** @type {(stage: Stage, event: Carded) => Promise<void>} */
function toss(stage, event) {
  const { hand } = stage.places[event.seat];
  if (hand) return throwFromHand(stage, event, hand.find(event.card));
  stage.follow(event);
  playSound(SOUNDS.toss);
  const thrown = stage.slots[event.seat].card;
  const flight = thrown && flipIn(thrown, stage.places[event.seat].pile.element);
  stage.landing = Promise.all([stage.landing, flight]).then(() => {});
  return pause(BETWEEN_THROWS_MS);
}

/** @type {(stage: Stage, event: Carded, from: Element) => Promise<void>} */
async function throwFromHand(stage, event, from) {
  await stage.landing;
  stage.follow(event);
  playSound(SOUNDS.toss);
  const thrown = stage.slots[event.seat].card;
  await Promise.all([thrown && slideIn(thrown, from), pause(BETWEEN_TURNS_MS)]);
}

/** @type {(stage: Stage, event: Drew) => Promise<void>} */
function draw(stage, event) {
  const { hand, pile } = stage.places[event.seat];
  const gap = hand?.gap;
  stage.follow(event);
  playSound(SOUNDS.flip);
  const drawn = gap?.querySelector(".hs-card");
  const flight = drawn && flipIn(drawn, pile.element);
  stage.landing = Promise.all([stage.landing, flight]).then(() => {});
  return pause(BETWEEN_DRAWS_MS);
}

/** @type {(stage: Stage, event: Seated) => Promise<void>} */
async function passTheFlag(stage, event) {
  const held = stage.places.find(({ lead }) => !lead.hidden)?.lead;
  const from = held && spotOf(held);
  stage.follow(event);
  const { lead } = stage.places[event.seat];
  const home = spotOf(lead);
  const transform = [seemsAt(home, from ?? home, 1.6), seemsAt(home, home)];
  animate(lead, { transform }, { duration: 450, easing: "ease-in-out" });
}

// The cards turn over onto the pile, and the next event takes them from there.
/** @type {(stage: Stage, event: Gave) => Promise<void>} */
async function giveUp(stage, event) {
  const { hand, pile } = stage.places[event.seat];
  const flights = event.cards.map((name) =>
    stage.overlay.fly(name, spotOf(hand?.find(name) ?? pile.element), spotOf(pile.element)),
  );
  stage.follow(event);
  await Promise.all(flights);
}

/** @type {(stage: Stage, event: Counted) => Promise<void>} */
async function lay(stage, event) {
  playSound(SOUNDS.flip);
  const { seat, count } = event;
  await deal(stage, count, stage.places[seat].pile.element, stage.slots[seat].face);
  stage.follow(event);
}

/** @type {(stage: Stage, event: Counted) => Promise<void>} */
async function shuffle(stage, event) {
  playSound(SOUNDS.shuffle);
  const { heap, pile } = stage.places[event.seat];
  await deal(stage, event.count, heap.element, pile.element, 180);
  stage.follow(event);
}

/** @type {(stage: Stage, event: Carded | Drew) => Promise<void>} */
async function launch(stage, event) {
  const [place, slot] = [stage.places[event.seat], stage.slots[event.seat]];
  const thrown = card(event.card);
  playSound(SOUNDS.toss);
  slot.face.append(thrown);
  await flipIn(thrown, place.pile.element);
  await pause(250);
  thrown.remove();
  stage.follow(event);
  playSound(SOUNDS.orbit);
  stage.overlay.shout(say("hotshots.shout.in-orbit"), slot.face);
  await enterOrbit(stage, event.seat, event.card, slot.face);
}

/** @type {(stage: Stage, seat: number, name: string, from: Element) => Promise<void>} */
async function enterOrbit(stage, seat, name, from) {
  const place = stage.places[seat];
  const destination = place.orbit.find(name);
  destination.classList.add("hs-aloft");
  await stage.overlay.circle(name, spotOf(from), spotOf(place.orbit.element), spotOf(destination));
  destination.classList.remove("hs-aloft");
}

/** @type {(stage: Stage, event: Swallowed) => Promise<void>} */
async function swallow(stage, event) {
  const { overlay, statusBar, places } = stage;
  const slot = stage.slots[event.seat];
  const hole = spotOf(slot.face);
  slot.face.classList.add("acting");
  await pause(READING_MS / 2);
  playSound(SOUNDS.blackHole);
  const whirl = overlay.whirl(hole);
  const spirals = event.lost.flatMap((lost, seat) =>
    Array.from({ length: lost }, (_, nth) =>
      overlay.spiral(spotOf(places[seat].pile.element), hole, 150 + 220 * nth),
    ),
  );
  await Promise.all([whirl, ...spirals]);
  slot.face.classList.remove("acting");
  await Promise.all([
    carry(stage, slot.cards.slice(-1), statusBar.pot.element),
    deal(stage, spirals.length, slot.face, statusBar.lost),
  ]);
  stage.follow(event);
  bump(statusBar.box);
  await pause(READING_MS / 2);
}

/** @type {(stage: Stage, event: Used) => Promise<void>} */
async function use(stage, event) {
  const from = spotOf(stage.places[event.seat].orbit.find(event.card));
  const { face } = stage.slots[event.on];
  playSound(SOUNDS.orbit);
  await stage.overlay.fly(event.card, from, spotOf(face), { duration: 500, turn: 360 });
  stage.follow(event);
  playSound(SOUNDS.pop);
  await bump(face);
  await pause(READING_MS);
}

/** @type {(stage: Stage, event: Carded) => Promise<void>} */
async function offer(stage, event) {
  const from = spotOf(stage.places[event.seat].orbit.find(event.card));
  playSound(SOUNDS.bid);
  await stage.overlay.fly(event.card, from, spotOf(stage.slots[event.seat].face));
  stage.follow(event);
  await pause(READING_MS);
}

/** @type {(stage: Stage, event: Event & {seat: number}, words: string) => Promise<void>} */
function call(stage, event, words) {
  stage.follow(event);
  stage.overlay.shout(words, stage.places[event.seat].stacks);
  return pause(READING_MS);
}

/** @type {(stage: Stage, event: Sold) => Promise<void>} */
async function sell(stage, event) {
  const { places, slots } = stage;
  playSound(SOUNDS.sold);
  stage.overlay.shout(say("hotshots.shout.sold"), stage.centre, "cry");
  await deal(stage, event.count, places[event.buyer].pile.element, places[event.seat].heap.element);
  stage.follow(event);
  await enterOrbit(stage, event.buyer, event.card, slots[event.seat].face);
}

// Clears the centre for a war, or tucks it all under the Germ. A win waits for `sweep`.
/** @type {(stage: Stage, event: Showdown) => Promise<void>} */
async function nextVolley(stage, event) {
  const { slots, statusBar } = stage;
  const cardsBut = (/** @type {number[]} */ seats) =>
    slots.flatMap((slot, seat) => (seats.includes(seat) ? [] : slot.cards));
  if (event.result === "war") {
    await carry(stage, cardsBut(event.seats), statusBar.pot.element);
  } else if (event.result === "germ") {
    const seat = event.showing.indexOf("germ");
    const germ = slots[seat];
    const spot = spotOf(germ.face);
    const tucked = carry(stage, cardsBut([seat]), germ.face, 550);
    await Promise.all([tucked, stage.overlay.cover("germ", spot, 800)]);
    await carry(stage, germ.cards, statusBar.pot.element);
  } else return;
  stage.unmark();
  stage.follow(event);
}

/** @type {(stage: Stage, event: Took | Stayed) => Promise<void>} */
async function sweep(stage, event) {
  const pot = stage.statusBar.pot.element;
  const to = event.type === "took" ? stage.places[event.seat].heap.element : pot;
  const cards = stage.slots.flatMap((slot) => slot.cards);
  playSound(SOUNDS.take);
  await Promise.all([
    carry(stage, cards, to, 320),
    to !== pot && deal(stage, stage.scene.loose, pot, to),
  ]);
  stage.unmark();
  stage.follow(event);
  bump(to);
}

/**
 * Flies cards that lie on the table. They stay hidden there until the stage is drawn without them.
 * @type {(stage: Stage, cards: Element[], to: Element, duration?: number) => Promise<unknown>}
 */
function carry(stage, cards, to, duration = 380) {
  const goal = spotOf(to);
  const spots = cards.map(spotOf);
  const flights = cards.map(async (lying, nth) => {
    // Each card is drawn only as it sets off, so that no frame has to draw them all.
    if (nth > 0) await pause(BETWEEN_SWEPT_MS * Math.min(nth, MOST_IN_FLIGHT));
    lying.classList.add("hs-aloft");
    const manner = { duration, turn: nth % 2 ? 8 : -8 };
    return stage.overlay.fly(lying.getAttribute("data-card"), spots[nth], goal, manner);
  });
  return Promise.all(flights);
}

/**
 * Flies face-down cards one after the other.
 * @type {(stage: Stage, count: number, from: Element, to: Element, turn?: number) => Promise<unknown>}
 */
function deal(stage, count, from, to, turn = 0) {
  const [start, goal] = [spotOf(from), spotOf(to)];
  const flights = Array.from({ length: Math.min(count, MOST_IN_FLIGHT) }, async (_, nth) => {
    if (nth > 0) await pause((140 * nth) / Math.min(count, 3));
    return stage.overlay.fly(null, start, goal, { duration: 260, turn });
  });
  return Promise.all(flights);
}

/** @param {Element} element */
function bump(element) {
  return animate(element, { scale: [1, 1.18, 1] }, { duration: 220, easing: "ease-out" });
}
