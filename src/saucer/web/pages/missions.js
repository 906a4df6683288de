/** The star map at `#/missions`, and a mission at `#/missions/GAME/NAME`. */

/** @import { Player } from "../core/players.js" */
/** @import { Journey, Stop } from "../missions/progress.js" */
/** @import { Mission } from "../missions/runner.js" */
/** @import { Page } from "../types.js" */
import { alien } from "../art/aliens.js";
import { guide } from "../art/icons.js";
import { ask, toast } from "../core/announce.js";
import { button, iconButton, orShowRefusal } from "../core/controls.js";
import { closeDialogs, openDialog } from "../core/dialog.js";
import { art, fill, h, loadStylesheet, redraw } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { showNotice } from "../core/notice.js";
import {
  allPlayers,
  currentPlayer,
  findPlayer,
  makeCurrent,
  nameOf,
  onPlayersChange,
  readProgress,
} from "../core/players.js";
import { Refused } from "../core/refused.js";
import { pageTools } from "../frame/bar.js";
import { alienName, openAlbum } from "../missions/album.js";
import { pilot } from "../missions/art.js";
import { StarMap } from "../missions/map.js";
import { loadPictures } from "../missions/pictures.js";
import { planet } from "../missions/planets.js";
import { journeyOf, keepStars, titleOf } from "../missions/progress.js";
import { showParty, showRescue, showStars } from "../missions/result.js";
import { Run } from "../missions/run.js";
import { MissionRunner } from "../missions/runner.js";
import { prizeStar } from "../missions/stars.js";
import { callApi } from "../net/api.js";
import { editPlayer, playerButton } from "../players/buttons.js";

const MAP = "#/missions";
const MAP_ICON = { path: "M3 6l6-2.5 6 2.5 6-2.5V18l-6 2.5L9 18l-6 2.5zM9 3.5V18M15 6v14.5" };

/** The mission that was opened from the map, which is then the entry before it in the history. */
let opened = "";

/** @type {Page} */
export default async function (main, ...path) {
  await Promise.all([
    loadStylesheet(new URL("missions.css", import.meta.url)),
    loadStylesheet(new URL("../learning/task.css", import.meta.url)),
  ]);
  const page = path.length > 0 ? new MissionPage(main, path.join("/")) : new MapPage(main);
  await page.open();
  return () => page.close();
}

class MapPage {
  #scroller = h("div", { class: "map-scroller" });
  #words = h("p", { class: "bubble", "data-speak": true });
  #play = h("div");
  #stopListening = () => {};
  /** @type {StarMap | undefined} */
  #map;
  /** All that the map on the screen was drawn from. */
  #drawn = "";
  #main;

  /** @param {HTMLElement} main */
  constructor(main) {
    this.#main = main;
  }

