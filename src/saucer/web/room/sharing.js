/** Whether other devices can join, and the switch with which whoever started Saucer decides it. */

import { announce } from "../core/announce.js";
import { button, orShowRefusal, toggle } from "../core/controls.js";
import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { onStoredElsewhere, readStored, writeStored } from "../core/storage.js";
import { callApi } from "../net/api.js";

/**
 * @typedef {object} Sharing The server's `about`.
 * @property {string[]} lan_choices Empty if no other device can reach it.
 * @property {string} to_share The command that starts it shared.
 * @property {boolean | null} owner Whether this browser's key is the owner's. Null if none is.
 * @property {boolean} shared
 * @property {boolean} has_switch
 * @property {boolean} [wasOff] The switch then stays where it was offered, so that it can be undone.
 */

/** The key of this run or of an earlier one, or else empty. */
export const ownerKey = () => readStored("owner", "");

/** @returns {Promise<Sharing>} */
export const askAbout = () => callApi("about", { key: ownerKey() });

/** Whether the page was opened at an address that works on this computer alone. */
export const isAtLoopback = () => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/**
 * Whether there is no address to give out. Behind a proxy there is the page's own.
 * @param {Sharing | undefined} sharing
 */
export const isClosedToOthers = (sharing) => sharing?.lan_choices.length === 0 && isAtLoopback();

/** @type {WeakMap<Element, () => Promise<unknown>>} */
const followers = new WeakMap();

/**
 * Calls back when the switch is used, in this tab or another, while the element is on the page.
 * @param {HTMLElement} element
 * @param {() => Promise<unknown>} refresh
 */
export function whenSwitched(element, refresh) {
  element.dataset.followsSharing = "";
  followers.set(element, refresh);
}

function refreshFollowers() {
  const elements = [...document.querySelectorAll("[data-follows-sharing]")];
  return Promise.all(elements.map((element) => followers.get(element)?.()));
}

onStoredElsewhere((key) => key === "switched" && refreshFollowers());

/** @param {boolean} shared */
export function sharingSwitch(shared) {
  const detail = say("owner.switch-detail", { shared });
  const chip = toggle("sharing", say("owner.switch"), detail, shared, async (on) => {
    if (await orShowRefusal(() => callApi("owner-share", { key: ownerKey(), on }))) {
      writeStored("switched", Date.now());
      announce(say("owner.switch-detail", { shared: on }));
    } else Object.assign(chip.control ?? {}, { checked: shared });
    await refreshFollowers();
  });
  return chip;
}

/**
 * The owner's switch, and why no other device can join, if none can.
 * @param {Sharing} sharing
 * @param {() => unknown} refresh
 */
export function sharingNotes(sharing, refresh) {
  const { owner, shared, has_switch: hasSwitch, wasOff } = sharing;
  const offered = owner && hasSwitch && wasOff && sharingSwitch(shared);
  const trouble = sharing.lan_choices.length === 0 && whyUnreachable(sharing, refresh);
  return (offered || trouble) && h("div", { class: "reach stack" }, offered, trouble);
}

/** @type {(sharing: Sharing, refresh: () => unknown) => HTMLElement[]} */
function whyUnreachable({ owner, shared, has_switch: hasSwitch, to_share: command }, refresh) {
  const again = button(say("app.retry"), refresh, { icon: "again", "data-key": "retry" });
  if (shared) return [h("p", { class: "well", role: "status" }, say("owner.no-network")), again];
  if (!hasSwitch) {
    return [h("p", { class: "well" }, say("app.invite.only-here"), " ", h("code", command))];
  }
  if (owner) return [h("p", { class: "well" }, say("owner.turn-on"))];
  // The switch may be turned on in another browser, of which this one hears nothing.
  return [h("p", { class: "well" }, say("owner.not-this-tab")), again];
}
