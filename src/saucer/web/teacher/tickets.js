/** Tables on paper: a teacher opens them all at once, and prints a ticket for each. */

/** @import { Address } from "../room/invite.js" */
import { button, form, iconButton, linkButton, submitButton } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { readStored, writeStored } from "../core/storage.js";
import { isInstalled, wayOf, waysOf } from "../games.js";
import { callApi } from "../net/api.js";
import { addressChoice, codeTiles, qrCode, reachWarning, shortAddress } from "../room/invite.js";
import { newToken, saveRoomToken } from "../room/room-tokens.js";
import { isClosedToOthers } from "../room/sharing.js";
import { gamePicker } from "./game-picker.js";

const TABLES = { min: 1, max: 40, value: 12 };

/** @typedef {{game: string, way?: string, rooms: {room: string, code: string}[]}} Sheet */

/** @returns {Sheet | null} */
export function lastSheet() {
  const { game = "", way, rooms = [] } = readStored("class", /** @type {Partial<Sheet>} */ ({}));
  return rooms.length > 0 && isInstalled(game) ? { game, way, rooms } : null;
}

export async function ticketPlanner() {
  const picker = await gamePicker(count);
  const tables = h("input", {
    type: "number",
    required: true,
    "aria-labelledby": "how-many",
    oninput: count,
    ...TABLES,
  });
  const seats = h("output", { class: "muted" });

  function count() {
    fill(seats, say("app.class.seats", { count: picker.players * Number(tables.value) }));
  }
  /** @param {number} steps */
  const stepBy = (steps) => () => {
    tables.stepUp(steps);
    count();
  };

  async function open() {
    const { game } = picker;
    const options = picker.options();
    // With this token the teacher is the host of every table.
    const token = newToken();
    const { rooms } = await callApi("class", {
      game,
      token,
      options,
      tables: tables.valueAsNumber,
    });
    for (const { room } of rooms) saveRoomToken({ room, token, seated: false });
    picker.form.keep();
    writeStored("class", { game, way: wayOf(game, options)?.name, rooms });
    location.hash = "#/class/sheet";
  }

  count();
  return form(
    open,
    { class: "stack" },
    h(
      "div",
      { class: "panel stack" },
      h(
        "div",
        { class: "class-plan" },
        picker.games,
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
      picker.settings,
    ),
    h(
      "div",
      { class: "row class-buttons" },
      submitButton(say("app.class.open"), { kind: "big" }),
      lastSheet() && linkButton(say("app.class.last"), "#/class/sheet", { kind: "quiet" }),
    ),
  );
}

/**
 * @param {Sheet} opened
 * @param {Address} where
 */
export async function ticketSheet({ game, way, rooms }, where) {
  const label = waysOf(game).find(({ name }) => name === way)?.label;
  const name = say(`${game}.name`);
  const isReachable = !isClosedToOthers(where.sharing);
  const tickets = rooms.map(async ({ room, code }, index) => {
    const number = index + 1;
    const watch = { href: `#/room/${room}`, title: say("app.class.watch", { number }) };
    return h(
      "li",
      isReachable && (await qrCode(`${where.base}#/room/${room}`)),
      h(
        "div",
        h("h2", h("a", watch, say("app.class.table", { number }))),
        codeTiles(code),
        isReachable && h("p", say("app.class.steps", { address: shortAddress(where.base) })),
      ),
    );
  });
  return [
    h("h1", say("app.class.sheet", { game: name })),
    label && h("p", { class: "sheet-way" }, say(label)),
    h(
      "div",
      { class: "row sheet-tools" },
      isReachable &&
        button(say("app.class.print"), () => print(), { kind: "primary", icon: "print" }),
      linkButton(say("app.class.new"), "#/class", { kind: "quiet" }),
      reachWarning(where),
    ),
    addressChoice(where),
    h("ol", { class: "tickets" }, await Promise.all(tickets)),
  ];
}
