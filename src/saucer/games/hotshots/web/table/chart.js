/** Who held how many cards, round by round. Lines differ by dash and marker as well as colour. */

/** @import { Replay } from "../../../../web/types.js" */
/** @import { Event, View } from "../types.js" */
import { art, h } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { countOf } from "../widgets/cards.js";

const PLOT = { left: 34, right: 344, top: 14, bottom: 166 };
const MOST_POINTS = 300;
const MOST_ROWS = 40;
const MARKERS_A_LINE = 6;
const MARKERS = [
  "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  "m-4.5-4.5h9v9h-9z",
  "m0-6l6 10.5h-12z",
  "m0-6.5l6.5 6.5-6.5 6.5-6.5-6.5z",
];

/** @typedef {{round: number, held: number[]}} Standing */

/** @param {Replay<View, Event>} replay */
export function chart({ frames, names }) {
  const standings = standingsOf(frames);
  if (standings.length < 2) return null;
  const peaks = names.map((_, seat) => peakOf(standings, seat));
  const description = peaks.map((peak) => say("hotshots.chart.peak", { ...peak, names })).join(" ");
  const most = Math.max(...peaks.map(({ count }) => count));
  const legend = names.map((name, seat) => h("li", art(key(seat)), h("span", name)));
  return h(
    "section",
    { class: "hs-chart" },
    h("h3", say("hotshots.chart.title")),
    h(
      "div",
      { class: "well" },
      h(
        "div",
        { role: "img", "aria-label": description },
        art(plot(sample(standings, MOST_POINTS), most)),
      ),
      h("p", { class: "hs-axis", "aria-hidden": true }, say("hotshots.chart.round")),
      h("ul", { class: "hs-legend" }, legend),
    ),
    h("details", h("summary", say("hotshots.chart.numbers")), table(standings, names)),
  );
}

/**
 * How many cards each seat held after the deal and after each round.
 * @param {Replay<View, Event>["frames"]} frames
 * @returns {Standing[]}
 */
function standingsOf(frames) {
  return frames.flatMap(({ events, view }, index) => {
    const end = events.find((event) => event.type === "took" || event.type === "stayed");
    const held = view.seats.map((holding) => countOf(holding) + holding.orbit.length);
    return end || index === 0 ? [{ round: end?.round ?? 0, held }] : [];
  });
}

/**
 * @param {Standing[]} standings
 * @param {number} seat
 */
function peakOf(standings, seat) {
  const best = standings.reduce((best, next) => (next.held[seat] > best.held[seat] ? next : best));
  const last = standings[standings.length - 1].held[seat];
  return { seat, count: best.held[seat], round: best.round, last };
}

/**
 * Up to `most` standings, evenly spread, including the first and the last.
 * @param {Standing[]} standings
 * @param {number} most
 */
function sample(standings, most) {
  const last = standings.length - 1;
  const step = Math.ceil(last / (most - 1));
  return standings.filter((_, index) => index % step === 0 || index === last);
}

/** The values to mark on an axis: from 0, in at most five even steps. @param {number} most */
function ticks(most) {
  const size = 10 ** Math.max(0, Math.floor(Math.log10(most / 5)));
  const step = size * ([1, 2, 5].find((times) => size * times * 5 >= most) ?? 10);
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, nth) => nth * step);
}

/**
 * The chart's SVG. It holds only numbers, because players' names must never become markup.
 * @param {Standing[]} standings
 * @param {number} most
 */
function plot(standings, most) {
  const { left, right, top, bottom } = PLOT;
  const rounds = standings[standings.length - 1].round;
  const x = (/** @type {number} */ round) => (left + ((right - left) * round) / rounds).toFixed(1);
  const y = (/** @type {number} */ count) => (bottom - ((bottom - top) * count) / most).toFixed(1);
  const across = ticks(most).map(
    (count) =>
      `<path class="rule" d="M${left} ${y(count)}H${right}"/>` +
      `<text x="${left - 9}" y="${y(count)}" dy="4" text-anchor="end">${count}</text>`,
  );
  const along = ticks(rounds).map(
    (round) => `<text x="${x(round)}" y="${bottom + 20}" text-anchor="middle">${round}</text>`,
  );
  const lines = standings[0].held.map((_, seat) => {
    const point = (/** @type {Standing} */ { round, held }) => `${x(round)} ${y(held[seat])}`;
    return line(seat, standings.map(point), sample(standings, MARKERS_A_LINE).map(point));
  });
  return svg("0 0 356 192", [...across, ...along, ...lines].join(""));
}

/** @param {number} seat */
const key = (seat) => svg("0 0 48 16", line(seat, ["2 8", "46 8"], ["24 8"]));

/** @type {(box: string, inside: string) => string} */
const svg = (box, inside) => `<svg viewBox="${box}" aria-hidden="true">${inside}</svg>`;

/** @type {(seat: number, points: string[], marked: string[]) => string} */
const line = (seat, points, marked) =>
  `<g data-seat="${seat}"><path class="line" d="M${points.join("L")}"/>` +
  `<path class="markers" d="${marked.map((point) => `M${point}${MARKERS[seat]}`).join("")}"/></g>`;

/**
 * @param {Standing[]} standings
 * @param {string[]} names
 */
function table(standings, names) {
  const heads = [say("hotshots.chart.round"), ...names].map((name) =>
    h("th", { scope: "col" }, name),
  );
  const rows = sample(standings, MOST_ROWS).map(({ round, held }) =>
    h(
      "tr",
      h("th", { scope: "row" }, round || say("hotshots.chart.deal")),
      held.map((count) => h("td", count)),
    ),
  );
  return h("table", h("thead", h("tr", heads)), h("tbody", rows));
}
