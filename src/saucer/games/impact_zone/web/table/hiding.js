/**
 * Hiding. The player always holds the next piece, so thirteen taps on zones are enough; a tap on
 * a piece picks that one up instead.
 */

import { ask, isReadAloud } from "../../../../web/core/announce.js";
import { button } from "../../../../web/core/controls.js";
import { h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { playSound } from "../../../../web/sound/player.js";
/** @import { Host, Turn } from "../../../../web/types.js" */
/** @import { Scanner } from "../scanner/scanner.js" */
/** @import { Screen, View } from "../types.js" */
import { SOUNDS } from "../sounds.js";
import { Arrangement } from "./arrangement.js";
import { Board } from "./board.js";
import { allowDragging } from "./drag.js";
import { arrive, boxOf, wiggle } from "./effects.js";
import { metalOf, nameOf, PIECES, pictureOf, UFO, zoneOf } from "./pieces.js";
import { Tray } from "./tray.js";

/** @implements {Screen} */
export class Hiding {
  name = /** @type {const} */ ("hiding");
  /** @type {number | null} The slot of the piece in hand. */
  #held = null;
  /** A live region of its own, since the page's would keep these secrets for the next player. */
  #privateAnnouncer = h("p", { class: "visually-hidden", "aria-live": "polite" });
  #lastSpoken = "";
  #host;
  #free;
  #pieces;
  #fixed;
  #metal;
  #prompt;
  #send;
  #scanner;

  /**
   * @param {Host} host
   * @param {View} view
   * @param {Turn} turn
   * @param {object} table
   * @param {(text: string, step: string) => void} table.prompt Shows what to do next.
   * @param {(actions: string[]) => void} table.send
   * @param {(number | null)[]} [table.given] By slot: where pieces start on the board.
   * @param {Scanner | null} table.scanner
   */
  constructor(host, view, { seat, legal }, { prompt, send, given = [], scanner }) {
    const { names, room } = host;
    this.seat = seat;
    this.#host = host;
    this.#prompt = prompt;
    this.#send = send;
    this.#scanner = scanner;
    this.#metal = metalOf(view, 1 - seat);
    this.#free = legal.map(zoneOf);
    // A seat that came from the terminal may have hidden some already, one at a time.
    this.#fixed = new Map(view.seats[seat].hidden);
    const pieces = PIECES.slice(view.zones - legal.length);
    this.#pieces = pieces;
    const start = pieces.map((_, slot) => given[slot] ?? null);
    this.arrangement = new Arrangement(room, seat, this.#free, start);

    const metal = this.#metal;
    const label = say("impact-zone.board.hide", { seat, names });
    this.board = new Board({ zones: view.zones, metal, label, choose: (zone) => this.#tap(zone) });
    this.board.offer(this.#free);
    this.tray = new Tray({
      pieces,
      metal,
      owner: names[1 - seat],
      choose: (slot) => this.#take(slot),
    });
    this.scatter = button(say("impact-zone.hide.scatter"), () => this.#scatter(), {
      icon: "shuffle",
    });
    this.ready = button(say("impact-zone.hide.ready"), () => this.#finish(), {
      icon: "check",
      kind: "primary",
    });
    const clear = button(null, () => this.#clear(), {
      icon: "undo",
      kind: "round quiet",
      title: say("impact-zone.hide.clear"),
      "aria-label": say("impact-zone.hide.clear"),
    });
    this.element = h(
      "div",
      { class: "hiding", "data-seat": seat },
      this.board.element,
      h(
        "div",
        { class: "kit" },
        h("div", { class: "kit-who" }, host.plate(seat)),
        this.tray.element,
        h("div", { class: "kit-actions" }, clear, this.scatter, this.ready),
      ),
      this.#privateAnnouncer,
    );
    allowDragging(this.element, (source) => this.#lift(source));
  }

  /** Call it once the screen is on the page. */
  begin() {
    this.#settle();
  }

  focus() {
    this.board.focus();
  }

  targets() {
    const { waiting, zones } = this.arrangement;
    if (this.#held === null) return [this.ready];
    const empty = this.board.sample(this.#free.filter((zone) => !zones.includes(zone)));
    if (waiting.length === 0) return empty;
    return [...empty.slice(0, 2), this.scatter, ...empty.slice(2)];
  }

  /** @param {number} zone */
  #tap(zone) {
    if (!this.#free.includes(zone)) return;
    const [held, there] = [this.#held, this.arrangement.slotIn(zone)];
    if (held !== null && held === there) this.#settle();
    else if (held !== null && (there === null || this.#isOnBoard(held))) this.#move(held, zone);
    else if (there !== null) this.#pickUp(there);
  }

  /** @param {number} slot */
  #take(slot) {
    if (this.#held === slot && this.#isOnBoard(slot)) this.#move(slot, null);
    else this.#pickUp(slot);
  }

  /** @param {number} slot */
  #pickUp(slot) {
    playSound(SOUNDS.pop);
    this.#hold(slot);
  }

  /** @param {HTMLElement} source */
  #lift(source) {
    const { zone, slot: inTray } = source.dataset;
    const slot = zone ? this.arrangement.slotIn(Number(zone)) : inTray ? Number(inTray) : null;
    if (slot === null) return null;
    return {
      picture: pictureOf(this.#pieces[slot], this.#metal),
      /** @type {(under: Element | null, box: DOMRect) => void} */
      drop: (under, box) => {
        const zone = Number(
          under?.closest("[role=gridcell]")?.firstElementChild?.getAttribute("data-zone"),
        );
        if (this.#free.includes(zone)) this.#move(slot, zone, box);
        else if (under?.closest(".tray")) this.#move(slot, null, box);
      },
    };
  }

  /** @type {(slot: number, zone: number | null, from?: DOMRect) => void} */
  #move(slot, zone, from = this.#boxOf(slot)) {
    this.arrangement.move(slot, zone);
    playSound(SOUNDS.place);
    const news = say("impact-zone.hide.slot", { piece: nameOf(this.#pieces[slot]), zone });
    this.#settle(news, this.#clumpAt(slot));
    arrive(this.#pictureOf(slot), from);
  }

  /**
   * With the scanner and help on: the zones of this piece and of those that it touches, if any do.
   * @param {number} slot
   */
  #clumpAt(slot) {
    const { zones } = this.arrangement;
    const pieces = zones.filter((_, each) => UFO.includes(this.#pieces[each]));
    const zone = zones[slot];
    if (!zone || !pieces.includes(zone) || !this.#host.wants(this.seat, "help")) return [];
    const touched = this.#scanner?.around(zone).filter((near) => pieces.includes(near)) ?? [];
    return touched.length > 0 ? [zone, ...touched] : [];
  }

  #scatter() {
    const from = this.#pieces.map((_, slot) => this.#boxOf(slot));
    const slots = this.arrangement.scatter();
    playSound(SOUNDS.shuffle);
    this.#settle();
    slots.forEach((slot, order) => {
      arrive(this.#pictureOf(slot), from[slot], order * 35);
    });
  }

  #clear() {
    this.arrangement.clear();
    playSound(SOUNDS.take);
    this.#settle();
  }

  #finish() {
    const { waiting, zones } = this.arrangement;
    if (waiting.length === 0) return this.#send(zones.map((zone) => `hide ${zone}`));
    const text = say("impact-zone.hide.not-yet", { count: waiting.length });
    this.#tell(text, text);
    this.#prompt(text, "early");
    for (const slot of waiting) wiggle(this.tray.slots[slot], 12);
  }

  /**
   * Takes the next piece from the tray, if there is one.
   * @type {(news?: string, clump?: number[]) => void}
   */
  #settle(news = "", clump = []) {
    this.#hold(this.arrangement.waiting[0] ?? null, news, clump);
  }

  /** @type {(slot: number | null, news?: string, clump?: number[]) => void} */
  #hold(slot, news = "", clump = []) {
    const { zones, waiting } = this.arrangement;
    this.#held = slot;
    this.board.draw((zone) => ({
      secret: this.#fixed.get(zone) ?? this.#pieces[zones.indexOf(zone)],
    }));
    this.board.mark("held", slot === null ? undefined : (zones[slot] ?? undefined));
    this.board.outline([], clump);

    this.tray.draw(zones, slot);
    this.ready.classList.toggle("early", waiting.length > 0);

    const usual = slot === null ? "done" : this.#isOnBoard(slot) ? "move" : "place";
    const step = clump.length > 0 ? "clump" : usual;
    const facts = { piece: this.#pieces[slot ?? 0], owner: this.#host.names[1 - this.seat] };
    const first = slot === 0 && waiting.length === PIECES.length;
    const opening = this.#scanner ? "spread" : "start";
    const text = say("impact-zone.hide.prompt", { ...facts, step: first ? opening : step });
    // A rival who shares the screen is looking away, but can hear.
    const isSecret = step === "clump" && this.#host.room.yours.length > 1;
    const open = isSecret ? say("impact-zone.hide.prompt", { ...facts, step: usual }) : text;
    const spoken = first ? `${text} ${say("impact-zone.voice.scatter")}` : open;
    const isDone = slot === null && (isSecret || step === "done");
    this.#tell(news ? `${news}. ${text}` : text, isDone ? say("impact-zone.voice.ready") : spoken);
    this.#prompt(text, step);
  }

  /**
   * @param {string} text For a screen reader.
   * @param {string} again For the voice, which names no zone and does not repeat itself.
   */
  #tell(text, again) {
    const listens = this.#host.wants(this.seat, "readToMe");
    const spoken = listens && again !== this.#lastSpoken ? again : "";
    this.#lastSpoken = again;
    this.#privateAnnouncer.textContent = spoken && isReadAloud() ? "" : text;
    ask("", { spoken, again, point: listens && (() => this.targets()) });
  }

  /** @param {number} slot */
  #isOnBoard(slot) {
    return this.arrangement.zones[slot] !== null;
  }

  /** @param {number} slot */
  #pictureOf(slot) {
    return this.#placeOf(slot).firstElementChild;
  }

  /** @param {number} slot */
  #boxOf(slot) {
    return boxOf(this.#placeOf(slot));
  }

  /** @param {number} slot */
  #placeOf(slot) {
    const zone = this.arrangement.zones[slot];
    return zone === null ? this.tray.slots[slot] : this.board.zone(zone);
  }
}
