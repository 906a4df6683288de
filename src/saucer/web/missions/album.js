/** The album of rescued aliens. A tap on one makes it the player's face. */

/** @import { Player } from "../core/players.js" */
/** @import { World } from "./progress.js" */
import { alien } from "../art/aliens.js";
import { announce, speak } from "../core/announce.js";
import { button } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { art, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { changePlayer, facesFor, findPlayer } from "../core/players.js";
import { COMMON_SOUNDS } from "../sound/common.js";
import { playSound } from "../sound/player.js";
import { inBubble } from "./art.js";

/** @param {string} face */
export const alienName = (face) => say("app.alien", { face });

/**
 * A second tap gives back the face from before.
 * @type {(player: Player, face: string, label: string) => HTMLElement}
 */
export function wearButton(player, face, label) {
  const worn = () => findPlayer(player.id)?.face ?? player.face;
  let before = worn();
  function wear() {
    const next = worn() === face ? before : face;
    before = worn();
    changePlayer(player, { face: next });
    for (const one of document.querySelectorAll(".wear"))
      one.setAttribute("aria-pressed", String(one.getAttribute("data-face") === next));
    playSound(COMMON_SOUNDS.pop);
    announce(say("missions.album.worn", { name: alienName(next) }));
  }
  const state = { "aria-pressed": worn() === face, "data-face": face };
  const element = button([art(alien(face)), h("span", label)], wear, { kind: "wear", ...state });
  return element;
}

/** @type {(player: Player, worlds: World[]) => void} */
export function openAlbum(player, worlds) {
  const faces = facesFor(player);
  const isFree = (/** @type {World} */ { rescues }) => faces.includes(rescues);
  const pages = worlds.map((world) => {
    const { rescues, planet } = world;
    const name = alienName(rescues);
    const waiting = h("span", { class: "visually-hidden" }, say("missions.album.waiting"));
    const content = isFree(world)
      ? wearButton(player, rescues, name)
      : h("p", { class: "well" }, art(inBubble(rescues)), h("span", name, " ", waiting));
    return h("li", { "data-planet": planet }, content);
  });
  const line = say("missions.album.line", { count: worlds.filter(isFree).length });
  openDialog(
    say("missions.album.title"),
    h("p", { "data-speak": true }, line),
    h("ul", { class: "album" }, pages),
  );
  speak(line);
}
