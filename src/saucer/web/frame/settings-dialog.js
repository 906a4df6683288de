import { icon, robot } from "../art/icons.js";
import { announce, toast } from "../core/announce.js";
import { button, choices, toggle } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { art, h, redraw } from "../core/dom.js";
import { LANGUAGES, loadLanguage, say } from "../core/i18n.js";
import { change, isSwitchedOn, SPEEDS, setSwitch, settings } from "../core/settings.js";
import { gameNames, partsOf } from "../games.js";
import { forget, memories } from "../room/memories.js";
import { isolated } from "../widgets/players.js";

export function openSettings() {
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
    openSettings()
      .querySelectorAll("input")
      [Object.keys(LANGUAGES).indexOf(settings.language)].focus();
  }

  const dialog = openDialog(
    say("app.settings.title"),
    h(
      "div",
      { class: "settings" },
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
      h(
        "div",
        { class: "robot-memory well" },
        h("h3", art(robot("hard")), say("app.memory.title")),
        h("p", { class: "muted" }, whatIsRemembered()),
        remembered(),
      ),
    ),
  );
  return dialog;
}

/** @param {string} game */
function gameSettings(game) {
  const section = partsOf(game).settings;
  if (!section) return null;
  return h(
    "div",
    { class: "stack" },
    h("h3", art(icon(section.icon)), " ", say(`${game}.name`)),
    section.switches.map(({ name, label, detail }) =>
      toggle(name, say(label), say(detail), isSwitchedOn(name), (on) => setSwitch(name, on)),
    ),
  );
}

function whatIsRemembered() {
  const byGame = gameNames().flatMap((game) => partsOf(game).memory ?? []);
  return [...byGame, "app.memory.kept"].map((key) => say(key)).join(" ");
}

/** @returns {[string, HTMLElement][]} */
const languages = () =>
  Object.entries(LANGUAGES).map(([lang, name]) => [lang, h("span", { lang }, name)]);

/** @returns {[typeof settings.speed, string][]} */
const speeds = () => SPEEDS.map((speed) => [speed, say("app.settings.speeds", { speed })]);

function remembered() {
  const list = h("ul", { class: "memories" });
  function draw() {
    const rows = memories().map(({ name: kept, games }) => {
      const name = isolated(kept);
      const drop = () => {
        forget(kept);
        draw();
        announce(say("app.memory.forgotten", { name }));
      };
      const label = say("app.memory.forget-name", { name });
      return h(
        "li",
        h("span", say("app.memory.entry", { name, count: games })),
        button(say("app.memory.forget"), drop, { kind: "danger", "aria-label": label }),
      );
    });
    redraw(list, rows.length > 0 ? rows : h("li", say("app.memory.nobody")));
  }
  draw();
  return list;
}
