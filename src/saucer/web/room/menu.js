/** A room's buttons in the top bar: reactions, and the menu. */

/** @import { RoomLink } from "../link.js" */
/** @import { Cast } from "./cast.js" */
import { icon, reaction } from "../art/icons.js";
import { button, iconButton, linkButton } from "../core/controls.js";
import { closeDialogs, confirmDialog, openDialog } from "../core/dialog.js";
import { art, h } from "../core/dom.js";
import { say } from "../core/words.js";
import { SERVED } from "../wire.js";
import { address, invitation, linkToCopy, qrCode, reachWarning } from "./invite.js";

const REACTIONS = ["hello", "wow", "laugh", "oops", "think", "good-game"];

/**
 * @param {Cast} cast
 * @param {RoomLink} link
 */
export function roomTools(cast, link) {
  const { game, status, seats, yours, spectators: count } = cast.room;
  const others = seats.some(({ kind }, seat) => kind === "person" && !yours.includes(seat));
  const watchers = yours.length ? say("app.room.spectators", { count }) : say("app.room.watching");
  return [
    h("span", { class: "bar-title", "aria-hidden": true }, say(`${game}.name`)),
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
      button(art(reaction("hello")), () => openReactions(link, yours[0]), {
        kind: "round quiet react-button",
        title: say("app.room.react"),
        "aria-label": say("app.room.react"),
        "data-key": "react",
      }),
    iconButton("menu", say("app.room.menu"), () => openMenu(cast, link)),
  ];
}

/**
 * @param {RoomLink} link
 * @param {number} seat
 */
function openReactions(link, seat) {
  const buttons = REACTIONS.map((name) => {
    const label = [art(reaction(name)), say("app.reaction", { reaction: name })];
    const send = () => {
      closeDialogs();
      return link.request("react", { seat, reaction: name });
    };
    return button(label, send, { kind: "quiet" });
  });
  openDialog(say("app.room.react"), h("div", { class: "reactions" }, buttons));
}

/**
 * @param {Cast} cast
 * @param {RoomLink} link
 */
function openMenu(cast, link) {
  const { room, names } = cast;
  const shared = room.yours.length > 1;
  const invite = async () => replaceMenu(say("app.invite.title"), await invitation(room));
  const seatButtons = room.yours.flatMap((seat) => {
    const facts = { seat, names, shared };
    const playing = room.status === "playing" && room.resigned !== seat;
    return [
      SERVED &&
        button(say("app.move.button", facts), () => moveSeat(cast, link, seat), { icon: "qr" }),
      playing &&
        button(say("app.resign.button", facts), () => resign(cast, link, seat), { icon: "flag" }),
    ];
  });
  openDialog(
    say("app.room.menu"),
    h(
      "div",
      { class: "room-menu" },
      linkButton(say("app.room.rules"), `#/rules/${room.game}`, { icon: "rules" }),
      SERVED && button(say("app.invite.button", room), invite, { icon: "share" }),
      seatButtons,
      room.yours.length > 0 &&
        button(say("app.leave.button"), () => leave(cast, link), { icon: "leave", kind: "danger" }),
      h("p", { class: "muted" }, say("app.room.kept")),
    ),
  );
}

/** @type {typeof openDialog} */
function replaceMenu(title, ...children) {
  closeDialogs();
  return openDialog(title, ...children);
}

/** @typedef {(cast: Cast, link: RoomLink, seat: number) => Promise<void>} SeatAction */

/** @type {SeatAction} */
async function moveSeat({ room, names }, link, seat) {
  const [{ key }, where] = await Promise.all([link.request("hand-over", { seat }), address()]);
  const url = `${where.base}#/room/${room.room}/claim/${key}`;
  replaceMenu(
    say("app.move.title"),
    h(
      "div",
      { class: "invitation" },
      h("figure", await qrCode(url)),
      h("p", say("app.move.how", { seat, names })),
      linkToCopy(url),
      reachWarning(where),
    ),
  );
}

/** @type {SeatAction} */
async function resign({ room, names }, link, seat) {
  closeDialogs();
  const question = say("app.resign.question", { seat, names, players: room.seats.length });
  if (await confirmDialog(question, say("app.resign.yes"))) await link.request("resign", { seat });
}

/**
 * @param {Cast} cast
 * @param {RoomLink} link
 */
async function leave({ room }, link) {
  closeDialogs();
  if (!(await confirmDialog(say("app.leave.question", room), say("app.leave.yes")))) return;
  for (const seat of room.yours) await link.request("leave", { seat });
  location.hash = "#/";
}
