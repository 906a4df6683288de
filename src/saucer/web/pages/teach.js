/**
 * The teacher's page of a live class. After `#/teach/ID` comes nothing, the name of a view, or the
 * teacher's key, which is then stored and taken out of the address.
 */

/** @import { Page } from "../types.js" */
import { toast } from "../core/announce.js";
import { button, linkButton } from "../core/controls.js";
import { closeDialogs } from "../core/dialog.js";
import { focusHeadingIfLost, h, loadStylesheet } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { showNotice } from "../core/notice.js";
import { Refused } from "../core/refused.js";
import { rememberInTab } from "../core/storage.js";
import { callApi } from "../net/api.js";
import { SERVED } from "../net/transport.js";
import { ConnectionBanner } from "../room/connection-banner.js";
import { ShutOutNotice } from "../room/shut-out.js";
import { WakeLock } from "../room/wake-lock.js";
import { TeacherClient } from "../teacher/client.js";
import { commands, wishes } from "../teacher/commands.js";
import { forgetKey, keyOf, saveKey } from "../teacher/keys.js";
import { overview } from "../teacher/overview.js";
import { classTitle } from "../teacher/parts.js";
import { projected } from "../teacher/projected.js";
import { reportView } from "../teacher/report.js";
import { openClassSettings } from "../teacher/settings.js";

/** By the last part of the address. */
const VIEWS = new Map([
  ["", { label: "teacher.view.pupils", icon: "class", parts: [commands, wishes, overview] }],
  ["project", { label: "teacher.view.project", icon: "qr", parts: [commands, wishes, projected] }],
  ["report", { label: "teacher.view.report", icon: "chart", parts: [wishes, reportView] }],
]);

let hasWarned = false;

/** @type {Page} */
export default async function (main, id = "", last = "") {
  if (!SERVED) return showNotice(main, say("teacher.title"), say("app.home-page.no-server"));
  const view = VIEWS.has(last) ? last : "";
  // The tab's history holds a copy, which outlasts a reload in a browser that refuses storage.
  const kept = keyOf(id) ?? history.state?.key;
  const [key] = await Promise.all([
    view === last ? kept : betterKey(id, last, kept),
    ...["class.css", "teach.css"].map((url) => loadStylesheet(new URL(url, import.meta.url))),
  ]);
  if (!main.isConnected) return;
  if (!key) return showNotice(main, say("teacher.title"), say("teacher.no-key"));
  history.replaceState({ key }, "", addressOf(id, view));
  const page = new TeachPage(main, id, key, view);
  return () => {
    page.close();
    if (location.hash.startsWith("#/room/")) rememberInTab({ classPage: addressOf(id, view) });
  };
}

/** @type {(id: string, view: string) => string} */
const addressOf = (id, view) => ["#/teach", id, view].filter(Boolean).join("/");

/**
 * An old or mistyped link must not replace a key that works.
 * @type {(id: string, given: string, kept?: string) => Promise<string>}
 */
async function betterKey(id, given, kept) {
  if (!kept || kept === given) return given;
  try {
    const { classes } = await callApi("my-classes", { classes: [{ class: id, key: given }] });
    return classes.length > 0 ? given : kept;
  } catch (error) {
    if (error instanceof Refused && error.code === "bad-message") return kept;
    throw error;
  }
}

/** @param {TeacherClient} client The server has accepted its key. */
function storeKey({ id, key }) {
  if (saveKey(id, key) || hasWarned) return;
  hasWarned = true;
  toast(say("teacher.no-storage"), { error: true });
}

class TeachPage {
  #heading = h("h1", { dir: "auto" }, say("teacher.title"));
  #header = h("header", { class: "row teach-header" }, this.#heading);
  #banner = new ConnectionBanner();
  #shutOut = new ShutOutNotice();
  #wakeLock = new WakeLock();
  #isDrawn = false;
  #main;
  #view;
  #client;

  /**
   * @param {HTMLElement} main
   * @param {string} id
   * @param {string} key
   * @param {string} view
   */
  constructor(main, id, key, view) {
    this.#main = main;
    this.#view = view;
    main.append(this.#header, this.#banner.element, this.#shutOut.element);
    this.#client = new TeacherClient(id, key, {
      changed: () => this.#changed(),
      online: (online) => {
        this.#banner.online(online);
        if (!online) this.#shutOut.update(false);
      },
      blocked: (blocked) => this.#banner.blocked(blocked),
      ended: (why) => this.#ended(why),
    });
  }

  close() {
    this.#banner.close();
    this.#wakeLock.release();
    this.#client.close();
  }

  #changed() {
    const { settings, code, pupils } = this.#client.state;
    const page = classTitle(settings.title, code);
    if (this.#heading.textContent !== page) this.#heading.textContent = page;
    document.title = say("app.title", { page });
    this.#wakeLock.hold();
    const isAway = pupils.some(({ device, connected }) => device !== null && !connected);
    this.#shutOut.update(isAway && this.#view !== "report");
    if (this.#isDrawn) return;
    this.#isDrawn = true;
    storeKey(this.#client);
    this.#header.append(this.#navigation());
    const parts = VIEWS.get(this.#view)?.parts ?? [];
    this.#main.append(...parts.map((part) => part(this.#client)));
    focusHeadingIfLost(this.#main);
  }

  #navigation() {
    const client = this.#client;
    const links = [...VIEWS].map(([view, { label, icon }]) =>
      linkButton(say(label), addressOf(client.id, view), {
        kind: "quiet",
        icon,
        "aria-current": view === this.#view ? "page" : null,
      }),
    );
    // The settings lead to the key, so the projected view has none.
    const settings =
      this.#view !== "project" &&
      button(say("teacher.settings.title"), () => openClassSettings(client), {
        kind: "quiet",
        icon: "pencil",
      });
    return h("nav", { class: "row" }, links, settings);
  }

  /** @param {Refused} why */
  #ended(why) {
    this.close();
    closeDialogs();
    const isGone = why.code === "no-such-class";
    if (isGone && this.#client.deleting) {
      forgetKey(this.#client.id);
      location.replace("#/class");
      return toast(say("teacher.settings.deleted"));
    }
    showNotice(this.#main, say("teacher.title"), isGone ? say("teacher.gone") : why.message);
  }
}
