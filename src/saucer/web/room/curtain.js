/**
 * Covers a game with secrets when a shared screen is left with one seat. That seat's secrets are
 * about to be shown, and the player who moved away may still be looking.
 */

/** @import { Players } from "../widgets/players.js" */
import { focusHeading, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { infoOf } from "../games.js";
import { roomToken, updateRoomToken } from "./room-tokens.js";

/**
 * Notes who shares this screen. The note is stored, so that a reload does not lift the curtain.
 * @param {import("../types.js").Room} room
 */
export function noteSharing({ room, status, yours }) {
  if (yours.length > 1) updateRoomToken(room, { shared: yours });
  else if (status !== "playing") updateRoomToken(room, { shared: undefined });
}

/**
 * Resolves once the table may be shown.
 * @param {HTMLElement} box
 * @param {Players} players
 */
export async function passCurtain(box, { room, names }) {
  const [seat] = room.yours;
  const other = roomToken(room.room)?.shared?.find((sharer) => sharer !== seat);
  if (room.yours.length !== 1 || other === undefined || infoOf(room.game).open_table) return;
  const { handOverPanel, loadHandOverStyle } = await import("../widgets/hand-over.js");
  await loadHandOverStyle();
  const words = {
    title: say("app.room.pass", { seat, names }),
    text: say("app.room.look-away"),
    go: say("app.table.only-me"),
  };
  const curtain = h("div", { class: "curtain" });
  await new Promise((lift) => {
    curtain.append(handOverPanel({ seat, other, seats: room.seats }, words, () => lift(null)));
    box.append(curtain);
    focusHeading(curtain);
  });
  curtain.remove();
  updateRoomToken(room.room, { shared: undefined });
}
