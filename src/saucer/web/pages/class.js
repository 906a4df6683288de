/** A teacher opens a class's tables at once, and prints a ticket for each. */

/** @import { Json, Page } from "../types.js" */
import { cover } from "../art/covers.js";
import { button, choices, form, iconButton, linkButton } from "../core/controls.js";
import { art, fill, h, sheet } from "../core/dom.js";
import { guideSays } from "../core/notice.js";
import { recall, remember } from "../core/storage.js";
import { say } from "../core/words.js";
import { ask } from "../link.js";
import { GAMES, loadSetup } from "../room/games.js";
import { address, codeTiles, qrCode, reachWarning, spoken } from "../room/invite.js";
import { keepOptions, moreOptions, offeredOptions } from "../room/options.js";

const TABLES = { min: 1, max: 40, value: 12 };

/** @typedef {{game: string, rooms: {room: string, code: string}[]}} Class */

/** @type {Page} */
export default async function (main, part) {
  await Promise.all(
    ["setup.css", "class.css", "../room/invite.css"].map((url) =>
      sheet(new URL(url, import.meta.url)),
    ),
  );
  const { game = "", rooms = [] } = recall("class", /** @type {Partial<Class>} */ ({}));
  if (part === "sheet" && rooms.length > 0) return showSheet(main, { game, rooms });
  main.append(
    h("h1", say("app.class.title")),
    h("div", { class: "stack" }, guideSays(say("app.class.how")), await planner(rooms.length > 0)),
  );
}

/** @param {boolean} hasSheet */
async function planner(hasSheet) {
  const setups = await Promise.all(GAMES.map(loadSetup));
  const plan = { game: GAMES[0], players: 2, options: /** @type {Json} */ ({}) };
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
    const setup = setups[GAMES.indexOf(game)];
    Object.assign(plan, { game, players: setup.players[0], options: offeredOptions(game, setup) });
    /** @type {[number, number][]} */
    const sizes = setup.players.map((players) => [players, players]);
    fill(
      settings,
      sizes.length > 1 &&
        choices("players", say("app.class.players"), sizes, plan.players, (players) => {
          plan.players = plan.options.players = players;
          count();
        }),
      h("div", { class: "main-options" }, setup.main(plan.options, null)),
      moreOptions(setup, plan.options),
    );
    count();
  }

  async function open() {
    const { game, options } = plan;
    const { rooms } = await ask("class", { game, options, tables: tables.valueAsNumber });
    keepOptions(game, options);
    remember("class", { game, rooms });
    location.hash = "#/class/sheet";
  }

  choose(plan.game);
  /** @type {[string, (Element | string)[]][]} */
  const games = GAMES.map((game) => [
    game,
    [h("span", { class: "cover" }, art(cover(game))), say(`${game}.name`)],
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
 * @param {HTMLElement} main
 * @param {Class} opened
 */
async function showSheet(main, { game, rooms }) {
  const where = await address();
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
        h("p", say("app.class.steps", { address: spoken(where.base) })),
      ),
    );
  });
  fill(
    main,
    h("h1", say("app.class.sheet", { game: name })),
    h(
      "div",
      { class: "row sheet-tools" },
      button(say("app.class.print"), () => print(), { kind: "primary", icon: "print" }),
      linkButton(say("app.class.new"), "#/class", { kind: "quiet" }),
      reachWarning(where),
    ),
    h("ol", { class: "tickets" }, await Promise.all(tickets)),
  );
}
