/** A teacher opens a class's tables at once, and prints a ticket for each. */

import { button, choices, form, iconButton, linkButton } from "../core/controls.js";
import { art, fill, h, loadStylesheet } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { guideSays, showNotice } from "../core/notice.js";
import { readStored, writeStored } from "../core/storage.js";
import {
  gameNames,
  infoOf,
  isInstalled,
  loadCover,
  loadSetup,
  loadWayPictures,
  wayOf,
  waysOf,
} from "../games.js";
/** @import { Page } from "../types.js" */
import { callApi } from "../net/api.js";
import { SERVED } from "../net/transport.js";
import {
  addressChoice,
  codeTiles,
  qrCode,
  reachWarning,
  shortAddress,
  withAddress,
} from "../room/invite.js";
import { OptionsForm } from "../room/options.js";
import { newToken, saveRoomToken } from "../room/room-tokens.js";

const TABLES = { min: 1, max: 40, value: 12 };

/** @typedef {{game: string, way?: string, rooms: {room: string, code: string}[]}} Class */

/** @type {Page} */
export default async function (main, part) {
  if (!SERVED) return showNotice(main, say("app.class.title"), say("app.home-page.no-server"));
  await Promise.all(
    ["setup.css", "class.css", "../room/invite.css"].map((url) =>
      loadStylesheet(new URL(url, import.meta.url)),
    ),
  );
  const { game = "", way, rooms = [] } = readStored("class", /** @type {Partial<Class>} */ ({}));
  const hasSheet = rooms.length > 0 && isInstalled(game);
  if (part === "sheet" && hasSheet) {
    await withAddress(main, (where) => sheet({ game, way, rooms }, where));
    return;
  }
  main.append(
    h("h1", say("app.class.title")),
    h("div", { class: "stack" }, guideSays(say("app.class.how")), await planner(hasSheet)),
  );
}

/** @param {boolean} hasSheet */
async function planner(hasSheet) {
  const installed = gameNames();
  const [setups, covers, pictures] = await Promise.all([
    Promise.all(installed.map(loadSetup)),
    Promise.all(installed.map(loadCover)),
    Promise.all(installed.map(loadWayPictures)),
  ]);
  const forms = installed.map((game, index) => new OptionsForm(game, setups[index]));
  const plan = { game: installed[0], players: 2, form: forms[0] };
  const tables = h("input", {
    type: "number",
    required: true,
    "aria-labelledby": "how-many",
    ...TABLES,
  });
  const seats = h("output", { class: "muted" });
  const settings = h("div", { class: "stack" });

  const count = () =>
    fill(seats, say("app.class.seats", { count: plan.players * Number(tables.value) }));
  tables.addEventListener("input", count);
  /** @param {number} steps */
  const stepBy = (steps) => () => {
    tables.stepUp(steps);
    count();
  };

  /** @param {string} game */
  function choose(game) {
    const index = installed.indexOf(game);
    const counts = infoOf(game).seats;
    Object.assign(plan, { game, players: counts[0], form: forms[index] });
    plan.form.draw();
    /** @type {[number, number][]} */
    const sizes = counts.map((players) => [players, players]);
    fill(
      settings,
      plan.form.ways(pictures[index]),
      sizes.length > 1 &&
        choices("players", say("app.class.players"), sizes, plan.players, (players) => {
          plan.players = players;
          count();
        }),
      plan.form.controls,
    );
    count();
  }

  async function open() {
    const { game, players } = plan;
    const options = { ...plan.form.options, ...(players !== infoOf(game).seats[0] && { players }) };
    // With this token the teacher is the host of every table.
    const token = newToken();
    const { rooms } = await callApi("class", {
      game,
      token,
      options,
      tables: tables.valueAsNumber,
    });
    for (const { room } of rooms) saveRoomToken({ room, token, seated: false });
    plan.form.keep();
    writeStored("class", { game, way: wayOf(game, options)?.name, rooms });
    location.hash = "#/class/sheet";
  }

  choose(plan.game);
  /** @type {[string, (Element | string)[]][]} */
  const games = installed.map((game, index) => [
    game,
    [h("span", { class: "cover" }, art(covers[index])), say(`${game}.name`)],
  ]);
  return form(
    open,
    { class: "stack" },
    h(
      "div",
      { class: "panel stack" },
      h(
        "div",
        { class: "class-plan" },
        choices("game", say("app.class.game"), games, plan.game, choose),
        h(
          "div",
          { class: "table-count" },
          h("strong", { id: "how-many" }, say("app.class.tables")),
          iconButton("minus", say("app.class.fewer"), stepBy(-1)),
          tables,
          iconButton("plus", say("app.class.more"), stepBy(1)),
          seats,
        ),
      ),
      settings,
    ),
    h(
      "div",
      { class: "row class-buttons" },
      h("button", { class: "button primary big" }, say("app.class.open")),
      hasSheet && linkButton(say("app.class.last"), "#/class/sheet", { kind: "quiet" }),
    ),
  );
}

/**
 * @param {Class} opened
 * @param {import("../room/invite.js").Address} where
 */
async function sheet({ game, way, rooms }, where) {
  const label = waysOf(game).find(({ name }) => name === way)?.label;
  const name = say(`${game}.name`);
  const tickets = rooms.map(async ({ room, code }, index) => {
    const number = index + 1;
    const watch = { href: `#/room/${room}`, title: say("app.class.watch", { number }) };
    return h(
      "li",
      await qrCode(`${where.base}#/room/${room}`),
      h(
        "div",
        h("h2", h("a", watch, say("app.class.table", { number }))),
        codeTiles(code),
        h("p", say("app.class.steps", { address: shortAddress(where.base) })),
      ),
    );
  });
  return [
    h("h1", say("app.class.sheet", { game: name })),
    label && h("p", { class: "sheet-way" }, say(label)),
    h(
      "div",
      { class: "row sheet-tools" },
      button(say("app.class.print"), () => print(), { kind: "primary", icon: "print" }),
      linkButton(say("app.class.new"), "#/class", { kind: "quiet" }),
      reachWarning(where),
    ),
    addressChoice(where),
    h("ol", { class: "tickets" }, await Promise.all(tickets)),
  ];
}
