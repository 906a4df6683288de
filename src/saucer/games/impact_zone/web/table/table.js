/** The Impact Zone table: it chooses the screen to show, and animates each event on it. */

import { ask, timeToListen } from "../../../../web/core/announce.js";
import { orShowRefusal } from "../../../../web/core/controls.js";
import { art, h, loadStylesheet } from "../../../../web/core/dom.js";
import { forgetDraft } from "../../../../web/core/drafts.js";
import { say } from "../../../../web/core/i18n.js";
import { playSound } from "../../../../web/sound/player.js";
import { createGuide } from "../../../../web/widgets/guide.js";
/** @import { Host, Table, Turn } from "../../../../web/types.js" */
/** @import { Scanner } from "../scanner/scanner.js" */
/** @import { Call, Event, Scan, Screen, State, View } from "../types.js" */
import { loadHandOverStyle } from "../../../../web/widgets/hand-over.js";
import { desertScene } from "../art/desert.js";
import { SOUNDS } from "../sounds.js";
import { scannedCall, sentenceOf, storyOf, withCall, withScan } from "./events.js";
import { HandOver } from "./hand-over.js";
import { Hiding } from "./hiding.js";
import { Launch } from "./launch.js";
import { Lesson } from "./lesson.js";
import { Narration } from "./narration.js";
import { metalOf, zoneOf } from "./pieces.js";
import { Search } from "./search.js";
import { Sending } from "./sending.js";
import { summaryOf } from "./summary.js";

// Asked for with this module, which set-up loads ahead of the game.
const styled = Promise.all([
  loadHandOverStyle(),
  loadStylesheet(new URL("./index.css", import.meta.url)),
]);

/** @param {Host} host */
export async function createTable(host) {
  const { lesson, yours, options } = host.room;
  const [guided, scanner] = await Promise.all([
    lesson && yours.length > 0 ? createLesson(lesson, host) : null,
    options.scanner ? import("../scanner/scanner.js").then((it) => it.createScanner(host)) : null,
    styled,
  ]);
  return new ImpactZoneTable(host, guided, scanner);
}

/** @type {(name: string, host: Host) => Promise<Lesson>} */
async function createLesson(name, host) {
  const guide = await createGuide();
  if (name !== "scanner") return new Lesson(guide, host);
  const { ScannerLesson } = await import("../scanner/lesson.js");
  return new ScannerLesson(guide, host);
}

/** @implements {Table} */
class ImpactZoneTable {
  /** @type {State | null} The state being animated. A later one interrupts it. */
  #playing = null;
  /** @type {View | null} The view on the screen. During `play` it is updated event by event. */
  #view = null;
  /** @type {Turn | null} */
  #turn = null;
  /** @type {Screen | null} */
  #screen = null;
  /** @type {Search | null} */
  #search = null;
  #targets = () => this.#screen?.targets?.() ?? [];
  #host;
  #narration;
  #lesson;
  #scanner;

