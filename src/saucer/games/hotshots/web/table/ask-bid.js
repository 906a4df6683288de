/** Asks a seat for its bid in an auction. */

/** @import { Asking } from "./turns.js" */
/** @import { Auction } from "../types.js" */
import { icon } from "../../../../web/art/icons.js";
import { speak } from "../../../../web/core/announce.js";
import { button, iconButton } from "../../../../web/core/controls.js";
import { art, fill, h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { createHint } from "./prompt.js";

/**
 * @param {Asking} asking
 * @param {Auction} auction
 */
export function askBid({ host, prompt, turn, act }, auction) {
  const { seat } = turn;
  const facts = { ...auction, seat, names: host.names };
  const bids = turn.legal.filter((action) => action !== "pass").map(countOf);
  const [least, most] = [bids[0], bids[bids.length - 1]];

  const slider = h("input", {
    type: "range",
    min: least,
    max: most,
    value: least,
    "aria-label": say("hotshots.bid.how-many"),
  });
  slider.addEventListener("input", () => set(slider.valueAsNumber));
  const fewer = iconButton("minus", say("hotshots.bid.fewer"), () => step(-1));
  const more = iconButton("plus", say("hotshots.bid.more"), () => step(1));
  const figure = h("output", { class: "hs-bid" });
  const bid = button(null, () => act(`bid ${slider.value}`), { kind: "primary" });
  const pass = button(say("hotshots.bid.pass"), () => act("pass"), { icon: "close" });
  const hint = createHint(host, seat, ({ action }) => {
    if (action === "pass") return pass;
    set(countOf(action));
    return bid;
  });

  /** @param {number} wanted */
  function set(wanted) {
    const count = Math.max(least, Math.min(most, wanted));
    slider.valueAsNumber = count;
    figure.textContent = String(count);
    fill(bid, art(icon("check")), say("hotshots.bid.bid", { count }));
    fewer.setAttribute("aria-disabled", String(count === least));
    more.setAttribute("aria-disabled", String(count === most));
    hint.forget();
  }

  /** @param {number} by */
  function step(by) {
    set(slider.valueAsNumber + by);
    speak(say("hotshots.count", { value: slider.valueAsNumber }));
  }

  set(least);
  const [question, standing] = [
    say("hotshots.bid.question", facts),
    say("hotshots.bid.best", facts),
  ];
  prompt.open(
    { kind: "bid", seat, question, more: standing, how: say("hotshots.voice.bid") },
    [
      h("p", { class: "hs-standing" }, standing),
      h("div", { class: "hs-stepper", "data-repeat": true }, fewer, figure, more, slider),
      hint.line,
    ],
    [hint.button, pass, bid],
  );
}

/** @param {string} action */
const countOf = (action) => Number(action.replace("bid ", ""));
