/** The end of a mission: its stars, and perhaps a rescue. */

/** @import { Player } from "../core/players.js" */
import { alien, RESCUED_FACES } from "../art/aliens.js";
import { button } from "../core/controls.js";
import { art, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { animate } from "../core/motion.js";
import { COMMON_SOUNDS } from "../sound/common.js";
import { chime } from "../sound/instruments.js";
import { playSound } from "../sound/player.js";
import { alienName, wearButton } from "./album.js";
import { crowd, inBubble, pilot, storyRobot } from "./art.js";
import { planet } from "./planets.js";
import { nextButton, showSlide } from "./slide.js";
import { starRow } from "./stars.js";

const CONFETTI = 36;
const STAR_GAP_MS = 380;

/**
 * @param {HTMLElement} into
 * @param {object} result
 * @param {Player} result.player
 * @param {number} result.stars
 * @param {string} [result.stillCaught] The alien whom more stars in this mission would free.
 * @returns {Promise<"again" | "on">}
 */
export function showStars(into, { player, stars, stillCaught }) {
  const row = starRow(stars);
  const line = stillCaught
    ? say("missions.result.short", { name: alienName(stillCaught) })
    : say("missions.result.stars", { stars });
  return new Promise((resolve) => {
    const again = button(say("missions.result.again"), () => resolve("again"), {
      icon: "again",
      kind: "quiet",
    });
    const flyer = h("div", { class: "result-pilot acting" }, art(pilot(player.face)));
    const stage = h("div", { class: "slide-stage result" }, row, flyer, again);
    showSlide(into, { line, stage, action: nextButton(() => resolve("on")) });
    const pitches = [12, 16, 19].slice(0, stars);
    playSound((synth) => chime(synth, pitches, { at: 0.2, gap: STAR_GAP_MS / 1000, ring: 0.6 }));
    const entries = [...row.querySelectorAll(".earned > .art")].map((star, nth) => {
      const frames = { scale: [0, 1.4, 1], rotate: ["-90deg", "10deg", "0deg"] };
      return animate(star, frames, { duration: 500, delay: nth * STAR_GAP_MS, fill: "backwards" });
    });
    if (stars === row.children.length) Promise.all(entries).then(() => confetti(stage));
  });
}

/**
 * The child pops the bubble, and may take the alien's face.
 * @type {(into: HTMLElement, player: Player, world: {planet: string, rescues: string}) => Promise<void>}
 */
export async function showRescue(into, player, world) {
  const [face, name] = [world.rescues, alienName(world.rescues)];
  const ground = () => h("div", { class: "rescue-planet" }, art(planet(world.planet)));
  await new Promise((pop) => {
    const bubble = h(
      "div",
      { class: "rescue-alien caught", "data-tap": true, onclick: pop },
      art(inBubble(face)),
    );
    showSlide(into, {
      line: say("missions.rescue.found", { name }),
      stage: h("div", { class: "slide-stage rescue" }, bubble, ground()),
      action: button(say("missions.rescue.pop"), () => pop(null), {
        icon: "star",
        kind: "primary",
      }),
      point: bubble,
    });
  });
  await new Promise((goOn) => {
    const freed = h("div", { class: "rescue-alien acting" }, art(alien(face)));
    const wear = wearButton(player, face, say("missions.rescue.wear", { name }));
    const stage = h("div", { class: "slide-stage rescue" }, freed, ground(), wear);
    const action = nextButton(() => goOn(null));
    showSlide(into, { line: say("missions.rescue.free", { name }), stage, action });
    playSound(COMMON_SOUNDS.pop);
    playSound(COMMON_SOUNDS.win);
    animate(freed, { scale: [0.6, 1.3, 1], rotate: ["0deg", "360deg"] }, { duration: 800 });
    confetti(stage);
  });
}

/** @type {(into: HTMLElement) => Promise<void>} The end of the story. */
export function showParty(into) {
  return new Promise((resolve) => {
    const guests = [art(crowd(RESCUED_FACES, false)), art(storyRobot(true))];
    const stage = h("div", { class: "slide-stage party acting" }, guests);
    showSlide(into, { line: say("missions.party"), stage, action: nextButton(() => resolve()) });
    playSound(COMMON_SOUNDS.win);
    confetti(stage);
  });
}

/** @param {HTMLElement} stage */
function confetti(stage) {
  const burst = h("div", { class: "confetti" });
  stage.append(burst);
  const flights = Array.from({ length: CONFETTI }, (_, nth) => {
    const scrap = burst.appendChild(h("i", { "data-seat": nth % 4 }));
    const turned = `rotate(${nth / CONFETTI}turn)`;
    const frames = [
      { transform: `${turned} translateX(0) scale(0.3)`, opacity: 1 },
      { opacity: 1, offset: 0.75 },
      { transform: `${turned} translateX(${22 + 9 * (nth % 5)}cqmin) rotate(1turn)`, opacity: 0 },
    ];
    return animate(scrap, frames, { duration: 1600, easing: "ease-out" });
  });
  Promise.all(flights).then(() => burst.remove());
}
