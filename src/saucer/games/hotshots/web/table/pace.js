/** The tools that set the game's pace: automatic throwing, and how fast bots play on alone. */

import { say } from "../../../../web/core/i18n.js";
/** @import { Host } from "../../../../web/types.js" */
/** @import { View } from "../types.js" */
import { isSwitchedOn, setSwitch, settings } from "../../../../web/core/settings.js";
import { isOut } from "../widgets/cards.js";
import { tool } from "./status-bar.js";

/** A little more than the table takes to show a bot's move, so that it never falls behind. */
const SECONDS_A_MOVE = { slow: 1.8, normal: 1.1, fast: 0.6, instant: 0 };

const flipAutoThrow = () => setSwitch("autoThrow", !isSwitchedOn("autoThrow"));

export class Pace {
  #auto = tool("play", say("hotshots.status-bar.auto"), flipAutoThrow, "quiet hs-auto");
  #toTheEnd = tool(
    "last",
    say("hotshots.status-bar.to-the-end"),
    () => this.#hurry(),
    "quiet hs-to-the-end",
  );
  buttons = [this.#auto, this.#toTheEnd];
  #hurried = false;
  /** @type {number | null} */
  #seconds = null;
  /** @type {View | null} */
  #view = null;
  #host;
  #onHurry;

  /**
   * @param {Host} host
   * @param {() => void} onHurry
   */
  constructor(host, onHurry) {
    this.#onHurry = onHurry;
    this.#host = host;
    this.#auto.setAttribute("aria-label", say("hotshots.status-bar.auto-throw"));
    this.draw(null);
  }

  /** @param {View | null} view */
  draw(view = this.#view) {
    this.#view = view;
    const { yours, seats, lesson, options } = this.#host.room;
    const playing = view !== null && view.phase !== "over" && yours.length > 0;
    const out = playing && yours.every((seat) => isOut(view.seats[seat]));
    const onlyBots = out && seats.every(({ kind }, seat) => kind === "bot" || yours.includes(seat));
    if (!out) this.#hurried = false;
    this.#auto.hidden = !playing || out || lesson !== null || Boolean(options.hand);
    this.#auto.setAttribute("aria-pressed", String(isSwitchedOn("autoThrow")));
    this.#toTheEnd.hidden = !onlyBots;
    this.#toTheEnd.setAttribute("aria-pressed", String(this.#hurried));

    const seconds = this.#hurried ? 0 : SECONDS_A_MOVE[settings.speed];
    if (!out || seconds === this.#seconds) return;
    this.#seconds = seconds;
    this.#host.pace(seconds);
  }

  #hurry() {
    this.#hurried = !this.#hurried;
    this.draw();
    this.#onHurry();
  }

  /** Whether the player has asked to skip to the end. */
  get hurried() {
    return this.#hurried;
  }
}
