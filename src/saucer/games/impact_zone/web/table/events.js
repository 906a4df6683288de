/** What events say in words, and how each changes the view on the screen. */

import { say, tell } from "../../../../web/core/i18n.js";
/** @import { Call, Event, Scan, View } from "../types.js" */
import { UFO } from "./pieces.js";

/** @type {(event: Event, names: string[]) => string} */
export const sentenceOf = (event, names) =>
  event.type === "hid" ? "" : tell("impact-zone", event, names);

/**
 * What to tell before the scan, and after it. Whose turn it is comes last, or the number would
 * seem to be theirs.
 * @type {(call: Call, scan: Scan, names: string[]) => [string, string]}
 */
export function scannedCall(call, scan, names) {
  const again = UFO.includes(call.found);
  const found = tell("impact-zone", { ...call, guesses: "later" }, names).trim();
  const turn = say("impact-zone.scan.turn", { ...call, again, names });
  return [found, `${sentenceOf(scan, names)} ${turn}`];
}

/** @type {(events: Event[], names: string[]) => string[]} A call and its scan share a line. */
export function storyOf(events, names) {
  const lines = events.map((event, index) => {
    const next = events.at(index + 1);
    if (event.type === "called" && next?.type === "scanned") {
      return scannedCall(event, next, names).join(" ");
    }
    return event.type === "scanned" ? "" : sentenceOf(event, names);
  });
  return lines.filter(Boolean);
}

/**
 * The view just after a call: the event says all that changed, but for the numbers.
 * @type {(view: View, call: Call) => View}
 */
export function withCall(view, { seat, zone, found, next, guesses }) {
  const after = withSide(view, seat, { called: [...view.seats[seat].called, [zone, found]] });
  return { ...after, guesses, to_act: [next], phase: guesses > 0 ? "call" : "launch" };
}

/**
 * The view once the earlier numbers have dropped, and once the new one is there too.
 * @type {(view: View, scan: Scan) => {lowered: View, after: View}}
 */
export function withScan(view, { seat, count, dropped }) {
  const { called, scans = [] } = view.seats[seat];
  const lowered = scans.map((number, nth) => number - Number(dropped.includes(called[nth][0])));
  return {
    lowered: withSide(view, seat, { scans: lowered }),
    after: withSide(view, seat, { scans: [...lowered, count] }),
  };
}

/** @type {(view: View, seat: number, changes: Partial<View["seats"][0]>) => View} */
function withSide(view, seat, changes) {
  const seats = view.seats.map((side, owner) => (owner === seat ? { ...side, ...changes } : side));
  return { ...view, seats };
}
