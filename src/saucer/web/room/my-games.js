/** This browser's games, for the home page. */

import { iconButton } from "../core/controls.js";
import { confirmDialog } from "../core/dialog.js";
import { art, fill, focusHeading, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { Refused } from "../core/refused.js";
import { settings } from "../core/settings.js";
/** @import { Room } from "../types.js" */
import { isInstalled, loadCover } from "../games.js";
import { callApi } from "../net/api.js";
import { namesOf } from "../widgets/players.js";
import { headline } from "./outcome.js";
import { hideFromHome, noteUnfinished, seatedRoomTokens } from "./room-tokens.js";

const MOST_ASKED = 50;
const UNFOLDED = 2;
const RECENT = 4;
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @typedef {Room & {updated: number}} Listed */

/** Two sections, which are filled in when the API answers. */
export function myGames() {
  const unfinished = h("section", { class: "my-games", hidden: true });
  const finished = h("section", { class: "my-games", hidden: true });
  const tokens = seatedRoomTokens().sort((a, b) => Number(a.over ?? 0) - Number(b.over ?? 0));
  // Blank items reserve the space, so that nothing moves under a finger when the answer comes.
  const blanks = tokens.filter(({ over }) => !over).map(() => h("li", { class: "well" }));
  list(unfinished, say("app.mine.unfinished"), blanks, UNFOLDED);

  async function load() {
    const asked = tokens.slice(0, MOST_ASKED).map(({ room, token }) => ({ room, token }));
    /** @type {{rooms: Listed[]}} */
    const answer = await callApi("mine", { rooms: asked });
    const rooms = answer.rooms.filter(({ game, yours }) => yours.length > 0 && isInstalled(game));
    rooms.sort((a, b) => b.updated - a.updated);

    const over = rooms.filter(({ status }) => status === "over").slice(0, RECENT);
    const open = rooms.filter(({ status }) => status !== "over");
    noteUnfinished(open.map(({ room }) => room));
    list(unfinished, say("app.mine.unfinished"), await Promise.all(open.map(listItem)), UNFOLDED);
    list(finished, say("app.mine.finished"), await Promise.all(over.map(listItem)), RECENT);
  }

  if (tokens.length > 0) {
    load().catch((error) => {
      if (!(error instanceof Refused)) throw error;
      fill(unfinished, h("p", { class: "problem" }, error.message));
    });
  }
  return { unfinished, finished };
}

/**
 * @param {HTMLElement} section
 * @param {string} title
 * @param {HTMLElement[]} items
 * @param {number} unfolded
 */
function list(section, title, items, unfolded) {
  const rest = items.slice(unfolded);
  section.hidden = items.length === 0;
  fill(
    section,
    h("h2", title),
    h("ul", items.slice(0, unfolded)),
    rest.length > 0 &&
      h("details", h("summary", say("app.mine.more", { count: rest.length })), h("ul", rest)),
  );
}

/** @param {Listed} room */
async function listItem(room) {
  const names = namesOf(room.seats);
  const present = names.filter((_, seat) => room.seats[seat].kind !== "open");
  const game = say(`${room.game}.name`);
  const state = room.status === "over" ? headline(room, names) : say("app.mine.state", room);
  async function remove() {
    if (!(await confirmDialog(say("app.mine.remove-question"), say("app.mine.remove-yes")))) return;
    const section = item.closest("section");
    hideFromHome(room.room);
    item.remove();
    if (section && !section.querySelector("li")) section.hidden = true;
    focusHeading(document.body);
  }
  const item = h(
    "li",
    { class: "well" },
    h(
      "a",
      { href: `#/room/${room.room}` },
      h("span", { class: "cover" }, art(await loadCover(room.game))),
      h(
        "span",
        h("b", game),
        " ",
        h("span", say("app.mine.players", { names: present })),
        " ",
        h("small", `${state} · ${ago(room.updated)}`),
      ),
    ),
    iconButton("close", say("app.mine.remove", { game, names: present }), remove),
  );
  return item;
}

/** @param {number} epochSeconds */
function ago(epochSeconds) {
  const seconds = Date.now() / 1000 - epochSeconds;
  const words = new Intl.RelativeTimeFormat(settings.language, { numeric: "auto" });
  const unit = UNITS.find(([, length]) => seconds >= length);
  return unit ? words.format(-Math.floor(seconds / unit[1]), unit[0]) : words.format(0, "second");
}
