/** Where a teacher begins: a new live class, the earlier ones, or tables on paper. */

/** @import { Json, Page } from "../types.js" */
import { button, linkButton } from "../core/controls.js";
import { h, loadStylesheet } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { guideSays, showNotice } from "../core/notice.js";
import { Refused } from "../core/refused.js";
import { callApi } from "../net/api.js";
import { SERVED } from "../net/transport.js";
import { withAddress } from "../room/invite.js";
import { newToken } from "../room/room-tokens.js";
import { allKeys, saveKey } from "../teacher/keys.js";
import { classTitle, dayOf } from "../teacher/parts.js";
import { lastSheet, ticketPlanner, ticketSheet } from "../teacher/tickets.js";

/** As in `classroom/limits.py`. */
const IDLE_DAYS = 90;
const ASKED_AT_ONCE = 50;

/** @type {Page} */
export default async function (main, part) {
  if (!SERVED) return showNotice(main, say("teacher.title"), say("app.home-page.no-server"));
  await loadStylesheet(new URL("class.css", import.meta.url));
  const sheet = lastSheet();
  if (part === "sheet" && sheet) {
    await withAddress(main, (where) => ticketSheet(sheet, where));
    return;
  }
  const [classes, planner] = await Promise.all([liveClasses(), ticketPlanner()]);
  main.append(
    h("h1", say("teacher.title")),
    h(
      "div",
      { class: "stack" },
      classes,
      h("h2", { class: "on-paper" }, say("app.class.title")),
      h("p", say("app.class.how")),
      planner,
    ),
  );
}

async function liveClasses() {
  try {
    if (!(await callApi("about")).classes) return guideSays(say("teacher.start.off"));
    return [starter(), classList(await earlierClasses())];
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return [starter(), h("p", { class: "problem" }, say("teacher.start.no-list"))];
  }
}

function starter() {
  let id = "";
  async function start() {
    if (!id) {
      const key = newToken();
      id = (await callApi("start-class", { key })).class;
      saveKey(id, key);
    }
    location.hash = `#/teach/${id}`;
  }
  return h(
    "div",
    { class: "panel stack class-start" },
    guideSays(say("teacher.start.how")),
    h(
      "div",
      { class: "row" },
      button(say("teacher.start.button"), start, { kind: "primary big", icon: "class" }),
      linkButton(say("teacher.start.plan"), "#/lesson-plan", { kind: "quiet", icon: "print" }),
    ),
    h("p", { class: "muted" }, say("teacher.kept", { days: IDLE_DAYS })),
  );
}

/** The latest first. */
async function earlierClasses() {
  const keys = allKeys();
  /** @type {Json[]} */
  const found = [];
  while (keys.length > 0) {
    const { classes } = await callApi("my-classes", { classes: keys.splice(0, ASKED_AT_ONCE) });
    found.push(...classes);
  }
  return found.sort((one, other) => other.updated - one.updated);
}

/** @param {Json[]} classes */
function classList(classes) {
  const items = classes.map(({ class: id, title, code, pupils, updated, expires }) => {
    const days = { updated: dayOf(updated), expires: dayOf(expires) };
    const name = classTitle(title, code);
    return h(
      "li",
      { class: "well row" },
      linkButton(h("bdi", name), `#/teach/${id}`, { icon: "class" }),
      h("span", say("teacher.start.summary", { pupils, ...days })),
      linkButton(say("teacher.view.report"), `#/teach/${id}/report`, {
        kind: "quiet",
        icon: "chart",
        "aria-label": say("teacher.start.report-of", { name }),
      }),
    );
  });
  return (
    items.length > 0 &&
    h("section", h("h2", say("teacher.start.earlier")), h("ul", { class: "my-classes" }, items))
  );
}
