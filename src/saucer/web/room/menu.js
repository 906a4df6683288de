/** A room's buttons in the top bar: reactions, and the menu. */

/** @import { RoomClient } from "../net/room-client.js" */
/** @import { Players } from "../widgets/players.js" */
import { icon, reaction } from "../art/icons.js";
import { button, iconButton } from "../core/controls.js";
import { closeDialogs, confirmDialog, openDialog } from "../core/dialog.js";
import { art, h } from "../core/dom.js";
import { draftForLink } from "../core/drafts.js";
import { hasText, say } from "../core/i18n.js";
import { SERVED } from "../net/transport.js";
import { openSeatControls } from "./seat-controls.js";

const REACTIONS = ["hello", "wow", "laugh", "oops", "think", "good-game"];

/**
 * @param {Players} players
 * @param {RoomClient} client
 * @param {() => unknown} showRules
 */
export function roomTools(players, client, showRules) {
  const { game, status, seats, yours, spectators: count, table, mission } = players.room;
  const others = seats.some(({ kind }, seat) => kind === "person" && !yours.includes(seat));
  const watchers = yours.length ? say("app.room.spectators", { count }) : say("app.room.watching");
  return [
    table && !mission
      ? h("strong", { class: "table-number" }, say("classroom.table", { table }))
      : h("span", { class: "bar-title", "aria-hidden": true }, say(`${game}.name`)),
    count > 0 &&
      status !== "lobby" &&
      h(
        "span",
        { class: "watchers", title: watchers },
        art(icon("eye")),
        h("span", { class: "watchers-count", "aria-hidden": true }, count),
        h("span", { class: "watchers-words" }, watchers),
      ),
    yours.length > 0 &&
      (others || count > 0) &&
      button(art(reaction("hello")), () => openReactions(client, yours[0]), {
        kind: "round quiet react-button",
        title: say("app.room.react"),
        "aria-label": say("app.room.react"),
        "data-key": "react",
      }),
    table
      ? iconButton("rules", say("app.room.rules"), showRules)
      : iconButton("menu", say("app.room.menu"), () => openMenu(players, client, showRules)),
  ];
}

/**
 * @param {RoomClient} client
 * @param {number} seat
 */
function openReactions(client, seat) {
  const buttons = REACTIONS.map((name) => {
    const label = [art(reaction(name)), say("app.reaction", { reaction: name })];
    const send = () => {
      closeDialogs();
      return client.request("react", { seat, reaction: name });
    };
    return button(label, send, { kind: "quiet" });
  });
  openDialog(say("app.room.react"), h("div", { class: "reactions" }, buttons));
}

/**
 * @param {Players} players
 * @param {RoomClient} client
 * @param {() => unknown} showRules
 */
function openMenu(players, client, showRules) {
  const { room, names } = players;
  const shared = room.yours.length > 1;
  const invite = async () => {
    const { invitation } = await import("./invite.js");
    replaceMenu(say("app.invite.title"), await invitation(room));
  };
  const seatButtons = room.yours.flatMap((seat) => {
    const facts = { seat, names, shared };
    const playing = room.status === "playing" && !room.players?.[seat].gave_up;
    return [
      SERVED &&
        !room.mission &&
        button(say("app.move.button", facts), () => moveSeat(players, client, seat), {
          icon: "qr",
        }),
      playing &&
        button(say("app.resign.button", facts), () => resign(players, client, seat), {
          icon: "flag",
        }),
    ];
  });
  openDialog(
    say("app.room.menu"),
    h(
      "div",
      { class: "room-menu" },
      button(say("app.room.rules"), showRules, { icon: "rules" }),
      SERVED && button(say("app.invite.button", room), invite, { icon: "share" }),
      seatButtons,
      room.host &&
        !room.lesson &&
        !room.mission &&
        button(say("app.seats.title"), () => openSeatControls(players, client), { icon: "class" }),
      room.yours.length > 0 &&
        button(say("app.leave.button"), () => leave(players, client), {
          icon: "leave",
          kind: "danger",
        }),
      h("p", { class: "muted" }, room.mission ? say("missions.game.kept") : say("app.room.kept")),
    ),
  );
}

/** @type {typeof openDialog} */
function replaceMenu(title, ...children) {
  closeDialogs();
  return openDialog(title, ...children);
}

/** @typedef {(players: Players, client: RoomClient, seat: number) => Promise<void>} SeatAction */

/** @type {SeatAction} */
async function moveSeat({ room, names }, client, seat) {
  const { key } = await client.request("hand-over", { seat });
  const { seatLink } = await import("./invite.js");
  const how = say("app.move.how", { seat, names });
  replaceMenu(
    say("app.move.title"),
    await seatLink(room.room, key + draftForLink(room, seat), how),
  );
}

/** @type {SeatAction} */
async function resign({ room, names }, client, seat) {
  closeDialogs();
  const { game, seats } = room;
  const key = hasText(`${game}.resign`) ? `${game}.resign` : "app.resign.question";
  const question = say(key, { seat, names, players: seats.length });
  if (await confirmDialog(question, say("app.resign.yes")))
    await client.request("forfeit", { seat, match: room.match });
}

/**
 * @param {Players} players
 * @param {RoomClient} client
 */
async function leave({ room }, client) {
  closeDialogs();
  if (!(await confirmDialog(say("app.leave.question", room), say("app.leave.yes")))) return;
  for (const seat of room.yours) await client.request("leave", { seat });
  location.hash = "#/";
}
