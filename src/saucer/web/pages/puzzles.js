/** Puzzles without end: `#/puzzles` offers a mix and each skill, and `#/puzzles/CHOICE` asks them. */

/** @import { Player } from "../core/players.js" */
/** @import { Page } from "../types.js" */
import { puzzlesPicture } from "../art/home.js";
import { icon } from "../art/icons.js";
import { picture } from "../art/pen.js";
import { ask } from "../core/announce.js";
import { button, linkButton } from "../core/controls.js";
import { art, fill, focusHeading, h, loadStylesheet, redraw } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { guideSays, showNotice } from "../core/notice.js";
import {
  allPlayers,
  currentPlayer,
  currentPlayerIfAny,
  makeCurrent,
  onPlayersChange,
} from "../core/players.js";
import { Refused } from "../core/refused.js";
import { pageTools } from "../frame/bar.js";
import { dot } from "../learning/art.js";
import { growthOf, planetPicture } from "../learning/garden.js";
import { historyOf, SKILLS } from "../learning/history.js";
import { Practice, ROUND } from "../learning/practice.js";
import { runTask } from "../learning/task.js";
import { playerButton } from "../players/buttons.js";
import { COMMON_SOUNDS } from "../sound/common.js";
import { playSound } from "../sound/player.js";

/** @type {Page} */
export default async function (main, choice) {
  await loadStylesheet(new URL("puzzles.css", import.meta.url));
  if (!main.isConnected) return;
  if (choice === undefined) return showMenu(main);
  if (choice === "mix" || SKILLS.includes(choice)) return practise(main, currentPlayer(), choice);
  showNotice(main, say("app.lost.title"), say("app.lost.text"));
}

/** @type {(player: Player | null, skill: string) => import("../learning/garden.js").Growth} */
const growthIn = (player, skill) => growthOf(historyOf(player)[skill]);

/** @type {(player: Player | null, skill: string) => HTMLElement} */
function planet(player, skill) {
  const growth = growthIn(player, skill);
  return h(
    "span",
    { class: "cover", role: "img", "aria-label": say("learning.puzzles.plant", growth) },
    art(planetPicture(skill, growth)),
  );
}

/** @param {HTMLElement} main */
function showMenu(main) {
  const who = h("div", { class: "player-row", role: "group", "aria-label": say("app.setup.who") });
  const skills = h("ul", { class: "skill-planets" });
  const start = h("span", { class: "button primary big" }, art(icon("play")));
  start.append(say("learning.puzzles.mix"));
  const jigsaw = art(puzzlesPicture());
  jigsaw.removeAttribute("preserveAspectRatio");
  const cover = h("span", { class: "cover" }, jigsaw);
  const mix = h("a", { class: "puzzle-tile puzzle-mix", href: "#/puzzles/mix" }, cover, start);

  function draw() {
    const [players, current] = [allPlayers(), currentPlayerIfAny()];
    /** @param {Player} player */
    const choose = (player) =>
      playerButton(player, () => makeCurrent(player), {
        "aria-pressed": player.id === current?.id,
      });
    /** @param {string} skill */
    const tile = (skill) =>
      h(
        "a",
        { class: "puzzle-tile", href: `#/puzzles/${skill}`, "data-key": skill },
        h("strong", say("learning.puzzles.skill", { skill })),
        planet(current, skill),
      );
    who.hidden = players.length < 2;
    redraw(who, players.map(choose));
    redraw(
      skills,
      SKILLS.map((skill) => h("li", tile(skill))),
    );
  }
  draw();
  main.append(
    h("div", { class: "puzzles-top" }, h("h1", say("app.home-page.puzzles")), who),
    h("div", { class: "puzzle-menu" }, mix, skills),
  );
  ask("", { spoken: say("learning.puzzles.choose"), point: start });
  return onPlayersChange(draw);
}

/** @type {(main: HTMLElement, player: Player, choice: string) => () => void} */
function practise(main, player, choice) {
  const practice = new Practice(player, choice);
  const title = say("learning.puzzles.skill", { skill: choice });
  const screen = h("div");
  const steps = Array.from({ length: ROUND }, () => art(picture("step", "-20 -20 40 40", dot())));
  const track = h("div", { class: "round-track", role: "img" }, steps);
  const leaves = () => practice.skills.map((skill) => growthIn(player, skill).leaves);
  let leavesBefore = leaves();
  /** @type {ReturnType<typeof runTask> | undefined} */
  let running;

  function drawTrack() {
    const facts = { solved: practice.solved, count: ROUND };
    track.setAttribute("aria-label", say("learning.puzzles.solved", facts));
    for (const [nth, step] of steps.entries()) step.classList.toggle("done", nth < facts.solved);
  }

  async function askNext() {
    const next = await practice.next().catch(offerRetry);
    if (!next || !main.isConnected) return;
    drawTrack();
    running?.destroy();
    running = runTask(screen, next.task, {
      player,
      attempt: next.attempt,
      onAttempt(attempt) {
        practice.note(next.task, attempt);
        drawTrack();
      },
    });
    running.done.then(() => (practice.solved < ROUND ? askNext() : rest()));
  }

  /** @param {unknown} error */
  function offerRetry(error) {
    if (!(error instanceof Refused)) throw error;
    const retry = button(say("app.retry"), askNext, { icon: "again", kind: "primary big" });
    showBreak(error.message, null, [retry]);
  }

  /** A natural place to stop: going on and stopping look equally good. */
  function rest() {
    const now = leaves();
    const grown = practice.skills.filter((_, nth) => now[nth] > leavesBefore[nth]);
    leavesBefore = now;
    const garden = practice.skills.map((skill) =>
      h(
        "li",
        { class: `puzzle-tile ${grown.includes(skill) ? "grown" : ""}` },
        planet(player, skill),
      ),
    );
    playSound(COMMON_SOUNDS.win);
    showBreak(
      say("learning.puzzles.rest", { count: grown.length }),
      h("ul", { class: "garden" }, garden),
      [
        button(say("learning.puzzles.more"), askNext, { icon: "play", kind: "big" }),
        linkButton(say("learning.puzzles.stop"), "#/", { icon: "home", kind: "big" }),
      ],
    );
  }

  /** @type {(text: string, picture: HTMLElement | null, buttons: HTMLElement[]) => void} */
  function showBreak(text, picture, buttons) {
    if (!main.isConnected) return;
    running?.destroy();
    const words = guideSays(text);
    words.dataset.speak = "";
    const row = h("div", { class: "row" }, buttons);
    fill(screen, h("div", { class: "puzzle-break" }, words, picture, row));
    focusHeading(main);
    ask(text, { point: buttons });
  }

  const back = { icon: "back", kind: "round quiet to-puzzles" };
  pageTools.append(
    linkButton(null, "#/puzzles", { ...back, "aria-label": say("app.home-page.puzzles") }),
    h("span", { class: "bar-title puzzles-title" }, title),
    track,
  );
  main.classList.add("practising");
  main.append(h("h1", { class: "visually-hidden" }, title), screen);
  drawTrack();
  askNext();
  return () => running?.destroy();
}
