/** The referee, for people with real cards: tap what lies on the table, and hear who wins. */

import { announce, toast } from "../../../../web/core/announce.js";
import { button, toggle } from "../../../../web/core/controls.js";
import { openDialog } from "../../../../web/core/dialog.js";
import { fill, focusHeading, h, loadStylesheet, redraw } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { guideSays } from "../../../../web/core/notice.js";
import { Refused } from "../../../../web/core/refused.js";
import { settings } from "../../../../web/core/settings.js";
import { callApi } from "../../../../web/net/api.js";
/** @import { Ruling, Thrown } from "./referee-table.js" */
import { ICONS } from "../art/icons.js";
import { ownedDeck } from "../owned-deck.js";
import { cardName } from "../widgets/cards.js";
import { cardButton, nameOf, OUT, PLACES, places, verdict } from "./referee-table.js";

/** @param {string} card */
const orbits = (card) => /^[+-]/.test(card);
/** @param {string} card */
const isAlien = (card) => /^\d/.test(card);

/** Outlives the page, so that a look at the rules or a change of language loses nothing. */
const kept = { table: /** @type {Thrown[]} */ ([]), houseRule: false, war: false };

/** @type {import("../../../../web/types.js").Page} */
export default async function (main) {
  const [{ cards, known }, owned] = await Promise.all([
    callApi("deck"),
    ownedDeck(),
    loadStylesheet(new URL("./referee.css", import.meta.url)),
  ]);
  const usual = known.filter((/** @type {string} */ card) => card in { ...cards, ...owned?.cards });
  const referee = new Referee();
  fill(
    main,
    h("h1", say("hotshots.referee-page.title")),
    referee.table,
    h(
      "section",
      { class: "referee-tray panel" },
      h("h2", say("hotshots.referee-page.tap")),
      h(
        "div",
        usual.map((/** @type {string} */ card) =>
          cardButton(card, cardName(card), () => referee.pick(card)),
        ),
        button(say("hotshots.referee-page.out"), () => referee.pick(OUT), {
          kind: "quiet ran-out",
        }),
      ),
    ),
    referee.answer,
    more(
      referee,
      known.filter((/** @type {string} */ card) => !usual.includes(card)),
    ),
  );
  await referee.rule();
}

/** @type {(referee: Referee, others: string[]) => HTMLElement} */
function more(referee, others) {
  const list = h(
    "select",
    others.map((value) => h("option", { value }, cardName(value))),
  );
  const flip = (/** @type {boolean} */ on) => {
    kept.houseRule = on;
    referee.rule();
  };
  return h(
    "details",
    { class: "referee-more", open: kept.houseRule },
    h("summary", say("hotshots.referee-page.more")),
    h(
      "div",
      { class: "stack" },
      others.length > 0 &&
        h(
          "div",
          { class: "row" },
          h("label", { class: "field" }, say("hotshots.referee-page.other-card"), list),
          button(say("hotshots.referee-page.add"), () => referee.pick(list.value), {
            icon: "plus",
          }),
        ),
      toggle(
        "house",
        say("hotshots.referee-page.house-rule"),
        say("hotshots.referee-page.house-detail"),
        kept.houseRule,
        flip,
      ),
      h("a", { class: "text-link", href: "#/rules/hotshots" }, say("hotshots.referee-page.rules")),
    ),
  );
}

/**
 * The place whose card the next one replaces, or -1. An orbit card's thrower throws again at once.
 * A Black Hole's waits for the others, so beside a lone one the next card is another player's.
 */
function dueToThrow() {
  const orbiting = kept.table.findIndex(({ card }) => orbits(card));
  if (orbiting >= 0 || kept.table.length < 2) return orbiting;
  return kept.table.findIndex(({ card }) => card === "black-hole");
}

class Referee {
  table = h("section", { class: "referee-table panel" });
  answer = h("div", { class: "referee-answer" });
  #asked = 0;

  /** @param {string} card */
  pick(card) {
    // An orbit card can be used only once all have thrown.
    const usable = dueToThrow() < 0 && kept.table.some((one) => isAlien(one.card));
    if (orbits(card) && usable) this.#askWhere(card);
    else this.#throw(card);
  }

