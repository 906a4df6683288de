/** The Alien Hotshots table: it shows each state that the room gives it, and offers the turns. */

/** @import { FinalCount, Host, Table } from "../../../../web/types.js" */
/** @import { Aids, Event, State, View } from "../types.js" */
import { announce, timeToListen } from "../../../../web/core/announce.js";
import { h, loadStylesheet } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { skip } from "../../../../web/core/motion.js";
import { onChange, settings } from "../../../../web/core/settings.js";
import { countOf, isOut } from "../widgets/cards.js";
import { Caption } from "./caption.js";
import { chart } from "./chart.js";
import { steerFocus } from "./focus.js";
import { Journal } from "./journal.js";
import { move } from "./moves.js";
import { Pace } from "./pace.js";
import { Prompt } from "./prompt.js";
import { Quiz } from "./quiz.js";
import { Scene } from "./scene.js";
import { actOut } from "./showdown.js";
import { fadeColours, restoreColours } from "./skills.js";
import { Stage } from "./stage.js";
import { captionOf, reasonsFor, sentenceOf } from "./story.js";
import { Turns } from "./turns.js";

const MOST_TO_CATCH_UP = 24;
/** These come in every round, and the table shows them plainly. */
const ROUTINE = ["laid", "shuffled", "led", "passed"];

// Asked for with this module, which set-up loads ahead of the game.
const styled = loadStylesheet(new URL("./all.css", import.meta.url));

/**
 * @param {Host} host
 * @returns {Promise<Table<View, Event, Aids | null>>}
 */
