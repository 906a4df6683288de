/** What the teacher does to the whole class, and the requests that wait for the teacher's tap. */

/** @import { TeacherClient } from "./client.js" */
import { announce } from "../core/announce.js";
import { button } from "../core/controls.js";
import { confirmDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { describeActivity, openActivities } from "./activities.js";
import { live } from "./parts.js";

/** @param {TeacherClient} client */
export function commands(client) {
  async function newPartners() {
    const after = client.state.activity.number;
    const label = say("teacher.command.partners");
    if (await confirmDialog(say("teacher.command.partners-question"), label))
      await client.ask("new-partners", { after });
  }

  return live(client, h("div", { class: "row class-commands" }), (state) => {
    const { paused, ending, activity } = state;
    const { kind } = activity;
    const isWaiting = kind === "wait";
    return [
      h(
        "p",
        { role: "status" },
        h("strong", describeActivity(activity)),
        " ",
        (paused || ending) &&
          h("span", { class: "badge" }, say("teacher.command.state", { paused })),
      ),
      (paused || !isWaiting) &&
        button(
          say("teacher.command.pause", { paused }),
          () => client.ask("pause", { paused: !paused }),
          { kind: "primary", icon: paused ? "play" : "pause", "data-key": "pause" },
        ),
      ["game", "practice"].includes(kind) &&
        button(
          say("teacher.command.end", { ending, kind }),
          () => client.ask("ending", { ending: !ending }),
          { icon: ending ? "undo" : "flag", "data-key": "end" },
        ),
      kind === "game" &&
        button(say("teacher.command.partners"), newPartners, {
          icon: "shuffle",
          "data-key": "partners",
        }),
      button(say("teacher.activity.choose"), () => openActivities(client), {
        kind: isWaiting ? "primary" : "",
        icon: "star",
        "data-key": "activity",
      }),
    ];
  });
}

/**
 * Pupils who ask for a name that another device has.
 * @param {TeacherClient} client
 */
export function wishes(client) {
  /** @type {string[]} */
  let told = [];
  return live(client, h("div", { class: "class-wishes" }), ({ pupils }) => {
    const asking = pupils.filter(({ wish }) => wish);
    const lines = asking.map(({ name, connected }) =>
      say("teacher.wish.asks", { name, connected }),
    );
    for (const line of lines) if (!told.includes(line)) announce(line, { spoken: "" });
    told = lines;
    return asking.map(({ pupil }, nth) => {
      const id = `wish-${pupil}`;
      const answers = [true, false].map((allowed) =>
        button(
          say("teacher.wish.answer", { allowed }),
          () => client.ask("allow", { pupil, allowed }),
          {
            kind: allowed ? "primary" : "quiet",
            icon: allowed ? "check" : "close",
            "aria-describedby": id,
            "data-key": `${id}-${allowed}`,
          },
        ),
      );
      return h("div", { class: "row class-notice" }, h("p", { id }, lines[nth]), answers);
    });
  });
}

/** @param {TeacherClient} client */
export function meetAgainButton(client) {
  const label = say("teacher.command.meet");
  async function meet() {
    const after = client.state.activity.number;
    if (!(await confirmDialog(say("teacher.command.meet-question"), label))) return;
    await client.ask("meet", { after });
    location.hash = `#/teach/${client.id}`;
  }
  return button(label, meet, { icon: "again", "data-key": "meet" });
}
