/** A room: its lobby, then one match after another. */

import { announce, toast } from "../core/announce.js";
import { button, linkButton, orShowRefusal } from "../core/controls.js";
import { closeDialogs } from "../core/dialog.js";
import { focusHeadingIfLost, h, redraw } from "../core/dom.js";
import { expectDraft, moveDrafts } from "../core/drafts.js";
import { say } from "../core/i18n.js";
import { showFailure, showNotice } from "../core/notice.js";
import { Refused } from "../core/refused.js";
import { bar, pageTools, showRoom } from "../frame/bar.js";
/** @import { Listener } from "../net/room-client.js" */
/** @import { Page, Room, SendAnswer, TableMessage } from "../types.js" */
import { isInstalled } from "../games.js";
import { RoomClient } from "../net/room-client.js";
import { ConnectionBanner } from "../room/connection-banner.js";
import { noteSharing } from "../room/curtain.js";
import { isUnfinished } from "../room/history.js";
import { LobbyScreen } from "../room/lobby.js";
import { MatchScreen } from "../room/match.js";
import { learnFrom } from "../room/memories.js";
import { roomTools } from "../room/menu.js";
import { hideFromHome, saveRoomToken, tokenFor } from "../room/room-tokens.js";
import {
  absenceOffers,
  describeAbsences,
  describeChanges,
  isSomebodyMissing,
} from "../room/seat-changes.js";
import { noteSeated } from "../room/seated.js";
import { ShutOutNotice } from "../room/shut-out.js";
import { WakeLock } from "../room/wake-lock.js";
import { COMMON_SOUNDS } from "../sound/common.js";
import { playSound } from "../sound/player.js";
import { Players } from "../widgets/players.js";

/** @type {Page} */
export default async function (main, id = "", verb = "", key = "", draft = "") {
  const classPage = history.state?.classPage;
  const token = tokenFor(id);
  const wayBack = classPage && offerWayBack(classPage);
  expectDraft(draft);
  const page = new RoomPage(main, id, token);
  if (verb === "claim") orShowRefusal(() => page.client.request("claim", { key }));
  return () => {
    wayBack?.remove();
    page.close();
  };
}

/**
 * For a teacher who has come from a class to watch this table.
 * @param {string} classPage
 */
function offerWayBack(classPage) {
  const label = say("teacher.back");
  const looks = { kind: "primary back-to-class", icon: "back", "aria-label": label };
  return bar.insertBefore(linkButton(h("span", label), classPage, looks), bar.firstChild);
}

/** @implements {Listener} */
export class RoomPage {
  #heading = h("h1", { class: "visually-hidden" }, say("app.room.title"));
  #banner = new ConnectionBanner();
  #offers = h("div", { class: "offers" });
  #notice = h("div");
  #shutOut = new ShutOutNotice();
  #wakeLock = new WakeLock();
  /** @type {Players | null} */
  #players = null;
  /** @type {LobbyScreen | MatchScreen | null} */
  #screen = null;
  /** @type {TableMessage | null} */
  #lastTable = null;
  #warned = false;
  #main;
  #key;
  #sendAnswer;

  /**
   * @param {HTMLElement} main
   * @param {string} room
   * @param {string} token
   * @param {SendAnswer} [sendAnswer] For a pupil's table.
   */
  constructor(main, room, token, sendAnswer) {
    this.#sendAnswer = sendAnswer;
    this.#main = main;
    this.#key = { room, token };
    main.append(
      this.#heading,
      this.#banner.element,
      this.#notice,
      this.#shutOut.element,
      this.#offers,
    );
    this.client = new RoomClient(room, token, this);
  }

  get match() {
    return this.#players?.room.match;
  }

