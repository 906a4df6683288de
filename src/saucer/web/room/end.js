/** The panel that ends a match: who won, the running score, and what to do next. */

/** @import { RoomClient } from "../net/room-client.js" */
/** @import { FinalCount, Table } from "../types.js" */
/** @import { Players } from "../widgets/players.js" */
import { guide, icon, trophy } from "../art/icons.js";
import { announce } from "../core/announce.js";
import { button, iconButton, linkButton, orShowRefusal } from "../core/controls.js";
import { art, fill, focusHeading, h, redraw, topDialog } from "../core/dom.js";
import { hasText, say } from "../core/i18n.js";
import { animate } from "../core/motion.js";
import { makeCurrent } from "../core/players.js";
import { replacePage } from "../core/storage.js";
import { infoOf, wayOf, waysOf } from "../games.js";
import { face, nameLabel, namesOf } from "../widgets/players.js";
import { refreshBots } from "./memories.js";
import { openLesson } from "./open.js";
import { headline, saveGame, wornOut } from "./outcome.js";
import { playerAt } from "./seated.js";

const SPARKS = 22;

export class EndPanel {
  #faces = h("div", { class: "end-faces" });
  #score = h("div");
  #next = h("div", { class: "end-next" });
  #summary = h("div", { class: "end-summary" });
  #players;
  #seated;
  #client;

