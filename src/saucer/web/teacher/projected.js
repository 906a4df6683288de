/** What the whole class may see: the ways in, who is in, and the tables. It reads no marks. */

/** @import { TeacherClient } from "./client.js" */
/** @import { ClassState } from "./types.js" */
import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { waysIn } from "./joining.js";
import { byName, live, nameIn } from "./parts.js";

/** @param {TeacherClient} client */
export const projected = (client) =>
  h(
    "div",
    { class: "projected" },
    h("div", { class: "panel" }, waysIn(client)),
    live(client, h("section"), whoIsIn),
  );

/** @param {ClassState} state */
function whoIsIn(state) {
  const joined = state.pupils.filter(({ device }) => device !== null);
  // A mission's table would show how far a pupil has come.
  const tables = state.activity.kind === "game" ? state.tables : [];
  const seated = tables.flatMap(({ pupils }) => pupils);
  const others = byName(joined).filter(({ pupil }) => !seated.includes(pupil));
  const cards = tables.map(({ table, pupils }) =>
    h(
      "li",
      h(
        "b",
        { class: "badge", role: "img", "aria-label": say("app.class.table", { number: table }) },
        table,
      ),
      h(
        "span",
        pupils.map((pupil) => h("bdi", nameIn(state, pupil))),
      ),
    ),
  );
  const names = others.map(({ name }) => h("li", h("bdi", name)));
  return [
    h("h2", say("teacher.join.in", { count: joined.length })),
    cards.length > 0 && h("ul", { class: "projected-tables" }, cards),
    names.length > 0 && h("ul", { class: "projected-names" }, names),
  ];
}