export async function createTable(host) {
  const { powers, hand } = host.room.options;
  const guided = host.room.lesson !== null && host.room.yours.length > 0;
  const [lessons] = await Promise.all([
    guided ? import("./lesson.js") : null,
    styled,
    hand && loadStylesheet(new URL("./hand.css", import.meta.url)),
    fadeColours(host),
  ]);

  const context = { names: host.names, powers, hand };
  const journal = new Journal(host);
  const stage = new Stage(host);
  const lesson = await lessons?.createLesson(host, journal, stage);
  const caption = new Caption(host);
  const keepFocus = () => host.room.yours.length > 0 && steerFocus(stage, prompt);
  const prompt = new Prompt(host, stage.centre, () => keepFocus());
  const quiz = new Quiz(host, journal, prompt, (words) =>
    stage.overlay.shout(words, stage.statusBar.element),
  );
  const pace = new Pace(host, () => turns.reconsider());
  /** @type {(text: string, card: string, seat: number) => void} */
  const advise = (text, card, seat) => {
    lesson?.dismiss();
    caption.advise(text, card, stage.places[seat].hand?.find(card));
  };
  const turns = new Turns({ host, stage, prompt, quiz, pace, advise }, keepFocus);
  stage.element.classList.toggle("guided", guided);
  stage.talk.append(prompt.element, lesson?.element ?? "", caption.element);
  for (const [seat, { element }] of stage.slots.entries()) {
    element.addEventListener("click", () => prompt.pointAt(seat));
  }
  stage.statusBar.tools.prepend(...pace.buttons, turns.hintButton);

  const stopListening = onChange((name) => {
    if (name === "youCallIt") quiz.drop();
    if (["autoThrow", "alwaysAsk", "youCallIt", "help"].includes(name)) turns.reconsider();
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
    if (event.type === "showdown") {
      const before = journal.notes.events;
      return quiz.callShowdown(event, (picked) => reasonsFor(event, before, context, picked));
    }
    const playing = quiz.seats.some((seat) => !isOut(stage.scene.view.seats[seat]));
    return quiz.callSum(event, playing);
  }

  /** @param {Event} event */
  function narrate(event) {
    const events = [...journal.notes.events, event];
    caption.draw(captionOf(events, context));
    if (pace.hurried) return;
    const sentence = sentenceOf(events, context);
    const aloud = isWorthSaying(event, host.room) && !lesson?.willExplain(event);
    announce(sentence, { spoken: aloud ? sentence : "" });
  }

  /** Only for a child who is still playing, since bots who play on alone do not wait. */
  function listen() {
    const { seats } = stage.scene.view;
    if (host.replay || host.room.yours.some((seat) => !isOut(seats[seat]))) return timeToListen();
  }

  /**
   * The steps that present an event, in order. A showdown is explained while its cards still show.
   * @param {Event} event
   * @returns {(() => unknown)[]}
   */
  function stepsOf(event) {
    const opening = [() => askQuiz(event), () => narrate(event)];
    const [moving, teaching] = [() => move(stage, event), () => lesson?.after(event)];
    const noting = () => journal.add([event], stage.scene.view);
    if (event.type !== "showdown") return [...opening, moving, keepFocus, listen, teaching, noting];
    return [...opening, () => actOut(stage, event), listen, teaching, moving, noting];
  }

  /** @param {State} state */
  function rest(state) {
    pace.draw(state.view);
    caption.rest(state, (seat) => stage.places[seat].throwTargets);
    const lastOfAReplay = host.replay?.over && state.view === host.replay.frames.at(-1)?.view;
    if (lastOfAReplay && state.view.phase !== "over") caption.endEarly();
    turns.offer(state);
    lesson?.nudge(state);
  }

  /** Draws a view at once, with what the journal's events left on the table. @param {View} view */
  function draw(view) {
    stage.reset(view, journal.notes.events);
    caption.draw(captionOf(journal.notes.events, context));
  }

  /**
   * Presents a state's events one by one, until a newer state is given.
   * @param {State} state
   * @param {number} mine Its number among the states given.
   */
  async function present(state, mine) {
    const asking = state.turns.some((turn) => turns.wouldAsk(turn));
    const all = [
      ...state.events.flatMap(stepsOf),
      () => stage.settle(state.view),
      () => journal.write({ view: state.view }),
      () => asking && lesson?.beforeAsking(state),
      () => rest(state),
    ];
    for (const step of all) if (given === mine) await step();
  }

  return {
    element: stage.element,

    show(state) {
      const mine = interrupt([]);
      const [{ view: left }, unseen] = [journal.notes, journal.unseen(state)];
      const follows = !host.replay && left !== null && leadsTo(left, unseen, state.view);
      // A child who is being asked or taught goes on from where they left, and misses nothing.
      if (follows && (quiz.seats.length > 0 || lesson) && unseen.length <= MOST_TO_CATCH_UP) {
        draw(left);
        return present({ ...state, events: unseen }, mine);
      }
      if (!follows) journal.write({ events: [] });
      journal.add(follows || host.replay ? unseen : state.events, state.view);
      draw(state.view);
      rest(state);
    },

    play(state) {
      const mine = interrupt(state.turns);
      if (pace.hurried) skip();
      return present(state, mine);
    },

    finalCount: () => finalCount(stage.scene.view),

    async summary() {
      if (stage.scene.view.phase !== "over") caption.endEarly();
      const report = quiz.mastery.report();
      return h("div", { class: "stack" }, report, chart(host.replay ?? (await host.frames())));
    },

    destroy() {
      interrupt([]);
      stopListening();
      restoreColours(host);
    },
  };
}

/**
 * The cards that decided a quick game.
 * @param {View} view
 * @returns {FinalCount | null}
 */
function finalCount({ phase, round, options, seats }) {
  if (phase !== "over" || round !== options.rounds) return null;
  const counts = seats.map((holding) => {
    const [held, orbit] = [countOf(holding), holding.orbit.length];
    return { total: held + orbit, sum: say("hotshots.final-count.sum", { held, orbit }) };
  });
  return { title: say("hotshots.final-count.title"), counts };
}

/**
 * Whether the voice tells of an event. A screen reader tells of them all.
 * @param {Event} event
 * @param {Host["room"]} room
 */
function isWorthSaying(event, { options, yours }) {
  if (event.type === "threw") return Boolean(options.hand) && !yours.includes(event.seat);
  if (event.type === "drew") return event.orbit;
  if (event.type === "took") return event.why === "unopposed";
  return !ROUTINE.includes(event.type);
}

/**
 * Whether these events are all that happened between two views.
 * @param {View} from
 * @param {Event[]} events
 * @param {View} to
 */
function leadsTo(from, events, to) {
  const scene = new Scene(from);
  for (const event of events) scene.follow(event);
  return scene.matches(to);
}
