/** Pasting a list of names. The teacher sees how it was read before any name is stored. */

/** @import { TeacherClient } from "./client.js" */
import { toast } from "../core/announce.js";
import { button, choices, orShowRefusal } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { h, redraw } from "../core/dom.js";
import { say } from "../core/i18n.js";

/** As in `classroom/limits.py`. A far longer text would not fit into one message. */
const LONGEST_LIST = 20_000;
const TYPING_MS = 250;
const NAMES_IN_A_SAMPLE = 3;

/** @typedef {{names: string[], skipped: string[]}} Reading */

/** @param {TeacherClient} client */
export function openNameList(client) {
  const field = h("textarea", { rows: 5, spellcheck: "false", autocomplete: "off" });
  const ways = h("div");
  const preview = h("div", { class: "stack" });
  const status = h("p", { role: "status" });
  /** @type {{name: string, box: HTMLInputElement}[]} */
  let ticks = [];
  let shownText = "";
  let timer = 0;

  const ticked = () => ticks.filter(({ box }) => box.checked).map(({ name }) => name);
  function count() {
    const isBlank = shownText.trim() === "";
    status.textContent = isBlank ? "" : say("teacher.list.count", { count: ticked().length });
  }

  /** @param {Reading} reading */
  function show({ names, skipped }) {
    ticks = names.map((name) => ({
      name,
      box: h("input", { type: "checkbox", checked: true, onchange: count }),
    }));
    const chips = ticks.map(({ name, box }) =>
      h("label", { class: "choice" }, box, h("bdi", name)),
    );
    redraw(
      preview,
      chips.length > 0 &&
        h(
          "fieldset",
          h("legend", say("teacher.list.names")),
          h("div", { class: "choices" }, chips),
        ),
      skipped.length > 0 && h("p", { class: "problem" }, say("teacher.list.skipped", { skipped })),
    );
    count();
  }

  async function read() {
    clearTimeout(timer);
    const text = field.value;
    if (text.length > LONGEST_LIST) return toast(say("teacher.list.too-long"), { error: true });
    const readings = /** @type {Reading[]} */ ((await client.ask("read-list", { text })).readings);
    if (text !== field.value || text === shownText) return;
    shownText = text;
    /** @type {[number, string][]} */
    const samples = readings.map(({ names }, nth) => [
      nth,
      `${names.slice(0, NAMES_IN_A_SAMPLE).join(" · ")} (${names.length})`,
    ]);
    redraw(
      ways,
      samples.length > 1 &&
        choices("reading", say("teacher.list.readings"), samples, 0, (nth) => show(readings[nth])),
    );
    show(readings[0] ?? { names: [], skipped: [] });
  }

  async function add() {
    if (field.value !== shownText) return read();
    const names = ticked();
    if (names.length === 0) return field.focus();
    await client.ask("add", { names });
    dialog.close();
  }

  field.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => orShowRefusal(read), TYPING_MS);
  });
  const dialog = openDialog(
    say("teacher.list.paste"),
    h(
      "div",
      { class: "stack name-list" },
      h("label", { class: "field" }, say("teacher.list.field"), field),
      h("p", { class: "muted" }, say("teacher.list.how")),
      ways,
      preview,
      h(
        "div",
        { class: "row answers dialog-foot" },
        status,
        button(say("teacher.list.add"), add, { kind: "primary", icon: "plus" }),
      ),
    ),
  );
  dialog.classList.add("wide");
  field.focus();
}
