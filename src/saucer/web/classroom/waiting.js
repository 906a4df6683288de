/** The screens on which pupils wait for the teacher, or for each other. */

/** @import { Device, Pupil } from "./device.js" */
import { guide, icon } from "../art/icons.js";
import { announce, ask, placeAnnouncer } from "../core/announce.js";
import { button } from "../core/controls.js";
import { closeDialogs } from "../core/dialog.js";
import { art, fill, focusHeading, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { starRow } from "../missions/stars.js";
import { isolated } from "../widgets/players.js";
import { pupilLabel } from "./pupils.js";

/**
 * Before an activity, or after it.
 * @param {HTMLElement} main
 * @param {Device} device
 * @param {(() => void) | null} addPartner
 */
export function showWaiting(main, device, addPartner) {
  const { pupils, activity } = device.state;
  const isBefore = ["wait", "game"].includes(activity.kind);
  const leave = (/** @type {Pupil} */ { pupil, name }) =>
    button(say("classroom.not-me"), () => device.request("leave", { pupil }), {
      icon: "close",
      kind: "quiet",
      "aria-label": `${say("classroom.not-me")}: ${name}`,
    });
  const cards = pupils.map((one) =>
    h("li", pupilLabel(one), one.stars !== null && starRow(one.stars), isBefore && leave(one)),
  );
  const names = pupils.map(({ name }) => isolated(name));
  const title = say("classroom.waiting", { isBefore, names });
  fill(
    main,
    h("h1", title),
    h("ul", { class: "pupil-cards" }, cards),
    h("p", { class: "class-line" }, say("classroom.look-up")),
    addPartner && button(say("classroom.add-partner"), addPartner, { icon: "plus" }),
  );
  focusHeading(main);
  ask("", { spoken: `${title} ${say("classroom.look-up")}` });
}

/**
 * Says who must walk to another table, or whose turn it is. Resolves when they are ready.
 * @type {(main: HTMLElement, title: string, pupils: Pupil[], lines?: string[]) => Promise<void>}
 */
export function showHandOver(main, title, pupils, lines = []) {
  return new Promise((resolve) => {
    const ready = button(say("classroom.ready"), () => resolve(), {
      icon: "check",
      kind: "primary big",
      "data-meaning": title,
    });
    const cards = pupils.map((one) => h("li", pupilLabel(one)));
    fill(
      main,
      h("h1", title),
      h("ul", { class: "pupil-cards" }, cards),
      lines.map((line) => h("p", { class: "class-line" }, line)),
      ready,
    );
    focusHeading(main);
    ask("", { spoken: [title, ...lines].join(" "), point: ready });
  });
}

/** Covers the page while the teacher has paused the class. Nothing that a pupil does closes it. */
export class PauseScreen {
  /** @type {HTMLDialogElement | null} */
  #dialog = null;

  /** @param {boolean} paused */
  show(paused) {
    if (paused === (this.#dialog !== null)) return;
    const old = this.#dialog;
    this.#dialog = null;
    if (!paused) return old?.close();

    closeDialogs();
    const title = say("classroom.paused");
    const dialog = h(
      "dialog",
      { class: "class-pause", "aria-labelledby": "pause-title" },
      h("div", art(guide()), art(icon("pause"))),
      h("h2", { id: "pause-title" }, title),
      h("p", say("classroom.look-up")),
    );
    const open = () => {
      dialog.showModal();
      placeAnnouncer();
      focusHeading(dialog);
    };
    dialog.addEventListener("close", () => {
      if (this.#dialog === dialog) return open();
      dialog.remove();
      placeAnnouncer();
      announce(say("classroom.resumed"));
    });
    this.#dialog = dialog;
    document.body.append(dialog);
    open();
    ask("", { spoken: `${title} ${say("classroom.look-up")}` });
  }
}
