/**
 * The search: each player's panel above the zones that they call. Where both boards do not fit,
 * one is large and the other small.
 */

import { h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { pause } from "../../../../web/core/motion.js";
import { playSound } from "../../../../web/sound/player.js";
/** @import { Hint, Host, Turn } from "../../../../web/types.js" */
/** @import { Scanner } from "../scanner/scanner.js" */
/** @import { Call, Screen, View } from "../types.js" */
import { SOUNDS } from "../sounds.js";
import { Board } from "./board.js";
import { arrive, boxOf, spotlight, springUp, wiggle } from "./effects.js";
import { hazardIn, metalOf, zoneOf } from "./pieces.js";
import { PlayerPanel } from "./player-panel.js";

const SEATS = [0, 1];

/** @implements {Screen} */
export class Search {
  name = /** @type {const} */ ("search");
  /** @type {View[] | null} Each seat's last view, once the game is over and nothing is secret. */
  secrets;
  /** @type {Turn | null} */
  #turn = null;
  #main = 0;
  #stage = h("div", { class: "spotlight-stage" });
  /** @type {View[]} By seat: what its board shows. During a call, that is ahead of `#view`. */
  #drawn;
  #view;
  #host;
  #remark;

  /**
   * @param {Host} host
   * @param {View} view
   * @param {(text: string) => void} remark Tells the player why a tap was not a call.
   * @param {Scanner | null} scanner
   */
  constructor(host, view, remark, scanner) {
    this.scanner = scanner;
    this.#drawn = [view, view];
    this.#host = host;
    this.#view = view;
    this.#remark = remark;
    this.secrets = host.replay?.final ?? null;
    this.panels = SEATS.map((seat) => new PlayerPanel(host, view, seat));
    this.boards = SEATS.map(
      (seat) =>
        new Board({
          zones: view.zones,
          metal: metalOf(view, seat),
          label: say("impact-zone.board.search", { seat, names: host.names }),
          choose: (zone) => this.#choose(seat, zone),
        }),
    );
    const order = this.#only() === 1 ? [1, 0] : SEATS;
    const parts = order.flatMap((seat, place) =>
      [this.panels[seat].element, this.boards[seat].element].map((part) => {
        Object.assign(part.dataset, { seat, place });
        return part;
      }),
    );
    this.element = h("div", { class: "search" }, parts, this.#stage);
    scanner?.attach(this.boards, remark, () => {
      for (const seat of SEATS) this.#drawZones(seat);
    });
  }

  focus() {
    this.boards[this.#main].focus();
  }

  targets() {
    const turn = this.#turn;
    return turn ? this.boards[turn.seat].sample(turn.legal.map(zoneOf)) : [];
  }

  /** @param {View} view */
  draw(view) {
    const places = this.boards.map(({ grid }) => boxOf(grid));
    const main = this.#main;
    this.#view = view;
    this.#main = this.#only() ?? view.to_act[0] ?? view.winners[0] ?? 0;
    for (const seat of SEATS) {
      this.drawBoard(view, seat);
      this.panels[seat].draw(view);
      for (const { element } of [this.panels[seat], this.boards[seat]]) {
        element.classList.toggle("main", seat === this.#main);
        element.classList.toggle("calling", view.phase === "call" && view.to_act.includes(seat));
      }
    }
    if (main === this.#main || !this.element.isConnected) return;
    for (const seat of SEATS) arrive(this.boards[seat].grid, places[seat]);
  }

  /** @param {Turn | null} turn */
  offer(turn) {
    this.#turn = turn;
    for (const seat of SEATS) {
      this.#enable(seat);
      this.boards[seat].mark("advised");
      if (turn) this.boards[seat].mark("aimed");
    }
    // On a shared device, the focus moves to the next caller's board.
    if (turn && this.boards[1 - turn.seat].grid.contains(document.activeElement)) this.focus();
  }

  /** @param {Hint} hint */
  advise({ action, facts }) {
    if (!this.#turn) return;
    const board = this.boards[this.#turn.seat];
    board.mark("advised", zoneOf(action));
    board.focus(zoneOf(action));
    board.outline(facts.numbers ?? [], facts.area ?? []);
  }

  /**
   * Marks the zone that a bot or a remote player is calling.
   * @param {Call} call
   */
  async aim({ seat, zone }) {
    if (this.#host.room.yours.includes(seat)) return;
    this.boards[seat].mark("aimed", zone);
    await pause(600);
  }

  /**
   * Uncovers the zone. The panels wait for the next `draw`, so that a piece arrives before it
   * counts.
   * @param {Call} call
   * @param {View} after
   */
  async uncover({ seat, zone, found }, after) {
    const button = this.boards[seat].zone(zone);
    this.drawBoard(after, seat);
    if (found === "empty") {
      playSound(SOUNDS.cactus);
      const cactus = button.querySelector(".zone-cactus");
      await Promise.all([springUp(cactus), pause(this.scanner ? 300 : 650)]);
      return;
    }
    const hazard = hazardIn(found);
    playSound(SOUNDS[hazard ?? "ufo"]);
    this.#stage.dataset.place = this.boards[seat].element.dataset.place;
    const to = hazard ? undefined : this.panels[seat].destinationOf(found);
    await spotlight({ found, metal: metalOf(after, seat), stage: this.#stage, zone: button, to });
    if (!hazard) playSound(SOUNDS.snap);
    wiggle(hazard ? this.panels[1 - seat].status : this.panels[seat].recovery);
  }

  /** Everything that was never found pops out of the sand. */
  async reveal() {
    const pieces = [...this.element.querySelectorAll("[data-state=secret] .zone-piece")];
    await Promise.all(pieces.map((piece, index) => springUp(piece, index * 60)));
    // On a phone the end panel will cover the boards.
    await pause(1500);
  }

  /** The seat of this device, if it has exactly one. */
  #only() {
    const { yours } = this.#host.room;
    return yours.length === 1 ? yours[0] : undefined;
  }

  /** @type {(view: View, seat: number) => void} */
  drawBoard(view, seat) {
    const board = this.boards[seat];
    this.#drawn[seat] = view;
    this.#drawZones(seat);
    board.mark("aimed");
    board.mark("latest", view.phase === "over" ? undefined : view.seats[seat].called.at(-1)?.[0]);
  }

  /** @param {number} seat */
  #drawZones(seat) {
    const [view, rival] = [this.#drawn[seat], 1 - seat];
    const found = new Map(view.seats[seat].called);
    const secret = new Map((this.secrets?.[rival] ?? view).seats[rival].hidden);
    const notes = this.scanner?.notes(view, seat);
    this.boards[seat].draw((zone) => ({
      found: found.get(zone),
      secret: secret.get(zone),
      notes: notes?.(zone),
    }));
    if (notes) this.#enable(seat);
  }

  /**
   * Enables the zones that a tap would call, or with the pencil mark.
   * @param {number} seat
   */
  #enable(seat) {
    const [turn, view, board] = [this.#turn, this.#drawn[seat], this.boards[seat]];
    if (this.scanner?.isPencilling(seat)) {
      const called = new Map(view.seats[seat].called);
      const zones = Array.from({ length: view.zones }, (_, index) => index + 1);
      board.offer(zones.filter((zone) => !called.has(zone)));
    } else board.offer(turn?.seat === seat ? turn.legal.map(zoneOf) : []);
  }

  /** @type {(seat: number, zone: number) => Promise<void>} */
  async #choose(seat, zone) {
    const [turn, view, board] = [this.#turn, this.#view, this.boards[seat]];
    if (this.scanner?.takeTap(seat, zone) || !turn) return;
    const action = `call ${zone}`;
    if (turn.seat !== seat || !turn.legal.includes(action)) {
      const facts = { zone, seat: turn.seat, names: this.#host.names };
      this.#remark(say("impact-zone.cannot-call", { ...facts, own: turn.seat === seat }));
      wiggle(turn.seat === seat ? board.zone(zone) : this.boards[turn.seat].grid, 2);
      return;
    }
    this.offer(null);
    board.mark("aimed", zone);
    const played = await this.#host.act(seat, [action]);
    if (!played && this.#view === view) this.offer(turn);
  }
}
