/** The home page's word on playing offline, and its button for the home screen. */

import { icon } from "../art/icons.js";
import { button } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { art, fill, h, loadStylesheet, redraw } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { acceptOffer, installation } from "./installation.js";

const STATUS = { storing: "offline.storing", ready: "offline.ready", failed: "offline.failed" };
const STEPS = ["offline.install.share", "offline.install.add", "offline.install.open"];

export async function offlineStrip() {
  // Plain HTTP and some private windows keep nothing, so there is nothing to promise.
  if (!navigator.serviceWorker) return "";
  await loadStylesheet(new URL("home-strip.css", import.meta.url));
  const status = h("p", { role: "status" });
  const offer = h("div");
  const strip = h("section", { class: "panel offline-strip" }, status, offer);
  installation.onchange = () => {
    const { offline } = installation;
    if (status.dataset.offline !== offline) {
      status.dataset.offline = offline;
      fill(status, offline === "ready" && art(icon("check")), say(STATUS[offline]));
    }
    redraw(offer, installButton());
  };
  installation.onchange();
  return strip;
}

function installButton() {
  if (matchMedia("(display-mode: standalone)").matches) return null;
  const install = installation.offer ? acceptOffer : isSafariTab() && showHowTo;
  const look = { icon: "plus", kind: "quiet", "data-key": "install" };
  return install && button(say("offline.install.button"), install, look);
}

/** Only Apple's browsers have `standalone`, and a Mac has no touch screen. */
const isSafariTab = () =>
  Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints > 0;

function showHowTo() {
  const steps = STEPS.map((step) => h("li", say(step)));
  openDialog(
    say("offline.install.button"),
    h("ol", { class: "install-steps" }, steps),
    h("p", { class: "muted" }, say("offline.install.separate")),
  );
}
