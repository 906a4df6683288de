/** Choosing a game for many tables: which one, its way, how many play at each, and its options. */

import { choices } from "../core/controls.js";
import { art, fill, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { gameNames, infoOf, loadCover, loadSetup, loadWayPictures } from "../games.js";
import { OptionsForm } from "../room/options.js";

/**
 * @param {() => void} changed Called when another game or size of table is chosen.
 * @param {string} [wanted] The game to offer first.
 */
export async function gamePicker(changed, wanted) {
  const installed = gameNames();
  const first = installed.find((game) => game === wanted) ?? installed[0];
  const [setups, covers, pictures] = await Promise.all([
    Promise.all(installed.map(loadSetup)),
    Promise.all(installed.map(loadCover)),
    Promise.all(installed.map(loadWayPictures)),
  ]);
  const forms = installed.map((game, index) => new OptionsForm(game, setups[index]));
  /** @type {[string, (Element | string)[]][]} */
  const games = installed.map((game, index) => [
    game,
    [h("span", { class: "cover" }, art(covers[index])), say(`${game}.name`)],
  ]);

  const picker = {
    game: first,
    players: 2,
    form: forms[0],
    games: choices("game", say("app.class.game"), games, first, (game) => {
      choose(game);
      changed();
    }),
    settings: h("div", { class: "stack" }),
    options() {
      const { game, players, form } = this;
      return { ...form.options, ...(players !== infoOf(game).seats[0] && { players }) };
    },
  };

  /** @param {string} game */
  function choose(game) {
    const index = installed.indexOf(game);
    const counts = infoOf(game).seats;
    Object.assign(picker, { game, players: counts[0], form: forms[index] });
    picker.form.draw();
    /** @type {[number, number][]} */
    const sizes = counts.map((players) => [players, players]);
    fill(
      picker.settings,
      picker.form.ways(pictures[index]),
      sizes.length > 1 &&
        choices("players", say("app.class.players"), sizes, picker.players, (players) => {
          picker.players = players;
          changed();
        }),
      picker.form.controls,
    );
  }

  choose(picker.game);
  return picker;
}
