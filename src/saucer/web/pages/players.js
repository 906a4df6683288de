/** For grown-ups: each player's file, what the robot remembers of them, and deleting them. */

/** @import { Player } from "../core/players.js" */
/** @import { PlayerFile } from "../players/file.js" */
/** @import { Page } from "../types.js" */
import { alien } from "../art/aliens.js";
import { robot } from "../art/icons.js";
import { announce, toast } from "../core/announce.js";
import { button, filePicker } from "../core/controls.js";
import { confirmDialog, openDialog, whenClosed } from "../core/dialog.js";
import { art, download, h, loadStylesheet, redraw } from "../core/dom.js";
import { say } from "../core/i18n.js";
import {
  allPlayers,
  deletePlayer,
  findPlayer,
  isCalled,
  nameOf,
  onPlayersChange,
} from "../core/players.js";
import { gameNames, partsOf } from "../games.js";
import { editPlayer } from "../players/buttons.js";
import { addFromFile, fileOf, readPlayerFile } from "../players/file.js";
import { forget, gamesRemembered } from "../room/memories.js";
import { hideFromHome, roomTokens } from "../room/room-tokens.js";
import { isolated } from "../widgets/players.js";

/** @type {Page} */
export default async function (main) {
  await loadStylesheet(new URL("players.css", import.meta.url));
  const list = h("ul", { class: "player-list" });
  function draw() {
    const rows = allPlayers().map(row);
    redraw(list, rows.length > 0 ? rows : h("li", { class: "panel" }, say("app.players.nobody")));
  }
  draw();
  const picker = filePicker(async (file) => open(await readPlayerFile(file)));
  const byGame = gameNames().flatMap((game) => partsOf(game).memory ?? []);
  main.append(
    h("h1", say("app.players.title")),
    h("p", say("app.players.how")),
    list,
    h(
      "div",
      { class: "row" },
      button(say("app.players.open"), () => picker.click(), { kind: "primary", icon: "open" }),
      button(say("app.players.add"), () => editPlayer(null), { kind: "quiet", icon: "plus" }),
      picker,
    ),
    h(
      "section",
      { class: "robot-memory well" },
      h("h2", art(robot("hard")), say("app.memory.title")),
      h("p", { class: "muted" }, [...byGame, "app.memory.kept"].map((key) => say(key)).join(" ")),
    ),
  );
  return onPlayersChange(draw);
}

/** @param {Player} player */
function row(player) {
  const [name, count] = [isolated(nameOf(player)), gamesRemembered(player)];
  /** @type {(text: string, label: string, icon: string, work: () => unknown) => HTMLElement} */
  const control = (text, label, icon, work) =>
    button(say(text), work, {
      icon,
      kind: icon === "trash" ? "danger" : "quiet",
      "aria-label": say(label, { name }),
      "data-key": `${player.id}-${icon}`,
    });
  const drop = () => {
    forget(player);
    announce(say("app.memory.forgotten", { name }));
  };
  return h(
    "li",
    { class: "panel" },
    art(alien(player.face)),
    h("div", h("h2", name), h("p", { class: "muted" }, say("app.memory.entry", { count }))),
    h(
      "div",
      { class: "row" },
      control("app.players.change", "app.players.change-name", "pencil", () => editPlayer(player)),
      control("app.players.save", "app.players.save-name", "save", () => save(player)),
      count > 0 && control("app.memory.forget", "app.memory.forget-name", "undo", drop),
      control("app.players.delete", "app.players.delete-name", "trash", () => remove(player)),
    ),
  );
}

/** @param {Player} player */
function save(player) {
  const letters = nameOf(player).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [player.face];
  download(`saucer-player-${letters.join("-")}.json`, fileOf(player));
}

/** @param {Player} player */
async function remove(player) {
  const name = isolated(nameOf(player));
  const question = say("app.players.delete-question", { name });
  if (!(await confirmDialog(question, say("app.players.delete")))) return;
  deletePlayer(player);
  // A game that was shared with a player who is still here stays on the home page.
  for (const { room, players, leftBy = [] } of roomTokens()) {
    const ids = players ? Object.values(players) : leftBy;
    if (ids.includes(player.id) && !ids.some(findPlayer)) hideFromHome(room);
  }
  toast(say("app.players.deleted", { name }));
}

/** @param {PlayerFile} file */
async function open(file) {
  let known = findPlayer(file.id);
  const namesake = allPlayers().find((player) => file.name && isCalled(player, file.name));
  if (!known && namesake) {
    const answer = await askIfSame(namesake, file);
    if (!answer) return;
    if (answer === "same") known = findPlayer(namesake.id);
  }
  const { player, lasts } = addFromFile(file, known);
  const facts = { name: isolated(nameOf(player)), merged: known !== null };
  toast(say(lasts ? "app.players.opened" : "app.players.not-stored", facts), { error: !lasts });
}

/** @type {(here: Player, file: PlayerFile) => Promise<string>} "same", "other", or "" if closed. */
function askIfSame(here, file) {
  /** @type {(label: string, answer: string) => HTMLElement} */
  const answer = (label, answer) => button(say(label), () => dialog.close(answer));
  const dialog = openDialog(
    say("app.players.same-question", { name: isolated(nameOf(here)) }),
    h("div", { class: "row namesakes" }, art(alien(here.face)), art(alien(file.face))),
    h(
      "div",
      { class: "row answers" },
      answer("app.players.other", "other"),
      answer("app.players.same", "same"),
    ),
  );
  return whenClosed(dialog);
}
