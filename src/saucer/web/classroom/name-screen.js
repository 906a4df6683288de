/** Where a pupil taps a name in the teacher's list, or types one. */

/** @import { Device } from "./device.js" */
/** @import { Json } from "../types.js" */
import { ask } from "../core/announce.js";
import { button, form, submitButton } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { fill, h, redraw } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { Refused } from "../core/refused.js";
import { isolated } from "../widgets/players.js";
import { pupilLabel } from "./pupils.js";

export class NameScreen {
  #input = h("input", {
    id: "pupil-name",
    required: true,
    maxlength: 40,
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
    "aria-describedby": "name-problem",
  });
  #problem = h("p", { id: "name-problem", class: "problem", role: "alert" });
  #status = h("div", { class: "name-status", role: "status" });
  #list = h("ul", { class: "name-list", "aria-label": say("classroom.name.list") });
  #device;

  /**
   * @param {HTMLElement} main
   * @param {Device} device
   * @param {(() => void) | null} goBack For a second pupil, who may think better of it.
   */
  constructor(main, device, goBack) {
    this.#device = device;
    const question = say("classroom.name.question");
    const send = submitButton(say("app.join.button"), { icon: "play", kind: "primary" });
    const typed = () => this.#join({ name: this.#input.value });
    this.#input.addEventListener("input", () => this.#problem.replaceChildren());
    fill(
      main,
      h("h1", h("label", { for: this.#input.id }, question)),
      form(typed, { class: "name-form" }, this.#input, send),
      this.#problem,
      this.#status,
      this.#list,
      goBack && button(say("app.cancel"), goBack, { icon: "back", kind: "quiet" }),
    );
    this.update();
    // With a list to tap, a tablet's keyboard would only cover it.
    if (device.state.free.length === 0 || matchMedia("(pointer: fine)").matches)
      this.#input.focus();
    ask("", { spoken: question, point: () => this.#list.querySelector("button") ?? this.#input });
  }

  update() {
    const { free, wishes, door, gone } = this.#device.state;
    const inOrder = [...free].sort((a, b) => a.name.localeCompare(b.name));
    redraw(
      this.#list,
      inOrder.map((one) => {
        const looks = { kind: "quiet", "data-key": `pupil ${one.pupil}` };
        return h(
          "li",
          button(pupilLabel(one), () => this.#join({ pupil: one.pupil }), looks),
        );
      }),
    );
    const waits = wishes.map(({ pupil, name }) =>
      h(
        "p",
        say("classroom.name.waiting", { name: isolated(name) }),
        button(say("app.cancel"), () => this.#device.request("leave", { pupil }), {
          icon: "close",
          kind: "quiet",
          "data-key": `wish ${pupil}`,
        }),
      ),
    );
    const moved = gone.map(({ name }) =>
      h("p", say("classroom.gone", { name: isolated(name), table: null })),
    );
    redraw(
      this.#status,
      waits,
      moved,
      !door && waits.length === 0 && h("p", say("classroom.name.closed")),
    );
  }

  /** @param {Json} who */
  async #join(who) {
    try {
      await this.#device.request("join", who);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.code === "name-taken" && who.name) return this.#askIfSame(who.name);
      this.#problem.textContent = error.message;
    }
  }

  /** @param {string} name */
  #askIfSame(name) {
    /** @type {(same: boolean, glyph: string) => HTMLElement} */
    const answer = (same, glyph) => {
      const choose = () => {
        dialog.close();
        return this.#join({ name, same });
      };
      return button(say("classroom.name.same", { same, name }), choose, { icon: glyph });
    };
    const answers = [answer(true, "person"), answer(false, "plus")];
    const question = say("classroom.name.taken", { name: isolated(name.trim()) });
    const dialog = openDialog(question, h("div", { class: "row answers" }, answers));
    ask("", { spoken: question, point: answers });
  }
}
