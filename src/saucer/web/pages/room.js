/** A room: its lobby, then one match after another. */

/** @import { Listener, Refused } from "../link.js" */
/** @import { Page, Room, TableMessage } from "../types.js" */
import { announce, toast } from "../core/announce.js";
import { pageTools } from "../core/bar.js";
import { orSayWhy } from "../core/controls.js";
import { closeDialogs } from "../core/dialog.js";
import { focusHeading, h, redraw, sheet } from "../core/dom.js";
import { showNotice } from "../core/notice.js";
import { say } from "../core/words.js";
import { RoomLink } from "../link.js";
import { Cast } from "../room/cast.js";
import { keepKey, putAway, tokenFor } from "../room/keys.js";
import { LobbyScreen } from "../room/lobby.js";
import { MatchScreen } from "../room/match.js";
import { learnFrom } from "../room/memories.js";
import { roomTools } from "../room/menu.js";
import { absences, newsOf, standInOffers } from "../room/news.js";
import { playSound } from "../sound/index.js";

/** Most checks of the link pass sooner than this, and a screen reader need not hear of them. */
const WORTH_ANNOUNCING_MS = 700;

/** @type {Page} */
export default async function (main, id = "", verb = "", key = "") {
  const token = tokenFor(id);
  await sheet(new URL("../room/room.css", import.meta.url));
  const page = new RoomPage(main, id, token);
  if (verb === "claim") orSayWhy(() => page.link.request("claim", { key }));
  return () => page.close();
}

/** @implements {Listener} */
class RoomPage {
  #heading = h("h1", { class: "visually-hidden" }, say("app.room.title"));
  #banner = h("p", { class: "reconnecting", hidden: true }, say("app.room.reconnecting"));
  #offers = h("div", { class: "offers" });
  /** @type {Cast | null} */
  #cast = null;
  /** @type {LobbyScreen | MatchScreen | null} */
  #screen = null;
  /** @type {TableMessage | null} */
  #lastTable = null;
  #bannerTimer = 0;
  #warned = false;
  #main;
  #key;

  /**
   * @param {HTMLElement} main
   * @param {string} room
   * @param {string} token
   */
  constructor(main, room, token) {
    this.#main = main;
    this.#key = { room, token };
    main.append(this.#heading, this.#banner, this.#offers);
    this.link = new RoomLink(room, token, this);
  }

  /** @param {Room} room */
  room(room) {
    const cast = this.#cast ?? new Cast(room);
    const news = newsOf(cast.room, room);
    announce(absences(cast.room, room));
    this.#cast = cast;
    cast.update(room);
    this.#remember(room);
    this.#heading.textContent = say(`${room.game}.name`);
    document.title = say("app.title", { page: this.#heading.textContent });
    redraw(pageTools, roomTools(cast, this.link));
    redraw(this.#offers, standInOffers(cast, this.link));
    if (news.length > 0) toast(news.join(" "));
    this.#screenFor(cast).update();
  }

  /** @param {TableMessage} table */
  table(table) {
    const screen = this.#screen;
    this.#lastTable = table;
    if (screen instanceof MatchScreen && screen.number === table.match) screen.feed.push(table);
  }

  /** @type {Listener["reaction"]} */
  reaction(seat, reaction) {
    this.#cast?.react(seat, reaction);
    announce(say("app.room.says", { seat, reaction, names: this.#cast?.names }));
    playSound("pop");
  }

  /** @param {boolean} online */
  online(online) {
    if (this.#banner.hidden === online) return;
    this.#banner.hidden = online;
    clearTimeout(this.#bannerTimer);
    if (online) return;
    const tell = () => announce(say("app.room.reconnecting"));
    this.#bannerTimer = setTimeout(tell, WORTH_ANNOUNCING_MS);
  }

  /** @param {Refused} why */
  ended(why) {
    this.close();
    pageTools.replaceChildren();
    const gone = why.code === "no-such-room";
    if (gone) putAway(this.#key.room);
    const title = gone ? say("app.room.gone") : say("app.sorry");
    showNotice(this.#main, title, why.message, { retry: !gone });
  }

  close() {
    clearTimeout(this.#bannerTimer);
    this.link.close();
    this.#screen?.destroy();
    this.#screen = null;
  }

  /** @param {Room} room */
  #remember(room) {
    const seated = room.yours.length > 0;
    learnFrom(room);
    if (keepKey({ ...this.#key, seated, over: room.status === "over" }) || !seated || this.#warned)
      return;
    this.#warned = true;
    toast(say("app.room.no-storage"));
  }

  /** @param {Cast} cast */
  #screenFor(cast) {
    const { match, yours } = cast.room;
    const gathering = isGathering(cast.room);
    const old = this.#screen;
    if (old instanceof LobbyScreen && gathering) return old;
    const sameTable =
      old instanceof MatchScreen && old.number === match && old.yours === String(yours);
    if (sameTable && !gathering) return old;

    // A dialog about the old screen (a seat that has moved, a lobby that has filled) is out of date.
    if (old) closeDialogs();
    old?.destroy();
    const screen = new (gathering ? LobbyScreen : MatchScreen)(cast, this.link);
    this.#screen = screen;
    this.#main.append(screen.element);
    // Back from the lobby to a finished match, whose last table the server does not send again.
    if (old instanceof LobbyScreen && this.#lastTable)
      this.table({ ...this.#lastTable, fresh: true });
    if (document.activeElement === document.body) focusHeading(this.#main);
    screen.load().catch((error) => {
      console.error(error);
      this.close();
      showNotice(this.#main, say("app.sorry"), say("app.broken"), { retry: true });
    });
    return screen;
  }
}

/**
 * Whether to show the lobby: before the first match, or when a rematch lacks a player.
 * @param {Room} room
 */
function isGathering({ status, seats, yours }) {
  if (status !== "over") return status === "lobby";
  return seats.some(({ kind }) => kind === "open") && yours.every((seat) => seats[seat].again);
}
