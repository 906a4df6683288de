/** The dialog in which a child picks an alien, and perhaps a name. */

/** @import { Player } from "../core/players.js" */
/** @import { Child } from "../core/dom.js" */
import { alien } from "../art/aliens.js";
import { ask } from "../core/announce.js";
import { choices, form, orShowRefusal, submitButton } from "../core/controls.js";
import { openDialog, whenClosed } from "../core/dialog.js";
import { art, fill, h, loadStylesheet } from "../core/dom.js";
import { say } from "../core/i18n.js";
import {
  addPlayer,
  changePlayer,
  facesFor,
  nameOf,
  setWants,
  spareFace,
  wants,
} from "../core/players.js";
import { voiceAdvice } from "../voice/advice.js";
import { greet, tryReading } from "../voice/reading.js";
import { cleanName, nameInput } from "./names.js";
import { playerSwitches } from "./switches.js";

export const loadEditorStyle = () => loadStylesheet(new URL("editor.css", import.meta.url));

/**
 * @param {Player | null} player Null for a new one.
 * @param {{name?: string, face?: string}} [begun] What they have already typed, or been shown.
 * @returns {Promise<Player | null>} Null if the dialog was closed, and nothing changed.
 */
export async function openEditor(player, begun = {}) {
  await loadEditorStyle();
  let face = begun.face ?? player?.face ?? spareFace();
  /** @type {Map<string, boolean>} */
  const flipped = new Map();
  /** @type {Player | null} */
  let saved = null;

  const portrait = h("div", { class: "editor-portrait acting" });
  const input = nameInput({ value: begun.name ?? player?.name });
  /** @param {string} chosen */
  function show(chosen) {
    face = chosen;
    fill(portrait, art(alien(face)));
    input.placeholder = nameOf({ name: null, face });
  }
  show(face);

  /** @type {(name: string, on: boolean) => void} */
  function flip(name, on) {
    flipped.set(name, on);
    if (name !== "readToMe") return;
    tryReading(on);
    if (on) orShowRefusal(greet);
  }

  function save() {
    const name = cleanName(input.value);
    // Only what was changed here is stored, since another tab may have changed the rest.
    const changes = {
      ...(name !== player?.name && { name }),
      ...(face !== player?.face && { face }),
    };
    saved = player ? changePlayer(player, changes) : addPlayer(changes);
    for (const [which, on] of flipped) setWants(saved, which, on);
    dialog.close();
  }

  /** @type {[string, Child][]} */
  const faces = facesFor(player).map((one) => [
    one,
    [art(alien(one)), h("span", { class: "visually-hidden" }, say("app.alien", { face: one }))],
  ]);
  const legend = h("span", { class: "visually-hidden" }, say("app.players.aliens"));
  const done = submitButton(say("app.players.done"), { icon: "check", kind: "primary big" });
  const dialog = openDialog(
    say("app.players.pick"),
    form(
      save,
      { class: "player-editor" },
      choices("face", legend, faces, face, show),
      h(
        "div",
        { class: "editor-name" },
        portrait,
        h("label", { class: "field" }, say("app.players.name"), input),
      ),
      playerSwitches((name) => wants(player, name), flip),
      voiceAdvice(),
      h("div", { class: "editor-done" }, done),
    ),
  );
  const [firstFace, aliens] = [face, [...dialog.querySelectorAll(".choices > *")]];
  ask("", {
    spoken: say("voice.pick"),
    point: () => (face === firstFace ? [...aliens, done] : done),
  });
  await whenClosed(dialog);
  tryReading(null);
  return saved;
}
