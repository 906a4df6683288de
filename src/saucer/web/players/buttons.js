/** Players' faces as buttons: to choose a player, and to change one. */

/** @import { Player } from "../core/players.js" */
/** @import { Attributes } from "../core/dom.js" */
/** @import { Entrant } from "./entrant.js" */
import { alien } from "../art/aliens.js";
import { icon } from "../art/icons.js";
import { button } from "../core/controls.js";
import { art, fill, h } from "../core/dom.js";
import { nameOf } from "../core/players.js";
import { unreachable } from "../core/refused.js";
import { nameInput } from "./names.js";

/** @type {typeof import("./editor.js").openEditor} */
export const editPlayer = async (player, begun) =>
  (await import("./editor.js").catch(unreachable)).openEditor(player, begun);

export const pencil = () => h("span", { class: "pencil" }, art(icon("pencil")));

/** @type {(player: Player, work: () => unknown, attributes?: Attributes) => HTMLElement} */
export const playerButton = (player, work, attributes) =>
  button([art(alien(player.face)), h("span", { dir: "auto" }, nameOf(player))], work, {
    kind: "quiet player",
    "data-key": player.id,
    ...attributes,
  });

/**
 * An entrant's face, which opens the editor, and the field for their name.
 * @param {Entrant} entrant
 * @param {{face: Attributes, name: Attributes}} attributes
 * @param {() => void} changed
 */
export function entrantControls(entrant, attributes, changed) {
  const picture = h("span");
  const input = nameInput({ value: entrant.typed, ...attributes.name });
  let drawn = "";
  function update() {
    if (drawn !== entrant.face) fill(picture, art(alien(entrant.face)));
    drawn = entrant.face;
    input.placeholder = nameOf({ name: null, face: drawn });
  }
  for (const type of ["input", "compositionend"]) {
    input.addEventListener(type, () => {
      entrant.type(input.value);
      update();
      changed();
    });
  }
  async function edit() {
    const player = await editPlayer(entrant.player, { name: entrant.typed, face: entrant.face });
    if (!player) return;
    entrant.pick(player);
    input.value = entrant.typed;
    update();
    changed();
  }
  update();
  return [button([picture, pencil()], edit, { kind: "own-face", ...attributes.face }), input];
}
