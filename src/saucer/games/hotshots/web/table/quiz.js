/** "You call it": before a result shows, the child says who wins, or works out the sum. */

import { icon } from "../../../../web/art/icons.js";
import { announce, isReadAloud } from "../../../../web/core/announce.js";
import { button } from "../../../../web/core/controls.js";
import { art, h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { unskip } from "../../../../web/core/motion.js";
import { playSound } from "../../../../web/sound/player.js";
/** @import { Host, Json } from "../../../../web/types.js" */
/** @import { Sum } from "./effect.js" */
/** @import { Journal } from "./journal.js" */
/** @import { Prompt } from "./prompt.js" */
/** @import { Showdown, Used } from "../types.js" */
import { ICONS } from "../art/icons.js";
import { SOUNDS } from "../sounds.js";
import { card, cardName, signed } from "../widgets/cards.js";
import { equation, spell } from "./effect.js";
import { Mastery, topicOf } from "./mastery.js";
import { countAnswer } from "./skills.js";
import { isContested } from "./story.js";

const ANSWERS_TO_A_SUM = 4;

export class Quiz {
  #release = () => {};
  #host;
  #journal;
  #prompt;
  #cheer;

  /**
   * @param {Host} host
   * @param {Journal} journal
   * @param {Prompt} prompt
   * @param {(words: string) => void} cheer
   */
  constructor(host, journal, prompt, cheer) {
    this.#journal = journal;
    this.#host = host;
    this.#prompt = prompt;
    this.#cheer = cheer;
    this.mastery = new Mastery(host.room);
  }

  /** The seats of this device whose players want to be asked. */
  get seats() {
    return this.#host.room.yours.filter((seat) => this.#host.wants(seat, "youCallIt"));
  }

  /** @param {number} seat */
  asks(seat) {
    return this.seats.includes(seat);
  }

  /**
   * Who is named in a question. In a class, pupils take turns. Elsewhere nobody is named, unless
   * others at this device are not asked.
   */
  get #asked() {
    const { seats } = this;
    if (this.#host.sendAnswer) return [seats[(this.#journal.notes.answered ?? 0) % seats.length]];
    return seats.length < this.#host.room.yours.length ? seats : [];
  }

  /** @type {(seat: number, question: Json, choice: number | string) => void} */
  #tellClass(seat, question, choice) {
    if (!this.#host.sendAnswer) return;
    const { view, answered = 0 } = this.#journal.notes;
    this.#host.sendAnswer(seat, view?.round ?? 1, question, String(choice));
    this.#journal.write({ answered: answered + 1 });
  }

  /** The child has been shown who would win this volley, so it is no longer a fair question. */
  giveAway() {
    this.#journal.write({ resultKnown: true });
  }

  /** @param {Sum} sum */
  hasHeard(sum) {
    return this.#journal.notes.sums.includes(spell(sum));
  }

  /** Lets the game go on without an answer. */
  drop() {
    this.#release();
  }

  /**
   * @param {Showdown} showdown
   * @param {(picked: number | null) => string[]} reasons Starting with that seat's card.
   */
  async callShowdown(showdown, reasons) {
    const { showing, numbers, result, seats } = showdown;
    const { names } = this.#host;
    const fair = !this.#journal.notes.resultKnown && isContested(showdown);
    if (!fair || !this.seats.some((seat) => showing[seat])) return;

    const truth = result === "win" ? seats[0] : result;
    const outcome = say("hotshots.call.outcome", { ...showdown, names });
    const question = say("hotshots.call.who", { asked: this.#asked, names });
    await this.#hold({ kind: "who", question, how: say("hotshots.voice.call") }, (finish) => {
      /** @type {(call: number | string, ...label: (Node | string)[]) => HTMLElement} */
      const answer = (call, ...label) => {
        const seat = typeof call === "number" ? call : null;
        const choose = () => {
          this.giveAway();
          this.#tellClass(this.#asked[0], { showing, numbers }, call);
          const right = this.#judge(topicOf(showdown), call === truth);
          countAnswer(this.#host, this.seats, showdown.why, right);
          finish(right, [...reasons(seat), outcome].join(" "));
        };
        return button(label, choose, { kind: "hs-call", "data-seat": seat, "data-call": call });
      };
      const players = showing.flatMap((name, seat) => {
        if (name === null) return [];
        const number = numbers[seat];
        const power = () => h("span", { role: "img", "aria-label": cardName(name) }, card(name));
        const shown = number === null ? power() : h("b", signed(number));
        return [answer(seat, shown, " ", h("small", names[seat]))];
      });
      return h("div", { class: "hs-calls" }, [
        ...players,
        answer("war", art(icon(ICONS.swords)), h("small", say("hotshots.call.war"))),
        showing.includes("germ") &&
          answer("germ", art(icon("again")), h("small", say("hotshots.call.again"))),
      ]);
    });
  }

  /**
   * @param {Used} used
   * @param {boolean} playing Whether any of `seats` still has cards.
   */
  async callSum(used, playing) {
    if (!playing || this.hasHeard(used)) return;
    const { names } = this.#host;
    const question = say("hotshots.call.used", { ...used, asked: this.#asked, names });
    await this.#hold({ kind: "sum", question, more: `${spell(used)} = ?` }, (finish) =>
      this.#sums(used, this.#asked[0], (right) =>
        finish(right, `${counting(used)} ${equation(used)}`),
      ),
    );
  }

  /**
   * The sum as a question, shown in place of an orbit card's effect until it is answered.
   * @param {Sum} sum
   * @param {number} seat Who has the orbit card.
   * @param {(praise: string) => void} then
   */
  sumQuestion(sum, seat, then) {
    return this.#sums(sum, seat, (right) =>
      then(right ? say("hotshots.call.right") : `${say("hotshots.call.wrong")} ${counting(sum)}`),
    );
  }

  /**
   * @param {Sum} sum
   * @param {number} seat Who answers, if this is a class.
   * @param {(right: boolean) => void} then
   */
  #sums(sum, seat, then) {
    const lowest = sum.number - Math.floor(Math.random() * ANSWERS_TO_A_SUM);
    const answers = Array.from({ length: ANSWERS_TO_A_SUM }, (_, step) => {
      const choose = () => {
        this.#journal.write({ sums: [...this.#journal.notes.sums, spell(sum)] });
        this.#tellClass(seat, { before: sum.before, card: sum.card }, lowest + step);
        countAnswer(this.#host, this.seats, "sum", lowest + step === sum.number);
        then(this.#judge(sum.card[0] === "+" ? "plus" : "minus", lowest + step === sum.number));
      };
      return button(h("b", signed(lowest + step)), choose, { kind: "hs-call" });
    });
    const question = `${spell(sum)} = ?`;
    const group = { class: "hs-calls hs-sums", role: "group", "aria-label": question };
    return h("div", group, h("b", { class: "hs-sum" }, question), answers);
  }

  /**
   * @param {string} topic
   * @param {boolean} right
   */
  #judge(topic, right) {
    this.mastery.record(topic, right);
    playSound(right ? SOUNDS.right : SOUNDS.wrong);
    return right;
  }

  /**
   * Pauses the game until the question is answered and any explanation of a mistake is dismissed.
   * @param {Parameters<Prompt["open"]>[0]} about
   * @param {(finish: (right: boolean, because: string) => void) => HTMLElement} answers
   */
  async #hold(about, answers) {
    await new Promise((resolve) => {
      this.#release = () => resolve(null);
      const finish = (/** @type {boolean} */ right, /** @type {string} */ because) => {
        if (right) {
          announce(say("hotshots.call.right"));
          this.#cheer(say("hotshots.call.right"));
          return this.drop();
        }
        const next = button(say("hotshots.call.show-me"), () => this.drop(), {
          kind: "primary",
          icon: "play",
        });
        this.#prompt.open(
          { kind: "explain", question: say("hotshots.call.wrong"), more: because },
          h("p", because),
          next,
        );
        if (!isReadAloud()) announce(because, { spoken: "" });
      };
      this.#prompt.open(about, answers(finish));
    });
    this.#prompt.close();
    unskip();
  }
}

/** "Start at 7 and count up 2: 8, 9." @param {Sum} sum */
function counting({ before, card, number }) {
  const size = Math.abs(number - before);
  const steps = Array.from({ length: size }, (_, step) =>
    signed(before + Math.sign(number - before) * (step + 1)),
  );
  return say("hotshots.call.count", { before, sign: card[0], size, steps: steps.join(", ") });
}
