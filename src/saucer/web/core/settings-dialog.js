import { icon, robot } from "../art/icons.js";
import { forget, memories } from "../room/memories.js";
import { announce, toast } from "./announce.js";
import { button, choices, toggle } from "./controls.js";
import { openDialog } from "./dialog.js";
import { art, h, redraw } from "./dom.js";
import { change, SPEEDS, settings } from "./settings.js";
import { LANGUAGES, say, speak } from "./words.js";

export function openSettings() {
  /** @param {string} language */
  async function switchTo(language) {
    // The old words stay if the new cannot be fetched, and the dialog is drawn again to say so.
    await speak(language).then(
      () => change("language", language),
      () => toast(say("refused", { code: "unreachable" }), { error: true }),
    );
    if (!dialog.open) return;
    dialog.close();
    // The bar has been drawn again, and it is to its new button that focus should return.
    document.getElementById("settings")?.focus();
    openSettings()
      .querySelectorAll("input")
      [Object.keys(LANGUAGES).indexOf(settings.language)].focus();
  }

  /** @type {(name: "autoThrow" | "alwaysAsk" | "youCallIt", label: string, detail: string) => HTMLElement} */
  const flag = (name, label, detail) =>
    toggle(name, label, detail, settings[name], (on) => change(name, on));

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
      ),
      h(
        "div",
        { class: "stack" },
        h("h3", art(icon("cards")), " ", say("hotshots.name")),
        flag("youCallIt", say("app.settings.you-call-it"), say("app.settings.you-call-it-detail")),
        flag("autoThrow", say("app.settings.auto-throw"), say("app.settings.auto-throw-detail")),
        flag("alwaysAsk", say("app.settings.always-ask"), say("app.settings.always-ask-detail")),
      ),
      h(
        "div",
        { class: "robot-memory well" },
        h("h3", art(robot("hard")), say("app.memory.title")),
        h("p", { class: "muted" }, say("app.memory.what")),
        remembered(),
      ),
    ),
  );
  return dialog;
}

/** @returns {[string, HTMLElement][]} */
const languages = () =>
  Object.entries(LANGUAGES).map(([lang, name]) => [lang, h("span", { lang }, name)]);

/** @returns {[typeof settings.speed, string][]} */
const speeds = () => SPEEDS.map((speed) => [speed, say("app.settings.speeds", { speed })]);

function remembered() {
  const list = h("ul", { class: "memories" });
  function draw() {
    const rows = memories().map(({ name, games }) => {
      const drop = () => {
        forget(name);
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
