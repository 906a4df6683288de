/** One mission: its steps, its stars, and any rescue. */

/** @import { Journey } from "../missions/progress.js" */
/** @import { Mission } from "../missions/runner.js" */
import { toast } from "../core/announce.js";
import { iconButton } from "../core/controls.js";
import { art, fill, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { showFailure } from "../core/notice.js";
import { currentPlayer, findPlayer, makeCurrent } from "../core/players.js";
import { rememberInTab } from "../core/storage.js";
import { pageTools } from "../frame/bar.js";
import { pilot } from "../missions/art.js";
import { goToMap } from "../missions/navigation.js";
import { loadPictures } from "../missions/pictures.js";
import { planet } from "../missions/planets.js";
import { journeyOf, keepStars, titleOf } from "../missions/progress.js";
import { showParty, showRescue, showStars } from "../missions/result.js";
import { Run } from "../missions/run.js";
import { MissionRunner } from "../missions/runner.js";
import { prizeStar } from "../missions/stars.js";
import { callApi } from "../net/api.js";

const MAP_ICON = { path: "M3 6l6-2.5 6 2.5 6-2.5V18l-6 2.5L9 18l-6 2.5zM9 3.5V18M15 6v14.5" };

export class MissionPage {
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
    if (history.state?.finished) return goToMap();
    const run = new Run(this.#player, this.#id);
    const [mission, journey] = await Promise.all([this.#pose(run), journeyOf(this.#player)]);
    if (!this.#main.isConnected) return;
    const stops = journey.worlds.flatMap(({ missions }) => missions);
    if (!stops.find(({ id }) => id === this.#id)?.open) return goToMap();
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
      iconButton("back", say("missions.to-map"), goToMap, { icon: MAP_ICON }),
      h("span", { class: "bar-title mission-title", "aria-hidden": true }, title),
      this.#track,
    );
    // The place is stored, so trying again loses nothing.
    this.#play(mission, run, journey).catch((error) => showFailure(this.#main, error));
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
    rememberInTab({ player: player.id, finished: false });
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
    rememberInTab({ finished: true });
    if ((await this.#celebrate(stars, before, after)) === "on") return goToMap();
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
}