  /**
   * @param {Host} host
   * @param {Lesson | null} lesson
   * @param {Scanner | null} scanner
   */
  constructor(host, lesson, scanner) {
    this.#host = host;
    this.#lesson = lesson;
    this.#scanner = scanner;
    lesson?.guide.pointUsuallyAt(this.#targets);
    this.#narration = new Narration(lesson?.guide ?? null, lesson ? null : () => this.#hint());
    const scene = h("div", { class: "desert-scene" }, art(desertScene()));
    this.element = h("div", { class: "desert" }, scene, this.#narration.element);
    if (!scanner) return;
    this.element.classList.add("scanning");
    this.#narration.tools.append(scanner.pencil.button);
  }

  /** @param {State} state */
  show(state) {
    this.#playing = null;
    this.#narration.restart(storyOf(state.events, this.#host.names));
    this.#rest(state);
  }

  /** @param {State} state */
  async play(state) {
    // The rival's "ready" arrives while this player is busy hiding, and must not get in the way.
    if (state.view.phase === "hide" || !this.#view) {
      for (const event of state.events) this.#tell(event);
      return this.#rest(state);
    }
    this.#playing = state;
    this.#offer(null);
    const overtaken = () => this.#playing !== state;
    for (const [index, event] of state.events.entries()) {
      const next = state.events.at(index + 1);
      const scan = next?.type === "scanned" ? next : null;
      if (event.type === "called") await this.#call(event, scan, this.#view, overtaken);
      else if (event.type === "launched") await this.#launch(event, state.view, overtaken);
      else if (event.type !== "scanned") this.#tell(event);
      if (event.type === "began") await this.#begin(state.view);
      if (overtaken()) return;
    }
    // A child may call while the last sentence is being read, but any other prompt would cut it off.
    if (this.#isPromptDue(state)) await timeToListen();
    if (overtaken()) return;
    this.#playing = null;
    this.#rest(state);
    if (state.view.phase !== "over") return;
    if (state.view.winners.some((seat) => this.#host.room.yours.includes(seat)))
      playSound(SOUNDS.win);
    await this.#search?.reveal();
  }

  async summary() {
    const view = this.#view;
    if (!view) return null;
    if (view.phase !== "over") await this.#abandon(view);
    return view.phase === "hide" ? null : summaryOf(view, this.#host.names);
  }

  destroy() {
    this.#playing = null;
    this.#lesson?.dismiss();
    this.#scanner?.destroy();
  }

  /** @param {State} state */
  #isPromptDue({ view, turns: [turn] }) {
    if (this.#lesson || view.phase !== "call") return true;
    return turn !== undefined && view.seats[turn.seat].called.length === 0;
  }

  /** @param {Event} event */
  #tell(event) {
    this.#narration.tell(sentenceOf(event, this.#host.names));
  }

  /** @param {View} view */
  async #begin(view) {
    const search = this.#showSearch(view);
    await this.#lesson?.begin(view, search);
  }

  /**
   * @type {(call: Call, scan: Scan | null, before: View, overtaken: () => boolean) => Promise<void>}
   */
  async #call(call, scan, before, overtaken) {
    const search = this.#showSearch(before);
    const { names } = this.#host;
    let after = withCall(before, call);
    this.#lesson?.dismiss();
    await Promise.all([search.aim(call), timeToListen()]);
    if (overtaken()) return;
    const [found, reading] = scan ? scannedCall(call, scan, names) : [sentenceOf(call, names), ""];
    this.#narration.tell(found);
    await search.uncover(call, after);
    if (scan && !overtaken()) after = await this.#scan(scan, reading, after, search, overtaken);
    if (overtaken()) return;
    this.#showSearch(after);
    if (this.#lesson) await timeToListen();
    if (overtaken()) return;
    await this.#lesson?.explain(call, after, search, before);
  }

  /**
   * Shows a scan, and returns the view after it.
   * @type {(scan: Scan, reading: string, view: View, search: Search,
   *   overtaken: () => boolean) => Promise<View>}
   */
  async #scan(scan, reading, view, search, overtaken) {
    const { seat } = scan;
    const { lowered, after } = withScan(view, scan);
    // The piece has arrived, so it counts now. The turn passes only after the scan.
    search.panels[seat].drawRecovery(view);
    await this.#scanner?.show(scan, {
      dropped: () => search.drawBoard(lowered, seat),
      read: () => {
        if (overtaken()) return;
        search.drawBoard(after, seat);
        this.#narration.continue(reading);
      },
    });
    return after;
  }

  /** @type {(event: Event, view: View, overtaken: () => boolean) => Promise<void>} */
  async #launch(event, view, overtaken) {
    const pad = this.#showPad(view, event.seat, null);
    await pad.assemble();
    if (overtaken()) return;
    this.#lesson?.dismiss();
    this.#tell(event);
    await pad.liftOff();
  }

  /**
   * Shows the end of a resigned game, whose last view still hides the pieces and awaits a move.
   * @param {View} view
   */
  async #abandon(view) {
    const { room } = this.#host;
    for (const seat of room.yours) forgetDraft(room, seat);
    const ended = { ...view, to_act: [], winners: room.winners };
    const search = this.#showSearch(ended);
    this.#offer(null);
    this.#lesson?.dismiss();
    this.#narration.show(say("impact-zone.revealed", { phase: view.phase }));
    this.element.classList.add("over");
    search.secrets ??= (await orShowRefusal(() => this.#host.frames()))?.final ?? null;
    search.draw(ended);
  }

  /** @param {State} state */
  #rest({ view, turns }) {
    const { room, names, replay } = this.#host;
    const turn = turns.at(0) ?? null;
    this.#view = view;
    const cutShort = replay?.over && view === replay.frames.at(-1)?.view && view.phase !== "over";
    if (cutShort) return void this.#abandon(view);
    this.element.classList.toggle("over", view.phase === "over");
    this.element.classList.toggle("watching", room.yours.length === 0);
    for (const seat of room.yours) if (view.seats[seat].ready) forgetDraft(room, seat);

    if (turn && view.phase === "hide") this.#showHiding(view, turn);
    else if (view.phase === "launch") this.#showPad(view, view.to_act[0], turn);
    else {
      const search = this.#showSearch(view);
      const hiding = { seats: view.to_act, names, replay: replay !== null };
      if (view.phase === "hide") this.#showWaiting(say("impact-zone.waiting", hiding));
      else if (view.phase === "over") this.#lesson?.end(view);
      else if (turn && this.#lesson) this.#lesson.suggest(view, search);
      else if (turn) this.#askForCall(view, turn);
    }
    this.#offer(turn);
  }

  /** @param {string} text */
  #showWaiting(text) {
    this.#narration.show(text);
    ask("", { spoken: text });
  }

