/** The controls of a replay. */

/** @import { Replay, Table } from "../types.js" */
import { icon } from "../art/icons.js";
import { announce } from "../core/announce.js";
import { iconButton } from "../core/controls.js";
import { art, fill, h } from "../core/dom.js";
import { say, tell } from "../core/i18n.js";
import { pause, playStep, skip } from "../core/motion.js";
import { headline } from "./outcome.js";

const BETWEEN_STEPS_MS = 350;
const REPEATS = { "data-repeat": true };

export class ReplayControls {
  #slider = h("input", { type: "range", min: 0, "aria-label": say("app.replay.step") });
  #position = h("span", { class: "replay-position" });
  #toggle = iconButton("play", say("app.replay.play"), () => this.#playOrPause(), {
    kind: "round primary",
  });
  /** The frame that the table shows, and the one that the player has asked for. */
  #shown = -1;
  #wanted = 0;
  #playing = false;
  #busy = false;
  #table;
  #replay;
  #names;
  #last;

  /**
   * @param {Table} table
   * @param {Replay} replay
   * @param {string[]} names
   */
  constructor(table, replay, names) {
    this.#table = table;
    this.#replay = replay;
    this.#names = names;
    this.#last = replay.frames.length - 1;
    this.#slider.max = String(this.#last);
    this.#slider.addEventListener("input", () => this.jump(this.#slider.valueAsNumber));
    this.element = h(
      "div",
      { class: "replay-controls", role: "group", "aria-label": say("app.replay.controls") },
      iconButton("first", say("app.replay.first"), () => this.jump(0)),
      iconButton("back", say("app.replay.back"), () => this.jump(this.#wanted - 1), REPEATS),
      this.#toggle,
      iconButton("next", say("app.replay.next"), () => this.jump(this.#wanted + 1), REPEATS),
      iconButton("last", say("app.replay.last"), () => this.jump(this.#last)),
      h("div", { class: "replay-track" }, this.#slider, this.#position),
    );
  }

  /** @param {number} frame */
  jump(frame) {
    this.pause();
    this.#wanted = Math.max(0, Math.min(frame, this.#last));
    this.#label();
    this.#catchUp().catch(reportError);
  }

  pause() {
    this.#playing = false;
    skip();
    this.#label();
  }

  #playOrPause() {
    if (this.#playing) return this.pause();
    if (this.#wanted === this.#last) this.#wanted = 0;
    this.#playing = true;
    this.#label();
    this.#catchUp().catch(reportError);
  }

  async #catchUp() {
    if (this.#busy) return;
    this.#busy = true;
    try {
      while (this.#shown !== this.#wanted || this.#advance()) await this.#step();
    } finally {
      this.#busy = false;
    }
    this.pause();
    if (this.#shown === this.#last) announce(this.#ending());
  }

  #advance() {
    if (!this.#playing || this.#wanted === this.#last) return false;
    this.#wanted += 1;
    this.#label();
    return true;
  }

  /** A step to the next frame is animated; a jump to any other is not. */
  async #step() {
    const onward = this.#wanted === this.#shown + 1 && this.#wanted > 0;
    this.#shown = this.#wanted;
    const state = { ...this.#replay.frames[this.#shown], turns: [] };
    if (!onward) return this.#table.show(state);
    await playStep(async () => {
      await this.#table.play(state);
      if (this.#playing) await pause(BETWEEN_STEPS_MS);
    });
    // At instant speed nothing above waits, so let the page draw and handle a tap on "pause".
    if (this.#playing) await new Promise(requestAnimationFrame);
  }

  #ending() {
    const { over, resigned } = this.#replay;
    if (!over) return say("app.replay.unfinished");
    const why =
      resigned === null ? "" : say("app.end.resigned", { seat: resigned, names: this.#names });
    return `${why} ${headline(this.#replay, this.#names)}`.trim();
  }

  #label() {
    const { game, frames } = this.#replay;
    const position = say("app.replay.position", { step: this.#wanted, steps: this.#last });
    const story = frames[this.#wanted].events.map((event) => tell(game, event, this.#names));
    this.#slider.value = String(this.#wanted);
    this.#slider.setAttribute("aria-valuetext", `${position}. ${story.join(" ")}`);
    this.#position.textContent = this.#wanted === this.#last ? this.#ending() : position;

    const label = this.#playing ? say("app.replay.pause") : say("app.replay.play");
    if (this.#toggle.title === label) return;
    this.#toggle.title = label;
    this.#toggle.setAttribute("aria-label", label);
    fill(this.#toggle, art(icon(this.#playing ? "pause" : "play")));
  }
}
