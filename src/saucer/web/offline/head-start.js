/**
 * Starts Python while the page's modules still load. This classic script is first in the page.
 *
 * Only once the site is stored: on a first visit Python's download would hold the home page up.
 */

if (navigator.serviceWorker?.controller) {
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const worker = new Worker(new URL("workers/python.js", here), { type: "module" });
  /** @type {Event[]} What happens before transport.js listens. */
  const missed = [];
  worker.onmessage = worker.onerror = (/** @type {Event} */ event) => missed.push(event);
  Reflect.set(window, "saucerHeadStart", { worker, missed });
}
