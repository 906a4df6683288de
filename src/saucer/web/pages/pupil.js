/** A pupil's page of a live class. It shows whatever the teacher has chosen. */

/** @import { DeviceState } from "../classroom/device.js" */
/** @import { Page, SendAnswer } from "../types.js" */
import { Device } from "../classroom/device.js";
import { NameScreen } from "../classroom/name-screen.js";
import { Steps } from "../classroom/steps.js";
import { PauseScreen, showHandOver, showWaiting } from "../classroom/waiting.js";
import { announce } from "../core/announce.js";
import { iconButton, orShowRefusal } from "../core/controls.js";
import { closeDialogs } from "../core/dialog.js";
import { h, loadStylesheet } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { showFailure } from "../core/notice.js";
import { Refused } from "../core/refused.js";
import { impose } from "../core/settings.js";
import { rememberInTab } from "../core/storage.js";
import { pageTools } from "../frame/bar.js";
import { ConnectionBanner } from "../room/connection-banner.js";
import { isolated } from "../widgets/players.js";
import { RoomPage } from "./room.js";

const MOST_ON_A_DEVICE = 2;
/** The class has moved on from what was asked, and its next state says to what. */
const OUTDATED = ["stale-question", "not-your-seat", "no-such-pupil"];

/** @type {Page} */
export default async function (main, id = "") {
  await loadStylesheet(new URL("pupil.css", import.meta.url));
  if (!main.isConnected) return;
  const page = new PupilPage(main, id);
  return () => page.close();
}

class PupilPage {
  #banner = new ConnectionBanner();
  #pause = new PauseScreen();
  /** All that the screen was chosen by. It stays until that changes. */
  #shown = "";
  /** @type {{destroy?: () => void, update?: () => void}} */
  #screen = {};
  /** @type {RoomPage | null} */
  #table = null;
  /** While a second pupil is being added: how many the device had. */
  #adding = 0;
  #main;
  #device;

  /**
   * @param {HTMLElement} main
   * @param {string} id
   */
  constructor(main, id) {
    this.#main = main;
    this.#layOut("centred");
    main.append(h("h1", { class: "visually-hidden" }, say("classroom.title")));
    main.before(this.#banner.element);
    this.#device = new Device(id, {
      changed: () => this.#update(),
      // A table has a banner of its own.
      online: (online) => this.#banner.online(online || this.#table !== null),
      blocked: (blocked) => this.#banner.blocked(blocked && this.#table === null),
      ended: (why) => this.#fail(why),
    });
  }

  close() {
    this.#clear();
    this.#device.close();
    this.#pause.show(false);
    this.#banner.close();
    this.#banner.element.remove();
    impose({});
  }

  #update() {
    const { state } = this.#device;
    const { pupils, activity, settings } = state;
    const { questions, help, sound, readToMe } = settings;
    impose({
      youCallIt: questions,
      help,
      muted: !sound && !readToMe,
      ...(readToMe && { readToMe }),
    });
    if (pupils.length !== this.#adding) this.#adding = 0;

    const isNaming = pupils.length === 0 || this.#adding > 0;
    const here = pupils.map(({ pupil, name }) => [pupil, name]);
    const room = activity.kind === "game" && pupils[0]?.room;
    const shown = JSON.stringify(isNaming ? here : [here, activity.number, room]);
    if (shown === this.#shown) this.#screen.update?.();
    else {
      this.#clear();
      this.#shown = shown;
      this.#show(state, isNaming).catch((error) => this.#fail(error));
    }
    this.#pause.show(state.paused && pupils.length > 0);
  }

  /** @type {(state: DeviceState, isNaming: boolean) => Promise<void>} */
  async #show({ pupils, activity }, isNaming) {
    const [main, device] = [this.#main, this.#device];
    if (isNaming) {
      this.#screen = new NameScreen(main, device, this.#adding ? () => this.#addPartner(0) : null);
    } else if (activity.kind === "game" && pupils[0].room) {
      await this.#play(pupils[0].room);
    } else if (["practice", "mission", "check"].includes(activity.kind)) {
      const layOut = (/** @type {string} */ layout) => this.#layOut(layout);
      const play = (/** @type {string} */ room) => this.#playOnce(room);
      const steps = new Steps({ main, tools: pageTools, play, layOut }, device);
      this.#screen = steps;
      await steps.run();
      this.#wait();
    } else this.#wait();
  }

  #wait() {
    const { pupils } = this.#device.state;
    const add = pupils.length < MOST_ON_A_DEVICE ? () => this.#addPartner(pupils.length) : null;
    this.#layOut("centred");
    showWaiting(this.#main, this.#device, add);
    this.#screen = { update: () => this.#resumeIfDue() };
  }

  /** Practice goes on if the teacher calls its ending off. */
  #resumeIfDue() {
    if (!this.#device.state.pupils.some(({ steps }) => steps === null)) return;
    this.#shown = "";
    this.#update();
  }

  /** @param {number} adding */
  #addPartner(adding) {
    this.#adding = adding;
    this.#update();
  }

  /**
   * If somebody must walk to another table, it says so first.
   * @param {string} room
   */
  async #play(room) {
    const { pupils, gone } = this.#device.state;
    const [shown, { table }] = [this.#shown, pupils[0]];
    if (gone.length > 0 && history.state?.seated !== shown) {
      const lines = gone.map((one) => say("classroom.gone", { ...one, name: isolated(one.name) }));
      await showHandOver(this.#main, say("classroom.table", { table }), pupils, lines);
      rememberInTab({ seated: shown });
    }
    announce(say("classroom.table", { table }));
    this.#openTable(room);
    if (pupils.length < MOST_ON_A_DEVICE) this.#offerPartner(pupils.length);
  }

  /** A latecomer with no device can join a pupil who is playing. @param {number} count */
  #offerPartner(count) {
    const label = say("classroom.add-partner");
    const add = iconButton("plus", label, () => this.#addPartner(count), { id: "add-partner" });
    pageTools.after(add);
    this.#screen = { destroy: () => add.remove() };
  }

  /** @type {(room: string) => Promise<void>} A mission's game. */
  async #playOnce(room) {
    this.#openTable(room);
    await new Promise((done) => this.#main.addEventListener("game-done", done, { once: true }));
    this.#closeTable();
  }

  /** @type {(room: string) => void} */
  #openTable(room) {
    /** @type {SendAnswer} */
    const sendAnswer = (seat, round, question, choice) => {
      const pupil = this.#device.state.pupils.find((one) => one.seat === seat)?.pupil;
      const call = { pupil, match: this.#table?.match, round, question, choice };
      orShowRefusal(() => this.#device.request("call", call));
    };
    this.#layOut("room");
    this.#main.replaceChildren();
    this.#table = new RoomPage(this.#main, room, this.#device.token, sendAnswer);
  }

  #closeTable() {
    this.#table?.close();
    this.#table = null;
  }

  #clear() {
    closeDialogs();
    this.#screen.destroy?.();
    this.#screen = {};
    this.#closeTable();
    this.#layOut("centred");
    this.#main.replaceChildren();
  }

  /** @param {string} layout */
  #layOut(layout) {
    this.#main.dataset.page = layout === "room" ? "room" : "pupil";
    this.#main.dataset.layout = layout;
    pageTools.replaceChildren();
  }

  /** @param {unknown} error */
  #fail(error) {
    if (error instanceof Refused && OUTDATED.includes(error.code)) return;
    const isGone = error instanceof Refused && error.code === "no-such-class";
    this.close();
    showFailure(this.#main, error, { retry: !isGone });
  }
}
