/** Every pupil on one screen. Before an activity, the ways in stand above them. */

/** @import { TeacherClient } from "./client.js" */
/** @import { PupilStatus } from "./pupil-status.js" */
/** @import { Pupil } from "./types.js" */
import { icon } from "../art/icons.js";
import { announce } from "../core/announce.js";
import { button } from "../core/controls.js";
import { art, fill, h, redraw } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { whatWasSaid } from "./answers.js";
import { meetAgainButton } from "./commands.js";
import { classCode, networkTest, waysIn } from "./joining.js";
import { openNameList } from "./name-list.js";
import { byName, dayOf, live, refresh } from "./parts.js";
import { openPupil } from "./pupil-dialog.js";
import { statusOf } from "./pupil-status.js";

/** @type {Record<string, string>} The statuses that are flagged, and their icons. */
const FLAGS = { stuck: "help", away: "leave", done: "check", out: "clock" };
const OLD_MEETING_SECONDS = 12 * 3600;

/** @param {TeacherClient} client */
export function overview(client) {
  const welcome = h("div");
  const code = h("div", { class: "small-code" });
  /** @type {boolean | undefined} */
  let wasWaiting;
  client.watch(welcome, () => {
    const isWaiting = client.state.activity.kind === "wait";
    if (isWaiting === wasWaiting) return;
    wasWaiting = isWaiting;
    fill(code, !isWaiting && classCode(client.state.code));
    redraw(
      welcome,
      isWaiting && h("div", { class: "panel welcome" }, waysIn(client), networkTest(client)),
    );
  });

  const door = live(client, h("div"), ({ door: isOpen }) =>
    button(say("teacher.join.door", { isOpen }), () => client.ask("door", { open: !isOpen }), {
      kind: isOpen ? "quiet" : "",
      icon: "leave",
      "data-key": "door",
    }),
  );
  const paste = button(say("teacher.list.paste"), () => openNameList(client), {
    kind: "quiet",
    icon: "plus",
  });
  return h(
    "div",
    { class: "overview" },
    oldMeeting(client),
    welcome,
    h(
      "section",
      h(
        "div",
        { class: "row pupils-header" },
        h("h2", { class: "visually-hidden" }, say("teacher.view.pupils")),
        counts(client),
        code,
        paste,
        door,
      ),
      pupilCards(client),
    ),
  );
}

/**
 * Another day's answers belong in a meeting of their own.
 * @param {TeacherClient} client
 */
const oldMeeting = (client) =>
  live(client, h("div"), ({ meetings, pupils }) => {
    const began = meetings[meetings.length - 1];
    const isOld = client.now - began > OLD_MEETING_SECONDS && !client.state.door;
    if (!isOld) return null;
    const wasHeld = pupils.some(({ device }) => device !== null);
    const text = h("p", say("teacher.command.old-meeting", { day: dayOf(began), wasHeld }));
    return h("div", { class: "row class-notice" }, text, wasHeld && meetAgainButton(client));
  });

/** @param {TeacherClient} client */
const counts = (client) =>
  live(client, h("p", { class: "row class-counts" }), (state) => {
    const all = state.pupils.map((pupil) => statusOf(pupil, state, client.now).status);
    const here = state.pupils.filter(({ connected }) => connected).length;
    const flags = Object.keys(FLAGS).map((status) => {
      const count = all.filter((one) => one === status).length;
      return count > 0 && flag(status, say("teacher.pupil.count", { status, count }));
    });
    return [h("strong", say("teacher.pupil.here", { here, count: all.length })), ...flags];
  });

/** @type {(status: string, text: string) => HTMLElement} */
const flag = (status, text) =>
  h("span", { class: "flag", "data-status": status }, art(icon(FLAGS[status])), text);

/**
 * In the order of the names, so that a card stays where the teacher last saw it.
 * @param {TeacherClient} client
 */
function pupilCards(client) {
  const list = h("ul", { class: "overview-cards" });
  /** @type {Map<number, PupilCard>} */
  let cards = new Map();
  return client.watch(list, () => {
    const { state, now } = client;
    const pupils = byName(state.pupils);
    const isSameOrder = String([...cards.keys()]) === String(pupils.map(({ pupil }) => pupil));
    cards = new Map(pupils.map(({ pupil }) => [pupil, cards.get(pupil) ?? new PupilCard(client)]));
    for (const pupil of pupils) cards.get(pupil.pupil)?.show(pupil, statusOf(pupil, state, now));
    const elements = [...cards.values()].map(({ element }) => element);
    if (!isSameOrder) redraw(list, elements);
  });
}

/** Its controls and its news are redrawn apart, since the news changes far more often. */
class PupilCard {
  #controls = h("div", { class: "pupil-controls" });
  #news = h("div", { class: "pupil-news" });
  element = h("li", { class: "overview-card" }, this.#controls, this.#news);
  #client;

  /** @param {TeacherClient} client */
  constructor(client) {
    this.#client = client;
  }

  /** @type {(pupil: Pupil, status: PupilStatus) => void} */
  show({ pupil, name, answers, right, last_wrong: mistake }, { status, place, why, table }) {
    const before = this.element.dataset.status;
    // Never by the voice, which the whole class would hear.
    if (before && before !== status && status === "stuck")
      announce(`${name}: ${why}`, { spoken: "" });
    if (before !== status) this.element.dataset.status = status;

    const open = () => openPupil(this.#client, pupil);
    const watch = table && {
      href: `#/room/${table.room}`,
      "aria-label": say("app.class.watch", { number: table.table }),
      title: say("app.class.watch", { number: table.table }),
      "data-key": `table-${pupil}`,
    };
    refresh(
      this.#controls,
      h("button", { type: "button", onclick: open, "data-key": `pupil-${pupil}` }, h("bdi", name)),
      watch && h("a", watch, art(icon("eye")), table.table),
    );

    const score = answers > 0 && say("teacher.pupil.right", { right, answers });
    const progress = [place, score].filter(Boolean).join(" · ");
    const said = mistake && whatWasSaid(mistake);
    refresh(
      this.#news,
      status in FLAGS && flag(status, why || say("teacher.pupil.status", { status })),
      progress && h("p", progress),
      said && h("p", { class: "mistake", title: said }, said),
    );
  }
}
