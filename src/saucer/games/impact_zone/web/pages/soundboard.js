/** A stand-in for the electronics of the old Impact Zone box. */

import { announce } from "../../../../web/core/announce.js";
import { button } from "../../../../web/core/controls.js";
import { art, focusHeading, h, loadStylesheet } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { change, onChange, settings } from "../../../../web/core/settings.js";
import { playInSilentMode, playSound } from "../../../../web/sound/player.js";
import { thing, ufo, ufoPiece } from "../art/desert.js";
/** @import { Page } from "../../../../web/types.js" */
import { SOUNDS } from "../sounds.js";

const PERFORMANCE_MS = 2000;
const LAUNCH_MS = 4000;

/** @type {Page} */
export default async function (main) {
  await loadStylesheet(new URL("./soundboard.css", import.meta.url));
  const hazard = say("impact-zone.soundboard.hazard");
  const module = key(
    "launch",
    ufoPiece("module", "gold"),
    say("impact-zone.soundboard.module"),
    say("impact-zone.soundboard.launch"),
  );
  module.addEventListener("click", () => announce(say("impact-zone.soundboard.lift-off")));

  const unmute = () => {
    change("muted", false);
    focusHeading(main);
  };
  const silenced = h(
    "p",
    { class: "row", hidden: !settings.muted },
    say("impact-zone.soundboard.muted"),
    button(say("impact-zone.soundboard.unmute"), unmute, { icon: "sound", kind: "primary" }),
  );

  main.append(
    h(
      "header",
      h("h1", say("impact-zone.soundboard.title")),
      h("p", say("impact-zone.soundboard.intro")),
      silenced,
    ),
    h(
      "div",
      { class: "sound-keys panel" },
      key("coyote", thing("coyote"), say("impact-zone.soundboard.coyote"), hazard),
      key("mine", thing("mine"), say("impact-zone.soundboard.mine"), hazard),
      key("rattlesnake", thing("rattlesnake"), say("impact-zone.soundboard.rattlesnake"), hazard),
      key(
        "ufo",
        ufo("silver"),
        say("impact-zone.soundboard.ufo"),
        say("impact-zone.soundboard.again"),
      ),
      module,
    ),
  );
  const obeySilentMode = playInSilentMode();
  const stopWatching = onChange(() => {
    silenced.hidden = !settings.muted;
  });
  return () => {
    obeySilentMode();
    stopWatching();
  };
}

/**
 * A big button, whose picture moves while its sound plays.
 * @type {(sound: keyof typeof SOUNDS, picture: string, name: string, meaning: string) => HTMLElement}
 */
function key(sound, picture, name, meaning) {
  const [show, length] = sound === "launch" ? ["lit", LAUNCH_MS] : ["acting", PERFORMANCE_MS];
  let timer = 0;
  const press = () => {
    playSound(SOUNDS[sound]);
    element.classList.add(show);
    clearTimeout(timer);
    timer = setTimeout(() => element.classList.remove(show), length);
  };
  const element = h(
    "button",
    {
      type: "button",
      class: "button sound-key",
      "data-sound": sound,
      "data-repeat": true,
      onclick: press,
    },
    h("span", { class: "sound-picture" }, art(picture)),
    h("span", h("b", name), " ", h("small", meaning)),
  );
  return element;
}