  async open() {
    const dock = h("div", { class: "map-dock" }, art(guide()), this.#words, this.#play);
    const heading = h("h1", { class: "visually-hidden" }, say("app.home-page.missions"));
    const from = opened;
    opened = "";
    await this.#draw(from, () => this.#main.append(heading, dock, this.#scroller));
    this.#stopListening = onPlayersChange(() => orShowRefusal(() => this.#draw()));
  }

  close() {
    this.#stopListening();
    this.#map?.destroy();
  }

  /** @type {(from?: string, prepare?: () => void) => Promise<void>} */
  async #draw(from, prepare) {
    const player = currentPlayer();
    const state = JSON.stringify([player, readProgress(player, "missions")]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    const journey = await journeyOf(player).catch((error) => {
      this.#drawn = "";
      throw error;
    });
    const games = new Set(journey.worlds.map(({ game }) => game));
    const loading = [...games].map(async (game) => [game, await loadPictures(game, player)]);
    const draw = Object.fromEntries(await Promise.all(loading));
    if (state !== this.#drawn || !this.#main.isConnected) return;
    prepare?.();
    this.#map?.destroy();
    this.#map = new StarMap(journey, { player, draw, choose: (stop) => this.#choose(stop) });
    redraw(this.#scroller, this.#map.element);
    redraw(pageTools, tools(player, journey));
    this.#invite(journey);
    this.#map.arrive(from);
  }

  /** @param {Journey} journey */
  #invite({ worlds, next, stars }) {
    const world = worlds.find(({ missions }) => missions.some(({ id }) => id === next));
    const stop = world?.missions.find(({ id }) => id === next);
    const stage = !world ? "end" : stars === 0 ? "start" : world.finished ? "skipped" : "on";
    const facts = { stage, name: world && alienName(world.rescues), title: stop && titleOf(stop) };
    const line = say("missions.map.line", facts);
    const looks = { icon: "play", kind: "primary", "data-key": "play" };
    this.#words.textContent = line;
    redraw(this.#play, stop && button(say("missions.game.play"), () => this.#choose(stop), looks));
    if (!document.querySelector("dialog[open]")) ask(line, { point: stop && this.#map?.here });
  }

  /** @param {Stop} stop */
  #choose({ id, open }) {
    if (open) {
      opened = id;
      location.hash = `${MAP}/${id}`;
      return;
    }
    this.#words.textContent = say("missions.map.locked");
    this.#map?.arrive();
    ask(this.#words.textContent, { point: this.#map?.here });
  }
}

/** @type {(player: Player, journey: Journey) => HTMLElement[]} */
function tools(player, { worlds, stars: count }) {
  const who = say("missions.map.who", { name: nameOf(player) });
  const album = `${say("missions.album.title")}. ${say("missions.total", { count })}`;
  return [
    button(art(alien(player.face)), () => choosePlayer(player), {
      kind: "round quiet map-player",
      "aria-label": who,
      title: who,
      "data-key": "who",
    }),
    button([art(prizeStar()), h("b", count)], () => openAlbum(player, worlds), {
      icon: "rules",
      kind: "quiet map-album",
      "aria-label": album,
      title: album,
      "data-key": "album",
    }),
  ];
}

/** @param {Player} current */
function choosePlayer(current) {
  /** @param {Player | null} player */
  function pick(player) {
    closeDialogs();
    if (player) makeCurrent(player);
  }
  const known = allPlayers().map((player) =>
    playerButton(player, () => pick(player), { "aria-pressed": player.id === current.id }),
  );
  const add = button(say("app.players.add"), async () => pick(await editPlayer(null)), {
    icon: "plus",
    kind: "quiet",
  });
  openDialog(say("app.setup.who"), h("div", { class: "row map-players" }, known, add));
}

class MissionPage {
  #stage = h("div", { class: "mission-stage" });
  #track = h("div", { class: "mission-track", role: "progressbar", "aria-valuemin": 0 });
  /** @type {MissionRunner | undefined} */
  #runner;
  #main;
  #id;
  #player;

  /**
   * @param {HTMLElement} main
   * @param {string} id
   */
  constructor(main, id) {
    this.#main = main;
    this.#id = id;
    // After a reload it is still this child's mission, whoever was chosen in another tab.
    this.#player = findPlayer(history.state?.player) ?? currentPlayer();
    if (this.#player.id !== currentPlayer().id) makeCurrent(this.#player);
  }

  async open() {
    if (history.state?.finished) return this.#toMap();
    const run = new Run(this.#player, this.#id);
    const [mission, journey] = await Promise.all([this.#pose(run), journeyOf(this.#player)]);
    if (!this.#main.isConnected) return;
    const stops = journey.worlds.flatMap(({ missions }) => missions);
    if (!stops.find(({ id }) => id === this.#id)?.open) return this.#toMap();
    const title = titleOf(mission);
    this.#track.setAttribute("aria-label", title);
    this.#main.dataset.planet = mission.planet;
    this.#main.append(
      h("h1", { class: "visually-hidden" }, title),
      h("div", { class: "mission-sky" }, art(planet(mission.planet))),
      this.#stage,
    );
    fill(
      pageTools,
      iconButton("back", say("missions.to-map"), () => this.#toMap(), { icon: MAP_ICON }),
      h("span", { class: "bar-title mission-title", "aria-hidden": true }, title),
      this.#track,
    );
    this.#play(mission, run, journey).catch((error) => this.#fail(error));
  }

  close() {
    this.#runner?.destroy();
  }

  /** @type {(run: Run) => Promise<Mission>} */
  #pose({ seed }) {
    return callApi("mission", { mission: this.#id, seed });
  }

  /** @type {(mission: Mission, run: Run, before: Journey) => Promise<void>} */
  async #play(mission, run, before) {
    const player = findPlayer(this.#player.id) ?? this.#player;
    const draw = await loadPictures(mission.game, player);
    if (!this.#main.isConnected) return;
    history.replaceState({ player: player.id }, "");
    run.fit(mission);
    const onStep = (/** @type {number} */ done) => this.#showPlace(done, mission.steps.length);
    this.#runner = new MissionRunner(this.#stage, mission, { player, run, draw, onStep });
    const scores = await this.#runner.play();
    if (!scores) return;
    const { stars } = await callApi("mission-stars", { mission: this.#id, scores });
    if (!keepStars(player, this.#id, stars)) toast(say("missions.not-kept"));
    run.forget();
    const after = await journeyOf(player);
    if (!this.#main.isConnected) return;
    history.replaceState({ player: player.id, finished: true }, "");
    if ((await this.#celebrate(stars, before, after)) === "on") return this.#toMap();
    const again = new Run(player, this.#id);
    await this.#play(await this.#pose(again), again, after);
  }

  /** @type {(stars: number, before: Journey, after: Journey) => Promise<"again" | "on">} */
  async #celebrate(stars, before, after) {
    const [player, stage] = [this.#player, this.#stage];
    const nth = after.worlds.findIndex(({ missions }) => missions.some((m) => m.id === this.#id));
    const world = after.worlds[nth];
    const fellShort = !world.finished && world.missions.at(-1)?.id === this.#id;
    const stillCaught = fellShort ? world.rescues : undefined;
    const wish = await showStars(stage, { player, stars, stillCaught });
    if (!world.finished || before.worlds[nth].finished) return wish;
    await showRescue(stage, player, world);
    if (after.worlds.every(({ finished }) => finished)) await showParty(stage);
    return wish;
  }

  /** @type {(done: number, steps: number) => void} */
  #showPlace(done, steps) {
    this.#track.setAttribute("aria-valuemax", String(steps));
    this.#track.setAttribute("aria-valuenow", String(done));
    this.#track.style.setProperty("--done", String(done / steps));
    if (this.#track.children.length === 0)
      fill(this.#track, art(prizeStar()), art(pilot(this.#player.face)));
  }

  #toMap() {
    if (opened === this.#id) history.back();
    else location.replace(MAP);
  }

  /** @param {unknown} error The place is stored, so trying again loses nothing. */
  #fail(error) {
    if (!(error instanceof Refused)) console.error(error);
    const text = error instanceof Refused ? error.message : say("app.broken");
    if (this.#main.isConnected) showNotice(this.#main, say("app.sorry"), text, { retry: true });
  }
}
