/** Starts the app, and shows the page that the address names. */

import { placeAnnouncer } from "./core/announce.js";
import { closeDialogs } from "./core/dialog.js";
import { focusHeading, h, topDialog } from "./core/dom.js";
import { loadLanguage, say } from "./core/i18n.js";
import { startInput } from "./core/input.js";
import { showFailure, showNotice } from "./core/notice.js";
import { Refused } from "./core/refused.js";
import { onChange, settings } from "./core/settings.js";
import { readStored } from "./core/storage.js";
import { bar, drawBar, pageTools } from "./frame/bar.js";
/** @import { Page } from "./types.js" */
import { loadGamePage, loadGames } from "./games.js";
import { onClosingChange } from "./net/closing.js";
import { closedPage } from "./pages/closed.js";

/** @type {Map<string, () => Promise<{default: Page}>>} */
const PAGES = new Map(
  Object.entries({
    "": () => import(/* preload */ "./pages/home.js"),
    new: () => import(/* preload */ "./pages/setup.js"),
    room: () => import(/* preload */ "./pages/room.js"),
    join: () => import(/* preload */ "./pages/join.js"),
    players: () => import("./pages/players.js"),
    missions: () => import("./pages/missions.js"),
    puzzles: () => import("./pages/puzzles.js"),
    progress: () => import("./pages/progress.js"),
    pupil: () => import("./pages/pupil.js"),
    class: () => import("./pages/class.js"),
    teach: () => import("./pages/teach.js"),
    replay: () => import("./pages/replay.js"),
    rules: () => import("./pages/rules.js"),
    start: () => import("./pages/start.js"),
    print: () => import("./pages/print.js"),
  }),
);

let main = h("main");
/** @type {(() => void) | void} */
let leave;

/** Each visit gets its own `main`, so a page that loads late cannot draw over the next one. */
async function show() {
  const [name, ...path] = location.hash.replace(/^#\/?/, "").split("/");
  const mine = h("main", { "data-page": name || "home" });
  leave?.();
  leave = undefined;
  pageTools.replaceChildren();
  main.replaceWith(mine);
  main = mine;

  const cleanUp = await open(mine, name, path.filter(Boolean));
  if (main !== mine) return cleanUp?.();
  leave = cleanUp;
  const heading = mine.querySelector("h1")?.textContent;
  document.title = name && heading ? say("app.title", { page: heading }) : "Saucer";
  if (topDialog() || mine.contains(document.activeElement)) return;
  focusHeading(mine);
}

/**
 * @param {HTMLElement} into
 * @param {string} name
 * @param {string[]} path
 */
async function open(into, name, path) {
  try {
    const page = await (closedPage() ?? PAGES.get(name)?.() ?? loadGamePage(name));
    if (!page) return showNotice(into, say("app.lost.title"), say("app.lost.text"));
    if (into.isConnected) return await page.default(into, ...path);
  } catch (error) {
    showFailure(into, error, { retry: !(error instanceof Refused) });
  }
}

async function carryOverNames() {
  const isOld = ["names", "memories"].some((key) => readStored(key, []).length > 0);
  if (isOld) (await import("./players/migrate.js")).migrateNames();
}

async function start() {
  document.getElementById("too-old")?.remove();
  startInput();
  const catalogLoaded = loadLanguage(settings.language);
  await Promise.all([catalogLoaded, loadGames(catalogLoaded), carryOverNames()]);
  drawBar();
  document.body.append(bar, main);
  placeAnnouncer();

  const showAfresh = () => {
    closeDialogs();
    scrollTo(0, 0);
    show();
  };
  addEventListener("hashchange", showAfresh);
  onClosingChange(showAfresh);
  onChange((name) => {
    if (name !== "language") return;
    drawBar();
    show();
  });
  show();
}

// browser-check.js sets this.
if (!document.documentElement.hasAttribute("data-too-old")) await start();
