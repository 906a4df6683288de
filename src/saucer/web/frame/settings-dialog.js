/** @import { Player } from "../core/players.js" */
/** @import { Room } from "../types.js" */
import { alien } from "../art/aliens.js";
import { icon } from "../art/icons.js";
import { toast } from "../core/announce.js";
import { choices, orShowRefusal, toggle } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { art, h, loadStylesheet } from "../core/dom.js";
import { LANGUAGES, loadLanguage, say } from "../core/i18n.js";
import {
  currentPlayer,
  currentPlayerIfAny,
  nameOf,
  setWants,
  spareFace,
  wants,
} from "../core/players.js";
import { unreachable } from "../core/refused.js";
import { change, isSwitchedOn, SPEEDS, setSwitch, settings } from "../core/settings.js";
import { readStored } from "../core/storage.js";
import { gameNames, partsOf } from "../games.js";
import { loadEditorStyle } from "../players/editor.js";
import { playerSwitches } from "../players/switches.js";
import { addPlayerAt, playerAt } from "../room/seated.js";
import { voiceAdvice } from "../voice/advice.js";
import { greet } from "../voice/reading.js";
import { alienOf, namesOf } from "../widgets/players.js";

/** @param {Room | null} room The one on the screen. */
export async function openSettings(room) {
  await Promise.all([loadStylesheet(new URL("settings.css", import.meta.url)), loadEditorStyle()]);
  return draw(room);
}

/** @param {Room | null} room */
function draw(room) {
  /** @param {string} language */
  async function switchTo(language) {
    // If the new language fails to load, the dialog is reopened with the old one still chosen.
    await loadLanguage(language).then(
      () => change("language", language),
      () => toast(say("refused", { code: "unreachable" }), { error: true }),
    );
    if (!dialog.open) return;
    dialog.close();
    // The bar has been redrawn. Focus its new button, so that closing the dialog returns there.
    document.getElementById("settings")?.focus();
    /** @type {NodeListOf<HTMLInputElement>} */
    const chips = draw(room).querySelectorAll("[name=language]");
    chips[Object.keys(LANGUAGES).indexOf(settings.language)].focus();
  }

  const dialog = openDialog(
    say("app.settings.title"),
    h(
      "div",
      { class: "settings" },
      room?.yours.length ? room.yours.map((seat) => seatSettings(room, seat)) : currentSettings(),
      voiceAdvice(),
      h(
        "div",
        { class: "stack" },
        choices(
          "language",
          [art(icon("globe")), " ", say("app.settings.language")],
          languages(),
          settings.language,
          switchTo,
        ),
        h("small", { class: "muted" }, say("app.settings.model-written")),
        choices(
          "speed",
          [art(icon("clock")), " ", say("app.settings.speed")],
          speeds(),
          settings.speed,
          (speed) => change("speed", speed),
        ),
        toggle(
          "sound",
          say("app.settings.sound"),
          say("app.settings.sound-detail"),
          !settings.muted,
          (on) => change("muted", !on),
        ),
        (navigator.maxTouchPoints > 0 || "audioSession" in navigator) &&
          h("small", { class: "muted" }, say("app.settings.silent-mode")),
      ),
      gameNames().map(gameSettings),
      readStored("owner", "") && ownerFold(),
      h(
        "a",
        { class: "text-link", href: "#/players", onclick: () => dialog.close() },
        say("app.settings.grown-ups"),
      ),
    ),
  );
  return dialog;
}

/** Folded away, since children come here too. */
function ownerFold() {
  const fold = h("details", h("summary", say("owner.fold")));
  fold.addEventListener("toggle", () =>
    orShowRefusal(async () => {
      const { addOwnerPanel } = await import("./owner-panel.js").catch(unreachable);
      await addOwnerPanel(fold);
    }),
  );
  return fold;
}

function currentSettings() {
  const player = currentPlayerIfAny();
  const looks = player ?? { name: null, face: spareFace() };
  return playerSettings(alien(looks.face), nameOf(looks), player, currentPlayer);
}

/** @type {(room: Room, seat: number) => HTMLElement} */
function seatSettings(room, seat) {
  const [picture, name] = [alienOf(room.seats[seat], seat), namesOf(room.seats)[seat]];
  const stored = () => playerAt(room, seat) ?? addPlayerAt(room, seat);
  return playerSettings(picture, name, playerAt(room, seat), stored);
}

/**
 * @param {string} picture
 * @param {string} name
 * @param {Player | null} player Null if they are not stored yet.
 * @param {() => Player} stored Stores them, if need be.
 */
function playerSettings(picture, name, player, stored) {
  return h(
    "fieldset",
    { class: "player-settings" },
    h("legend", art(picture), h("span", name)),
    playerSwitches(
      (which) => wants(player, which),
      (which, on) => {
        setWants(stored(), which, on);
        if (which === "readToMe" && on) orShowRefusal(greet);
      },
    ),
  );
}

/** @param {string} game */
function gameSettings(game) {
  const section = partsOf(game).settings;
  const switches = section?.switches.filter(({ personal }) => !personal) ?? [];
  if (!section || switches.length === 0) return null;
  return h(
    "div",
    { class: "stack" },
    h("h3", art(icon(section.icon)), " ", say(`${game}.name`)),
    switches.map(({ name, label, detail }) =>
      toggle(name, say(label), say(detail), isSwitchedOn(name), (on) => setSwitch(name, on)),
    ),
  );
}

/** @returns {[string, HTMLElement][]} */
const languages = () =>
  Object.entries(LANGUAGES).map(([lang, name]) => [lang, h("span", { lang }, name)]);

/** @returns {[typeof settings.speed, string][]} */
const speeds = () => SPEEDS.map((speed) => [speed, say("app.settings.speeds", { speed })]);
