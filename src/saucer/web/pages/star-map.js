/** The star map, with the guide's invitation, the album and the choice of player. */

/** @import { Player } from "../core/players.js" */
/** @import { Journey, Stop } from "../missions/progress.js" */
import { alien } from "../art/aliens.js";
import { guide } from "../art/icons.js";
import { ask } from "../core/announce.js";
import { button, orShowRefusal } from "../core/controls.js";
import { closeDialogs, openDialog } from "../core/dialog.js";
import { art, h, redraw, topDialog } from "../core/dom.js";
import { say } from "../core/i18n.js";
import {
  allPlayers,
  currentPlayer,
  makeCurrent,
  nameOf,
  onPlayersChange,
  readProgress,
} from "../core/players.js";
import { pageTools } from "../frame/bar.js";
import { alienName, openAlbum } from "../missions/album.js";
import { StarMap } from "../missions/map.js";
import { arriveAtMap, goToMission } from "../missions/navigation.js";
import { loadPictures } from "../missions/pictures.js";
import { journeyOf, titleOf } from "../missions/progress.js";
import { prizeStar } from "../missions/stars.js";
import { editPlayer, playerButton } from "../players/buttons.js";

export class MapPage {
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
    await this.#draw(arriveAtMap(), () => this.#main.append(heading, dock, this.#scroller));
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
    if (!topDialog()) ask(line, { point: stop && this.#map?.here });
  }

  /** @param {Stop} stop */
  #choose({ id, open }) {
    if (open) return goToMission(id);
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
