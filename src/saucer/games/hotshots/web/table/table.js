/** The Alien Hotshots table: it shows each state that the room gives it, and offers the turns. */

/** @import { Host, Table } from "../../../../web/types.js" */
/** @import { Aids, Event, State, View } from "../types.js" */
import { announce } from "../../../../web/core/announce.js";
import { h, loadStylesheet } from "../../../../web/core/dom.js";
import { tell } from "../../../../web/core/i18n.js";
import { skip } from "../../../../web/core/motion.js";
import { onChange, settings } from "../../../../web/core/settings.js";
import { onTap } from "../../../../web/core/tap-guard.js";
import { createGuide } from "../../../../web/widgets/guide.js";
import { isOut } from "../widgets/cards.js";
import { Caption } from "./caption.js";
import { chart } from "./chart.js";
import { steerFocus } from "./focus.js";
import { Lesson } from "./lesson.js";
import { move } from "./moves.js";
import { Pace } from "./pace.js";
import { Prompt } from "./prompt.js";
import { Quiz } from "./quiz.js";
import { actOut } from "./showdown.js";
import { Stage } from "./stage.js";
import { Turns } from "./turns.js";

const STYLESHEETS = ["table", "place", "orbit", "centre", "talk", "summary", "../widgets/powers"];

/**
 * @param {Host} host
 * @returns {Promise<Table<View, Event, Aids | null>>}
 */
export async function createTable(host) {
  const stylesheets = STYLESHEETS.map((name) =>
    loadStylesheet(new URL(`./${name}.css`, import.meta.url)),
  );
  const guided = host.room.lesson !== null && host.room.yours.length > 0;
  const [guide] = await Promise.all([guided ? createGuide() : null, ...stylesheets]);

  const stage = new Stage(host);
  const caption = new Caption(host);
  const keepFocus = () => host.room.yours.length > 0 && steerFocus(stage, prompt);
  const prompt = new Prompt(() => keepFocus());
  const quiz = new Quiz(host, prompt, (words) =>
    stage.overlay.shout(words, stage.statusBar.element),
  );
  const turns = new Turns({ host, stage, prompt, quiz }, keepFocus);
  const lesson = guide && new Lesson(host, stage, guide);
  const pace = new Pace(host);
  stage.talk.append(prompt.element, guide?.element ?? "", caption.element);
  for (const [seat, { element }] of stage.slots.entries()) {
    onTap(
      element,
      () => prompt.openedAt,
      () => prompt.pointAt(seat),
    );
  }
  stage.statusBar.tools.prepend(...pace.buttons);

  const stopListening = onChange((name) => {
    if (name === "youCallIt") quiz.drop();
    if (["autoThrow", "alwaysAsk", "youCallIt"].includes(name)) turns.reconsider();
    pace.draw();
    holdStill();
  });
  const holdStill = () => stage.element.classList.toggle("still", settings.speed === "instant");
  holdStill();
  /** Counts the states received, so that an animation stops when a newer state arrives. */
  let given = 0;

  /** @param {State["turns"]} coming */
  function interrupt(coming) {
    quiz.drop();
    lesson?.dismiss();
    turns.hold(coming);
    return ++given;
  }

  /** @param {Event} event */
  async function askQuiz(event) {
    if (event.type !== "showdown" && event.type !== "used") return;
    await stage.landing;
    if (event.type === "showdown") return quiz.callShowdown(event);
    const playing = host.room.yours.some((seat) => !isOut(stage.scene.view.seats[seat]));
    return quiz.callSum(event, playing);
  }

  /** @param {Event} event */
  function narrate(event) {
    caption.add(event);
    if (!pace.hurried) announce(tell("hotshots", event, host.names));
  }

  /**
   * The steps that present an event, in order. A showdown is explained while its cards still show.
   * @param {Event} event
   * @returns {(() => unknown)[]}
   */
  function stepsOf(event) {
    const opening = [() => askQuiz(event), () => narrate(event)];
    const [moving, teaching] = [() => move(stage, event), () => lesson?.after(event)];
    if (event.type !== "showdown") return [...opening, moving, keepFocus, teaching];
    return [...opening, () => actOut(stage, event), teaching, moving];
  }

  /** @param {State} state */
  function rest(state) {
    pace.draw(state.view);
    caption.rest(state);
    turns.offer(state);
    lesson?.nudge(state);
  }

  return {
    element: stage.element,

    show(state) {
      interrupt([]);
      stage.reset(state.view);
      caption.reset(state.events);
      rest(state);
    },

    async play(state) {
      const mine = interrupt(state.turns);
      if (pace.hurried) skip();
      const asking = state.turns.some((turn) => turns.wouldAsk(turn));
      const all = [
        ...state.events.flatMap(stepsOf),
        () => stage.settle(state.view),
        () => asking && lesson?.beforeAsking(state),
        () => rest(state),
      ];
      for (const step of all) if (given === mine) await step();
    },

    async summary() {
      const report = quiz.mastery.report();
      return h("div", { class: "stack" }, report, chart(host.replay ?? (await host.frames())));
    },

    destroy() {
      interrupt([]);
      stopListening();
    },
  };
}