  /** @param {string} card */
  #throw(card) {
    const seat = dueToThrow();
    if (seat >= 0) {
      kept.table[seat] = { card, orbit: [] };
      const facts = { name: nameOf(card), place: seat + 1 };
      return this.rule(say("hotshots.referee-page.thrown-again", facts));
    }
    if (kept.table.length === PLACES)
      return toast(say("hotshots.referee-page.full", { most: PLACES }));
    kept.table.push({ card, orbit: [] });
    this.rule(say("hotshots.referee-page.added", { name: nameOf(card) }));
  }

  /** @param {string} card */
  #askWhere(card) {
    const targets = kept.table.map((one, index) => {
      const label = say("hotshots.referee-page.use-on", { card: one.card, place: index + 1 });
      const use = () => {
        dialog.close();
        one.orbit.push(card);
        this.rule(say("hotshots.referee-page.used", { card, on: one.card }));
      };
      return isAlien(one.card) && cardButton(one.card, label, use);
    });
    const thrown = () => {
      dialog.close();
      this.#throw(card);
    };
    const dialog = openDialog(
      say("hotshots.referee-page.where", { card }),
      h("div", { class: "referee-targets" }, targets),
      kept.table.length < PLACES &&
        button(say("hotshots.referee-page.just-thrown"), thrown, {
          icon: ICONS.orbit,
          kind: "just-thrown",
        }),
    );
  }

  /** Shows the table at once, and the ruling when it comes.
   * @param {string} [news] What has just changed, for a screen reader. */
  async rule(news = "") {
    const asked = ++this.#asked;
    announce(news);
    this.#draw(null);
    this.answer.setAttribute("aria-busy", "true");
    const ruling = await this.#ask();
    if (asked !== this.#asked) return;
    this.answer.removeAttribute("aria-busy");
    if (typeof ruling === "string") fill(this.answer, guideSays(ruling));
    else {
      this.#draw(ruling);
      fill(this.answer, verdict(ruling, this.#nextStep(ruling)));
    }
    this.answer.scrollIntoView({ block: "nearest" });
    announce(this.answer.textContent ?? "");
  }

  /** @param {Ruling} ruling */
  #nextStep({ result }) {
    const seat = dueToThrow();
    if (seat >= 0) return h("b", say("hotshots.referee-page.tap-new", { place: seat + 1 }));
    if (result !== "war" && result !== "germ") return null;
    const newVolley = () => {
      kept.table = [];
      kept.war ||= result === "war";
      this.rule();
      focusHeading(document.body);
    };
    return button(say("hotshots.referee-page.next", { result }), newVolley, { kind: "primary" });
  }

  /** @returns {Promise<Ruling | string>} A ruling, or what to say instead. */
  async #ask() {
    const cards = kept.table.map(({ card, orbit }) => card + orbit.join(""));
    if (!cards.length && kept.war) return say("hotshots.referee-page.in-war");
    if (!cards.length) return say("hotshots.referee-page.begin");
    const powers = kept.houseRule ? "number" : "printed";
    try {
      const ruling = await callApi("judge", {
        cards,
        powers,
        war: kept.war,
        language: settings.language,
      });
      return cards.length === 1 && ruling.showdown ? say("hotshots.referee-page.go-on") : ruling;
    } catch (error) {
      if (error instanceof Refused) return error.message;
      throw error;
    }
  }

  /** @param {Ruling | null} ruling */
  #draw(ruling) {
    const clear = () => {
      kept.table = [];
      kept.war = false;
      this.rule();
    };
    redraw(
      this.table,
      h("h2", say("hotshots.referee-page.table")),
      button(say("hotshots.referee-page.clear"), clear, {
        icon: "again",
        kind: "quiet",
        "data-key": "clear",
      }),
      places(kept.table, ruling, (card) =>
        this.rule(say("hotshots.referee-page.removed", { name: nameOf(card) })),
      ),
    );
  }
}
