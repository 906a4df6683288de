/** The class's title and switches, the teacher's key, and deleting the class. */

/** @import { TeacherClient } from "./client.js" */
import { button, form, orShowRefusal, toggle } from "../core/controls.js";
import { confirmDialog, openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { secretLink } from "../room/invite.js";
import { live } from "./parts.js";

const SWITCHES = ["questions", "help", "sound", "readToMe"];
/** As in `classroom/limits.py`. */
const LONGEST_TITLE = 40;

/** @param {TeacherClient} client */
export function openClassSettings(client) {
  const { settings, idle_days: days } = client.state;
  /** @param {object} changed */
  const change = (changed) => orShowRefusal(() => client.ask("settings", { settings: changed }));

  const saveTitle = () => change({ title: title.value.replace(/\s+/g, " ").trim() });
  const title = h("input", {
    value: settings.title,
    maxlength: LONGEST_TITLE,
    autocomplete: "off",
    dir: "auto",
  });
  title.addEventListener("change", saveTitle);

  const switches = live(client, h("div", { class: "stack" }), (state) =>
    SWITCHES.map((name) =>
      toggle(
        name,
        say("teacher.settings.switch", { name }),
        say("teacher.settings.detail", { name }),
        state.settings[name],
        (on) => change({ [name]: on }),
      ),
    ),
  );

  async function showKey() {
    const link = await secretLink(`#/teach/${client.id}/${client.key}`, say("teacher.key.how"));
    openDialog(say("teacher.key.title"), link);
  }

  async function deleteClass() {
    const question = say("teacher.settings.delete-question");
    if (!(await confirmDialog(question, say("teacher.settings.delete-yes")))) return;
    client.deleting = true;
    // The page moves on when the server says that the class is gone.
    await client.ask("delete");
  }

  openDialog(
    say("teacher.settings.title"),
    h(
      "div",
      { class: "stack" },
      form(saveTitle, {}, h("label", { class: "field" }, say("teacher.settings.name"), title)),
      h("fieldset", h("legend", say("teacher.settings.for-all")), switches),
      h(
        "div",
        { class: "row" },
        button(say("teacher.key.title"), showKey, { icon: "share" }),
        button(say("teacher.settings.delete"), deleteClass, { kind: "danger", icon: "trash" }),
      ),
      h("p", { class: "muted" }, say("teacher.kept", { days })),
    ),
  );
}
