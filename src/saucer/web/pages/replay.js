/** A finished game, step by step: one from a room, or one from a file. */

import { button, filePicker, iconButton } from "../core/controls.js";
import { fill, focusHeadingIfLost, h, loadStylesheet } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { guideSays } from "../core/notice.js";
import { currentPlayerIfAny, wants } from "../core/players.js";
/** @import { Host, Page, Replay, Room } from "../types.js" */
import { Refused } from "../core/refused.js";
import { pageTools } from "../frame/bar.js";
import { loadTable } from "../games.js";
import { callApi } from "../net/api.js";
import { saveGame } from "../room/outcome.js";
import { ReplayControls } from "../room/replay-controls.js";
import { skipOnInput } from "../room/state-queue.js";
import { Players } from "../widgets/players.js";

const LARGEST_FILE = 1_000_000;

/** @type {{entry: number, replay: Replay} | null} The open file, so that it outlasts a redraw. */
let opened = null;

/** @type {Page} */
export default async function (main, room, match) {
  await loadStylesheet(new URL("replay.css", import.meta.url));
  let stop = () => {};

  /** @param {Replay} replay */
  async function watch(replay) {
    const players = new Players(roomOf(replay));
    const createTable = await loadTable(replay.game);
    const table = await createTable(hostOf(replay, players));
    if (!main.isConnected) return table.destroy();
    stop();
    const title = say("app.replay.title", { game: say(`${replay.game}.name`) });
    const box = h("div", { class: "table-box" }, table.element);
    const controls = new ReplayControls(table, replay, players.names);
    const stopSkipping = skipOnInput(box);
    stop = () => {
      stopSkipping();
      controls.pause();
      table.destroy();
    };
    main.className = "";
    fill(
      main,
      h("h1", { class: "visually-hidden" }, title),
      h("div", { class: "match" }, box),
      controls.element,
    );
    fill(
      pageTools,
      h("span", { class: "bar-title", "aria-hidden": true }, title),
      room
        ? iconButton("save", say("app.end.save"), () => saveGame(replay.game, room, Number(match)))
        : iconButton("open", say("app.replay.another"), () => picker.click()),
      picker,
    );
    controls.jump(0);
    focusHeadingIfLost(main);
  }

  const picker = filePicker(async (file) => {
    if (file.size > LARGEST_FILE) throw new Refused({ code: "file-too-big" });
    const replay = await callApi("replay", { file: await file.text() });
    opened = { entry: Date.now(), replay };
    history.replaceState(opened.entry, "");
    await watch(replay);
  });

  if (room)
    await watch(await callApi("replay", { room, match: match ? Number(match) : undefined }));
  else if (opened && opened.entry === history.state) await watch(opened.replay);
  else {
    main.className = "centred";
    const choose = button(say("app.replay.choose"), () => picker.click(), {
      kind: "primary big",
      icon: "open",
    });
    main.append(h("h1", say("app.replay.open")), guideSays(say("app.replay.how")), choose, picker);
  }
  return () => stop();
}

/**
 * A table needs a room, so this makes one up for a replay.
 * @param {Replay} replay
 * @returns {Room}
 */
function roomOf({ game, names, faces, bots, frames, winners, resigned }) {
  const absent = { connected: false, away: false, stand_in: false, again: false, wins: 0 };
  return {
    ...{ room: "", code: "", game, options: frames[0].view.options, lesson: null, status: "over" },
    ...{ match: 1, yours: [], spectators: 0, winners, resigned, stopped: false },
    seats: bots.map((level, seat) => ({
      kind: level ? "bot" : "person",
      name: names[seat],
      face: faces?.[seat],
      level,
      ...absent,
    })),
  };
}

/**
 * @param {Replay} answer
 * @param {Players} players
 * @returns {Host}
 */
function hostOf(answer, players) {
  const { room, names } = players;
  const replay = { ...answer, names };
  return {
    room,
    names,
    replay,
    plate: (seat) => players.plate(seat),
    wants: (_seat, name) => wants(currentPlayerIfAny(), name),
    act: async () => false,
    hint: async () => null,
    pace() {},
    frames: async () => replay,
  };
}