  /** @type {(view: View, turn: Turn) => void} */
  #askForCall(view, { seat }) {
    const host = this.#host;
    this.#narration.askForCall(say("impact-zone.voice.call", { seat, names: host.names }), {
      isFirst: view.seats[seat].called.length === 0,
      listens: host.wants(seat, "readToMe"),
      point: this.#targets,
    });
  }

  /** @param {Turn | null} turn */
  #offer(turn) {
    this.#turn = turn;
    this.#search?.offer(this.#screen === this.#search ? turn : null);
    this.#narration.offerHint(turn !== null);
  }

  /** @type {(view: View, turn: Turn) => void} */
  #showHiding(view, turn) {
    const screen = this.#screen;
    const underWay = [Hiding, HandOver, Sending].some((kind) => screen instanceof kind);
    if (!underWay || screen?.seat !== turn.seat) this.#startHiding(view, turn);
  }

  /** @type {(view: View, turn: Turn) => void} */
  #startHiding(view, turn) {
    const [host, lesson] = [this.#host, this.#lesson];
    const begin = () => {
      const hiding = new Hiding(host, view, turn, {
        given: lesson?.given,
        scanner: this.#scanner,
        prompt: (text, step) => {
          this.#narration.show(text);
          lesson?.hide(view, hiding, { text, step });
        },
        send: (actions) => this.#sendHiding(view, turn, actions),
      });
      this.#open(hiding).begin();
    };
    if (host.room.yours.length === 1) return begin();
    this.#narration.show("");
    this.#open(new HandOver(host, turn.seat, begin));
  }

  /**
   * The board is put away at once, however long the room takes to answer. It returns if the room
   * refuses.
   * @type {(view: View, turn: Turn, actions: string[]) => Promise<void>}
   */
  async #sendHiding(view, turn, actions) {
    const sending = this.#open(new Sending(turn.seat));
    this.#narration.show("");
    this.#lesson?.dismiss();
    const played = await this.#host.act(turn.seat, actions);
    if (!played && this.#screen === sending) this.#startHiding(view, turn);
  }

  /** @param {View} view */
  #showSearch(view) {
    this.#view = view;
    const remark = (/** @type {string} */ text) => this.#narration.remark(text);
    this.#search ??= new Search(this.#host, view, remark, this.#scanner);
    this.#search.draw(view);
    return this.#open(this.#search);
  }

  /** @type {(view: View, seat: number, turn: Turn | null) => Launch} */
  #showPad(view, seat, turn) {
    const { names } = this.#host;
    const old = this.#screen;
    if (old instanceof Launch && !old.spent && (old.piloted || !turn)) return old;
    const pilot = turn && {
      /** @param {string} text */
      prompt: (text) =>
        this.#lesson ? this.#lesson.tell(text) : this.#narration.prompt(text, this.#targets),
      launch: () => this.#host.act(seat, turn.legal),
    };
    const pad = this.#open(new Launch(metalOf(view, seat), pilot));
    if (!turn) this.#narration.remark(say("impact-zone.launch.watch", { seat, names }));
    pad.begin();
    return pad;
  }

  /**
   * @template {Screen} Kind
   * @param {Kind} screen
   */
  #open(screen) {
    const old = this.#screen;
    if (old === screen) return screen;
    const focused = document.activeElement;
    const hadFocus = old && (this.element.contains(focused) || focused === document.body);
    old?.element.remove();
    this.#screen = screen;
    this.element.dataset.screen = screen.name;
    this.element.append(screen.element);
    if (hadFocus) screen.focus();
    return screen;
  }

  async #hint() {
    const turn = this.#turn;
    const hint = turn && (await this.#host.hint(turn.seat));
    if (!hint || turn !== this.#turn) return;
    const point = this.#search?.boards[turn.seat].zone(zoneOf(hint.action));
    this.#narration.prompt(hint.text, point);
    this.#search?.advise(hint);
  }
}