  /**
   * @param {Players} players Those of the match.
   * @param {Players} seated Those who have the seats now.
   * @param {RoomClient} client
   * @param {Table} table
   */
  constructor(players, seated, client, table) {
    this.#players = players;
    this.#seated = seated;
    this.#client = client;
    const { room, names } = players;
    const { resigned, players: played = [] } = room;
    const gaveUp = played.map(
      ({ gave_up }, seat) =>
        (gave_up || seat === resigned) &&
        h("p", say("app.end.resigned", { seat, names: namesOf(played) })),
    );
    const fold = iconButton("down", say("app.end.fold"), () => this.#fold(fold), {
      "aria-expanded": true,
    });
    const winners = room.winners.map((seat) => face(room.seats[seat], seat));
    fill(
      this.#faces,
      winners,
      winners.length > 0 && h("span", { class: "end-trophy" }, art(trophy())),
    );
    const count = table.finalCount?.();
    const parts = count
      ? [countBoard(count, players), this.#next, this.#score]
      : [this.#score, this.#next];
    this.element = h(
      "section",
      { class: "end panel", "aria-labelledby": "end-title" },
      h("header", this.#faces, h("h2", { id: "end-title" }, headline(room, names)), fold),
      h("div", { class: "end-body stack" }, gaveUp, parts, this.#summary),
    );
    this.update();
    orShowRefusal(async () => fill(this.#summary, await table.summary()));
  }

  arrive() {
    if (topDialog()) announce(headline(this.#players.room, this.#players.names));
    else focusHeading(this.element);
    if (this.#players.room.winners.length > 0) sparkle(this.#faces);
  }

  update() {
    const { room, match, game, lesson, mission, options, yours } = this.#players.room;
    if (this.#players.room.table) return this.#updateInClass();
    if (mission && yours.length > 0) return redraw(this.#next, this.#backTo(mission));
    redraw(this.#score, !lesson && this.#scoreboard());
    redraw(
      this.#next,
      lesson
        ? linkButton(say("app.end.for-real"), `#/new/${game}/${wayOf(game, options)?.name ?? ""}`, {
            kind: "primary big",
            icon: "play",
          })
        : this.#rematch(),
      lesson && this.#nextLesson(lesson),
      linkButton(say("app.end.replay"), `#/replay/${room}/${match}`, {
        icon: "replay",
        "data-key": "replay",
      }),
      button(say("app.end.save"), () => saveGame(game, room, match), {
        icon: "save",
        "data-key": "save",
      }),
    );
  }

  /** It offers nothing that leads out of the class. A mission's page waits for "game-done". */
  #updateInClass() {
    const { mission, yours, ending } = this.#seated.room;
    const goOn = () => this.element.dispatchEvent(new Event("game-done", { bubbles: true }));
    const label = [say("missions.return"), art(icon("next"))];
    redraw(this.#score, !mission && this.#scoreboard());
    if (mission)
      redraw(this.#next, yours.length > 0 && button(label, goOn, { kind: "primary big" }));
    else redraw(this.#next, ending ? h("p", say("classroom.look-up")) : this.#rematch());
  }

  /** @param {HTMLElement} control */
  #fold(control) {
    control.setAttribute("aria-expanded", String(!this.element.classList.toggle("folded")));
  }

  /**
   * The mission takes the room's place in the history, as the room took the mission's.
   * @param {string} mission
   */
  #backTo(mission) {
    const { room } = this.#players;
    const goBack = () => {
      const player = playerAt(room, room.yours[0]);
      if (player) makeCurrent(player);
      replacePage(`#/missions/${mission}`);
    };
    const label = [say("missions.return"), art(icon("next"))];
    return button(label, goBack, { kind: "primary big", "data-key": "mission" });
  }

  /** @param {string} finished */
  #nextLesson(finished) {
    const { room } = this.#players;
    const { lessons } = infoOf(room.game);
    const lesson = lessons[lessons.indexOf(finished) + 1];
    if (!lesson || room.yours.length === 0) return null;
    const way = waysOf(room.game).find((one) => one.lesson === lesson);
    const key = `${room.game}.lesson.title`;
    const title = hasText(key) ? say(key, { lesson }) : way && say(way.label);
    const start = () => openLesson(room.game, lesson, playerAt(room, room.yours[0]) ?? undefined);
    return button([art(guide()), say("app.end.next-lesson", { title })], start, {
      kind: "learn",
      "data-key": "learn",
    });
  }

  #scoreboard() {
    const { players = [], seats } = this.#seated.room;
    const names = namesOf(players);
    const rows = players.map((occupant, seat) =>
      h(
        "li",
        face(occupant, seat),
        nameLabel(names[seat], "score-name"),
        occupant.seated &&
          seats[seat].again &&
          h("small", art(icon("check")), say("app.end.ready")),
        h("b", { "aria-hidden": true }, occupant.wins),
        h("span", { class: "visually-hidden" }, say("app.end.wins", { count: occupant.wins })),
      ),
    );
    return h(
      "div",
      { class: "well" },
      h("h3", { id: "score-title" }, say("app.end.score")),
      h("ul", { class: "scoreboard", "aria-labelledby": "score-title" }, rows),
    );
  }

  #rematch() {
    const { room, names } = this.#seated;
    if (room.yours.length === 0) return null;
    if (room.worn_out) return wornOut(room.game);
    const ask = async () => {
      await refreshBots(room, this.#client);
      await this.#client.request("again");
    };
    const voted = room.yours.every((seat) => room.seats[seat].again);
    const seats = room.seats.flatMap(({ kind, again, stand_in }, seat) =>
      kind === "person" && !again && !stand_in ? [seat] : [],
    );
    return button(
      voted ? say("app.end.waiting", { seats, names }) : say("app.end.again"),
      () => voted || ask(),
      { kind: "primary big", icon: "again", "data-key": "again", "aria-disabled": voted },
    );
  }
}

/** @type {(count: FinalCount, players: Players) => HTMLElement} */
function countBoard({ title, counts }, { room, names }) {
  const rows = counts.map(({ total, sum }, seat) =>
    h(
      "li",
      face(room.seats[seat], seat),
      h("span", { class: "count-owner" }, nameLabel(names[seat], "score-name"), h("small", sum)),
      h("b", total),
    ),
  );
  return h(
    "div",
    { class: "well final-count" },
    h("h3", { id: "count-title" }, title),
    h("ul", { class: "scoreboard", "aria-labelledby": "count-title" }, rows),
  );
}

/** @param {HTMLElement} origin */
function sparkle(origin) {
  for (let n = 0; n < SPARKS; n++) {
    const spark = h("i", { class: "end-spark", "data-seat": n % 4 });
    const turn = n / SPARKS;
    const reach = 70 + 50 * (n % 3);
    origin.append(spark);
    const frames = [
      { transform: `rotate(${turn}turn) translateX(0) scale(0.4)`, opacity: 1 },
      { opacity: 1, offset: 0.7 },
      { transform: `rotate(${turn}turn) translateX(${reach}px) rotate(0.6turn)`, opacity: 0 },
    ];
    animate(spark, frames, { duration: 1300, easing: "ease-out" }).then(() => spark.remove());
  }
}
