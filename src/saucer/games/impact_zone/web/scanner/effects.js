/** The scanner's animations. */

import { h } from "../../../../web/core/dom.js";
import { animate, pause } from "../../../../web/core/motion.js";
import { springUp } from "../table/effects.js";

/**
 * A beam goes once round the zones that touch this one.
 * @type {(grid: HTMLElement, zone: HTMLElement) => Promise<void>}
 */
export async function sweep(grid, zone) {
  const beam = h("div", { class: "scan-beam" });
  const reach = h("div", { class: "scan-reach" }, beam);
  const layer = h("div", { class: "scan-layer", "aria-hidden": true }, reach);
  reach.style.left = `${zone.offsetLeft}px`;
  reach.style.top = `${zone.offsetTop}px`;
  grid.append(layer);
  await animate(beam, { rotate: ["0turn", "1.1turn"] }, { duration: 750, easing: "ease-in-out" });
  layer.remove();
}

/**
 * A new number springs up, and sends out a ring.
 * @param {Element | null} badge
 */
export async function ping(badge) {
  if (!badge) return;
  const ring = h("i", { class: "scan-ring" });
  badge.append(ring);
  await Promise.all([
    springUp(badge),
    animate(ring, { scale: [1, 4], opacity: [1, 0] }, { duration: 520, easing: "ease-out" }),
    pause(600),
  ]);
  ring.remove();
}

/**
 * The old number tumbles off, and the new one takes its place. The "−1" shows even without motion.
 * @type {(zone: HTMLElement, old: Element | null, now: Element | null) => Promise<void>}
 */
export async function drop(zone, old, now) {
  const minus = h("b", { class: "scan-minus" }, "−1");
  zone.append(minus);
  const shown = [springUp(minus), springUp(now, 380), pause(1000)];
  if (old) {
    zone.append(old);
    const tumble = [
      { translate: "0 -15%", scale: 1.25, offset: 0.35 },
      { translate: "20% 130%", rotate: "50deg", opacity: 0 },
    ];
    await animate(old, tumble, { duration: 650, easing: "ease-in" });
    old.remove();
  }
  await Promise.all(shown);
  minus.remove();
}
