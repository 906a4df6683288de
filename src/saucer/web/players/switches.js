/** The switches that each player has for themselves. */

/** @import { Switch } from "../game-types.js" */
import { icon } from "../art/icons.js";
import { toggle } from "../core/controls.js";
import { art, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { gameNames, partsOf } from "../games.js";

/** @type {Switch[]} */
const SHELLS_OWN = [
  {
    name: "readToMe",
    label: "app.players.read",
    detail: "app.players.read-detail",
    icon: "speech",
  },
  { name: "help", label: "app.players.help", detail: "app.players.help-detail", icon: "hint" },
];

/**
 * @param {(name: string) => boolean} isOn
 * @param {(name: string, on: boolean) => void} flip
 */
export function playerSwitches(isOn, flip) {
  const ofGames = gameNames().flatMap((game) => partsOf(game).settings?.switches ?? []);
  const switches = [...SHELLS_OWN, ...ofGames.filter(({ personal }) => personal)];
  const chips = switches.map(({ name, label, detail, icon: glyph = "star" }) =>
    toggle(name, say(label), say(detail), isOn(name), (on) => flip(name, on), art(icon(glyph))),
  );
  return h("div", { class: "player-switches" }, chips);
}
