/** A stand-in for the electronics of the old Impact Zone box. */

/** @import { SoundName } from "../sound/recipes.js" */
/** @import { Page } from "../types.js" */
import { thing, ufo, ufoPiece } from "../art/desert.js";
import { announce } from "../core/announce.js";
import { button } from "../core/controls.js";
import { art, focusHeading, h, sheet } from "../core/dom.js";
import { change, onChange, settings } from "../core/settings.js";
import { say } from "../core/words.js";
import { playSound } from "../sound/index.js";

const PERFORMANCE_MS = 2000;
const LAUNCH_MS = 4000;

/** @type {Page} */
export default async function (main) {
  await sheet(new URL("./soundboard.css", import.meta.url));
  const hazard = say("soundboard.hazard");
  const module = key(
    "launch",
    ufoPiece("module", "gold"),
    say("soundboard.module"),
    say("soundboard.launch"),
  );
  module.addEventListener("click", () => announce(say("soundboard.lift-off")));

  const unmute = () => {
    change("muted", false);
    focusHeading(main);
  };
  const silenced = h(
    "p",
    { class: "row", hidden: !settings.muted },
    say("soundboard.muted"),
    button(say("soundboard.unmute"), unmute, { icon: "sound", kind: "primary" }),
  );

  main.append(
    h("header", h("h1", say("soundboard.title")), h("p", say("soundboard.intro")), silenced),
    h(
      "div",
      { class: "sound-keys panel" },
      key("coyote", thing("coyote"), say("soundboard.coyote"), hazard),
      key("mine", thing("mine"), say("soundboard.mine"), hazard),
      key("rattlesnake", thing("rattlesnake"), say("soundboard.rattlesnake"), hazard),
      key("ufo", ufo("silver"), say("soundboard.ufo"), say("soundboard.again")),
      module,
    ),
  );
  return onChange(() => {
    silenced.hidden = !settings.muted;
  });
}

/**
 * A big button, whose picture performs for as long as it sounds.
 * @type {(sound: SoundName, picture: string, name: string, meaning: string) => HTMLElement}
 */
function key(sound, picture, name, meaning) {
  const [show, length] = sound === "launch" ? ["lit", LAUNCH_MS] : ["acting", PERFORMANCE_MS];
  let timer = 0;
  const press = () => {
    playSound(sound);
    element.classList.add(show);
    clearTimeout(timer);
    timer = setTimeout(() => element.classList.remove(show), length);
  };
  const element = h(
    "button",
    { type: "button", class: "button sound-key", "data-sound": sound, onclick: press },
    h("span", { class: "sound-picture" }, art(picture)),
    h("span", h("b", name), " ", h("small", meaning)),
  );
  return element;
}
