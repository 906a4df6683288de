import { forget, memories } from "../room/memories.js";
import { announce } from "./announce.js";
import { button, choices, toggle } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h, redraw } from "./dom.js";
import { change, SPEEDS, settings } from "./settings.js";
import { LANGUAGES, say, speak } from "./words.js";

export function openSettings() {
  /** @param {string} language */
  async function switchTo(language) {
    await speak(language);
    change("language", language);
    dialog.close();
    openSettings().querySelectorAll("input")[Object.keys(LANGUAGES).indexOf(language)].focus();
  }

  /** @type {(name: "autoThrow" | "alwaysAsk" | "youCallIt", label: string, detail: string) => HTMLElement} */
  const flag = (name, label, detail) =>
    toggle(name, label, detail, settings[name], (on) => change(name, on));

  const dialog = openDialog(
    say("app.settings.title"),
    h(
      "div",
      { class: "stack" },
      choices("language", say("app.settings.language"), languages(), settings.language, switchTo),
      h("small", { class: "muted" }, say("app.settings.model-written")),
      choices("speed", say("app.settings.speed"), speeds(), settings.speed, (speed) =>
        change("speed", speed),
      ),
      toggle(
        "sound",
        say("app.settings.sound"),
        say("app.settings.sound-detail"),
        !settings.muted,
        (on) => change("muted", !on),
      ),
      h("h3", say("hotshots.name")),
      flag("youCallIt", say("app.settings.you-call-it"), say("app.settings.you-call-it-detail")),
      flag("autoThrow", say("app.settings.auto-throw"), say("app.settings.auto-throw-detail")),
      flag("alwaysAsk", say("app.settings.always-ask"), say("app.settings.always-ask-detail")),
      h("h3", say("app.memory.title")),
      h("p", { class: "muted" }, say("app.memory.what")),
      remembered(),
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
  const list = h("ul", { class: "memories well" });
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