  /** @param {Room} room */
  room(room) {
    // The server has gained this game since the page was loaded.
    if (!isInstalled(room.game)) return this.ended(new Refused({ code: "wrong-protocol" }));
    const players = this.#players ?? new Players(room);
    moveDrafts(players.room, room);
    const news = describeChanges(players.room, room);
    announce(describeAbsences(players.room, room));
    const lostSeat = room.removed && !this.#players?.room.removed;
    if (lostSeat) this.#tell(say("app.room.removed", room));
    const gainedSeat = room.yours.length > players.room.yours.length;
    if (gainedSeat || (showsLobby(room) && !room.removed)) redraw(this.#notice);
    this.#players = players;
    players.update(room);
    // A class keeps its own tables, and its pupils are not this device's players.
    if (!room.table) this.#saveLocally(room);
    showRoom(room.table ? null : room);
    this.#heading.textContent = say(`${room.game}.name`);
    const showRules = async () => (await import("./rules.js")).openRules(room.game);
    redraw(pageTools, roomTools(players, this.client, showRules));
    redraw(this.#offers, absenceOffers(players, this.client));
    this.#shutOut.update(isSomebodyMissing(room));
    if (news.length > 0 && !lostSeat) toast(news.join(" "));
    const wasAsking = this.#screen instanceof LobbyScreen && this.#screen.asking;
    if (wasAsking && !showsLobby(room) && !gainedSeat) this.#tell(say("app.room.filled"));
    this.#screenFor(players).update();
    this.#showActivity();
  }

  /** @param {TableMessage} table */
  table(table) {
    const screen = this.#screen;
    this.#lastTable = table;
    if (screen instanceof MatchScreen && screen.number === table.match) screen.push(table);
    this.#showActivity();
  }

  /** @type {Listener["reaction"]} */
  reaction(seat, reaction) {
    (this.#screen instanceof MatchScreen ? this.#screen : this.#players)?.react(seat, reaction);
    announce(say("app.room.says", { seat, reaction, names: this.#players?.names }));
    playSound(COMMON_SOUNDS.pop);
  }

  /** @param {boolean} online */
  online(online) {
    this.#banner.online(online);
    // The server may come back with sharing off.
    if (!online) this.#shutOut.update(false);
  }

  /**
   * A table remembers the moves that it has sent, so the next message must build a new one.
   * @param {Refused} why
   */
  rewound(why) {
    closeDialogs();
    this.#screen?.destroy();
    this.#screen = null;
    this.#lastTable = null;
    toast(why.message, { error: true });
  }

  /** @param {boolean} blocked */
  blocked(blocked) {
    this.#banner.blocked(blocked);
  }

  /** @param {Refused} why */
  ended(why) {
    this.close();
    pageTools.replaceChildren();
    const gone = why.code === "no-such-room";
    if (gone) hideFromHome(this.#key.room);
    const title = gone ? say("app.room.gone") : say("app.sorry");
    showNotice(this.#main, title, why.message, {
      retry: !gone && why.code !== "game-not-installed",
    });
  }

  close() {
    this.#banner.close();
    showRoom(null);
    this.#wakeLock.release();
    this.client.close();
    this.#screen?.destroy();
    this.#screen = null;
  }

  /** Keeps the screen awake during a match, and says in the tab's title when it waits for us. */
  #showActivity() {
    const { status, match } = this.#players?.room ?? {};
    const playing = status === "playing";
    if (playing) this.#wakeLock.hold();
    else this.#wakeLock.release();
    const table = this.#lastTable;
    const ourTurn = playing && table !== null && table.match === match && table.turns.length > 0;
    const title = say("app.title", { page: this.#heading.textContent });
    document.title = ourTurn ? say("app.room.your-turn", { title }) : title;
  }

  /**
   * Shows news that must not be missed, until it is dismissed.
   * @param {string} text
   */
  #tell(text) {
    announce(text);
    const dismiss = button(say("guide.got-it"), () => redraw(this.#notice), { icon: "check" });
    redraw(this.#notice, h("p", { class: "room-notice" }, text, dismiss));
  }

  /** @param {Room} room */
  #saveLocally(room) {
    // A mission keeps its own game: the home page does not list it, and no robot learns from it.
    const seated = room.yours.length > 0 && !room.mission;
    noteSeated(room);
    if (!room.mission) learnFrom(room);
    const played = seated && room.match > 0 ? { played: true } : {};
    const kept = saveRoomToken({ ...this.#key, seated, over: !isUnfinished(room), ...played });
    noteSharing(room);
    if (kept || !seated || this.#warned) return;
    this.#warned = true;
    toast(say("app.room.no-storage"));
  }

  /** @param {Players} players */
  #screenFor(players) {
    const { match, yours } = players.room;
    const inLobby = showsLobby(players.room);
    const old = this.#screen;
    if (old instanceof LobbyScreen && inLobby) return old;
    const sameSeats =
      old instanceof MatchScreen && old.number === match && old.yours === String(yours);
    if (sameSeats && !inLobby && !old.hasOldPlayers) return old;

    // A dialog about the old screen (a seat that has moved, a lobby that has filled) is out of
    // date.
    if (old) closeDialogs();
    old?.destroy();
    const screen = inLobby
      ? new LobbyScreen(players, this.client)
      : new MatchScreen(players, this.client, this.#sendAnswer);
    this.#screen = screen;
    this.#main.append(screen.element);
    // The server sends a fresh table only for a new match, or when this device's seats change.
    if ((old instanceof LobbyScreen || sameSeats) && this.#lastTable)
      this.table({ ...this.#lastTable, fresh: true });
    focusHeadingIfLost(this.#main);
    const loaded = () => focusHeadingIfLost(this.#main);
    screen.load().then(loaded, (error) => {
      this.close();
      showFailure(this.#main, error);
    });
    return screen;
  }
}

/**
 * Whether to show the lobby: before the first match, or when a rematch lacks a player.
 * @param {Room} room
 */
function showsLobby({ status, seats, yours }) {
  if (status !== "over") return status === "lobby";
  return seats.some(({ kind }) => kind === "open") && yours.every((seat) => seats[seat].again);
}
