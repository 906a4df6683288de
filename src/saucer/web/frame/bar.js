/** The slim bar above every page. */

/** @import { Room } from "../types.js" */
import { icon } from "../art/icons.js";
import { iconButton, linkButton } from "../core/controls.js";
import { art, fill, h, redraw } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { unreachable } from "../core/refused.js";
import { change, imposedValue, onChange, settings } from "../core/settings.js";
import { followRoom, readToMeButton } from "./read-to-me.js";

export const bar = h("header", { class: "bar" });
/** The current page may fill this with its title and its own buttons. */
export const pageTools = h("div", { class: "page-tools" });

/** @type {Room | null} */
let shownRoom = null;

/** @param {Room | null} room The settings offer the switches of this device's players there. */
export function showRoom(room) {
  shownRoom = room;
  followRoom(room);
}

async function openSettings() {
  const dialog = await import("./settings-dialog.js").catch(unreachable);
  await dialog.openSettings(shownRoom);
}

export function drawBar() {
  const home = { kind: "round quiet", "aria-label": say("app.home"), title: say("app.home") };
  const mute = iconButton("sound", say("app.mute"), () => change("muted", !settings.muted), {
    id: "mute",
  });
  redraw(
    bar,
    linkButton(null, "#/", { icon: "home", "data-key": "home", ...home }),
    pageTools,
    readToMeButton(),
    mute,
    iconButton("settings", say("app.settings.title"), openSettings, { id: "settings" }),
  );
  showMuted();
}

function showMuted() {
  const mute = bar.querySelector("#mute");
  if (!mute) return;
  mute.setAttribute("aria-pressed", String(settings.muted));
  mute.toggleAttribute("hidden", imposedValue("muted") !== undefined);
  fill(mute, art(icon(settings.muted ? "muted" : "sound")));
}

onChange(showMuted);
