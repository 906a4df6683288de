/** One pupil: rename, move, free or remove them, and see what they have answered. */

/** @import { TeacherClient } from "./client.js" */
/** @import { Pupil } from "./types.js" */
import { button, form, submitButton } from "../core/controls.js";
import { confirmDialog, openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { openAnswers } from "./answer-list.js";
import { nameIn } from "./parts.js";

/** @type {(client: TeacherClient, number: number) => void} */
export function openPupil(client, number) {
  const pupil = client.state.pupils.find(({ pupil }) => pupil === number);
  if (!pupil) return;
  const { name } = pupil;

  /** @type {(type: string, fields?: object) => Promise<void>} */
  async function ask(type, fields) {
    await client.ask(type, { pupil: number, ...fields });
    dialog.close();
  }
  async function remove() {
    const question = say("teacher.pupil.remove-question", { name });
    if (await confirmDialog(question, say("teacher.pupil.remove"))) await ask("remove");
  }
  const showAnswers = () => openAnswers(client, pupil, client.state.meetings.length);

  const field = h("input", { value: name, required: true, autocomplete: "off", dir: "auto" });
  const dialog = openDialog(
    name,
    h(
      "div",
      { class: "stack" },
      form(
        () => ask("rename", { name: field.value }),
        { class: "field-and-button" },
        h("label", { class: "field" }, say("teacher.pupil.name"), field),
        submitButton(say("teacher.pupil.rename")),
      ),
      moveForm(client, pupil, (place) => ask("move", place)),
      h(
        "div",
        { class: "row" },
        button(say("teacher.answers.show"), showAnswers, { icon: "chart" }),
        pupil.device !== null &&
          button(say("teacher.pupil.free"), () => ask("release"), { icon: "undo" }),
        button(say("teacher.pupil.remove"), remove, { kind: "danger", icon: "trash" }),
      ),
      pupil.device !== null && h("p", { class: "muted" }, say("teacher.pupil.free-detail")),
    ),
  );
}

/** @type {(client: TeacherClient, pupil: Pupil, move: (place: object) => unknown) => HTMLElement | null} */
function moveForm({ state }, pupil, move) {
  const places = state.tables
    .filter(({ table }) => table !== pupil.table)
    .flatMap(({ table, pupils }) => pupils.map((other, seat) => ({ table, seat, other })));
  if (state.activity.kind !== "game" || pupil.device === null || places.length === 0) return null;
  const select = h(
    "select",
    places.map(({ table, other }) =>
      h("option", say("teacher.pupil.seat", { table, name: nameIn(state, other) })),
    ),
  );
  function submit() {
    const { table, seat } = places[select.selectedIndex];
    return move({ table, seat });
  }
  return form(
    submit,
    { class: "field-and-button" },
    h("label", { class: "field" }, say("teacher.pupil.swap"), select),
    submitButton(say("teacher.pupil.move")),
  );
}
