/** Asks a seat for its bid in an auction. */

/** @import { Asking } from "./turns.js" */
/** @import { Auction } from "../types.js" */
import { button, iconButton } from "../../../../web/core/controls.js";
import { h } from "../../../../web/core/dom.js";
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
  const fewer = iconButton("minus", say("hotshots.bid.fewer"), () => set(slider.valueAsNumber - 1));
  const more = iconButton("plus", say("hotshots.bid.more"), () => set(slider.valueAsNumber + 1));
  const figure = h("output", { class: "hs-bid" });
  const bid = button(null, () => act(`bid ${slider.value}`), { kind: "primary" });
  const pass = button(say("hotshots.bid.pass"), () => act("pass"));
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
    bid.textContent = say("hotshots.bid.bid", { count });
    fewer.setAttribute("aria-disabled", String(count === least));
    more.setAttribute("aria-disabled", String(count === most));
    hint.forget();
  }

  set(least);
  prompt.open(
    { kind: "bid", seat, question: say("hotshots.bid.question", facts) },
    [
      h("p", { class: "hs-standing" }, say("hotshots.bid.best", facts)),
      h("div", { class: "hs-stepper", "data-repeat": true }, fewer, figure, more, slider),
      hint.line,
    ],
    [hint.button, pass, bid],
  );
}

/** @param {string} action */
const countOf = (action) => Number(action.replace("bid ", ""));
