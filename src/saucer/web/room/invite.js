/** The three ways into a room: a link, its QR code, and a short code. */

import { toast } from "../core/announce.js";
/** @import { Content } from "../core/dom.js" */
import { button, choices, orShowRefusal } from "../core/controls.js";
import { art, h, redraw } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { readStored, writeStored } from "../core/storage.js";
/** @import { Sharing } from "./sharing.js" */
import { callApi } from "../net/api.js";
import {
  askAbout,
  isAtLoopback,
  isClosedToOthers,
  ownerKey,
  sharingNotes,
  sharingSwitch,
  whenSwitched,
} from "./sharing.js";

const QUIET_ZONE = 4;

/**
 * @typedef {object} Address Where other devices find this app.
 * @property {string} base
 * @property {string[]} bases All of this computer's addresses, the likeliest first.
 * @property {(base: string) => Promise<unknown>} choose
 * @property {Sharing} [sharing] Only on the computer that runs Saucer.
 * @property {() => Promise<unknown>} refresh Asks the server again.
 */

/**
 * The host's own browser is at 127.0.0.1, which is no use to other devices.
 * @returns {Promise<{bases: string[], sharing?: Sharing}>}
 */
async function addresses() {
  const here = new URL(".", location.href).href;
  if (!isAtLoopback() && !ownerKey()) return { bases: [here] };
  const sharing = await askAbout();
  const lan = sharing.lan_choices.map((url) => new URL(".", url).href);
  return { bases: lan.length > 0 ? lan : [here], sharing };
}

/**
 * Fills an element with what depends on the address, and again whenever that changes.
 * @param {HTMLElement} element
 * @param {(where: Address) => Promise<Content[]>} draw
 */
export async function withAddress(element, draw) {
  let latest = addresses();
  let drawings = 0;
  let wasOff = false;
  async function show() {
    const drawing = ++drawings;
    const { bases, sharing } = await latest;
    // The port is left out of what is remembered, since it may differ from one start to the next.
    const base =
      bases.find((each) => new URL(each).hostname === readStored("address", "")) ?? bases[0];
    wasOff ||= sharing?.shared === false;
    const where = { base, bases, choose, refresh, sharing: sharing && { ...sharing, wasOff } };
    const contents = await draw(where);
    if (drawing !== drawings) return;
    const unfolded = element.querySelector(".addresses[open]") !== null;
    for (const part of contents)
      if (part instanceof HTMLDetailsElement && unfolded) part.open = true;
    redraw(element, contents);
  }
  /** @param {string} base */
  function choose(base) {
    writeStored("address", new URL(base).hostname);
    return orShowRefusal(show);
  }
  function refresh() {
    latest = addresses();
    return orShowRefusal(show);
  }
  await show();
  whenSwitched(element, refresh);
  return element;
}

/** @param {Address} where */
export function addressChoice({ base, bases, choose }) {
  if (bases.length < 2) return null;
  /** @type {[string, string][]} */
  const options = bases.map((each) => [each, shortAddress(each)]);
  const chips = choices("address", say("app.invite.address"), options, base, choose);
  // The lobby and a dialog over it may both have these, and must not form one radio group.
  return h(
    "details",
    { class: "addresses" },
    h("summary", say("app.invite.not-working")),
    h("form", chips),
  );
}

/** @param {string} url */
export async function qrCode(url) {
  /** @type {{rows: string[]}} */
  const { rows } = await callApi("qr", { text: url });
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  const box = [-QUIET_ZONE, -QUIET_ZONE, ...Array(2).fill(rows.length + 2 * QUIET_ZONE)];
  const picture = art(
    `<svg class="qr" role="img" viewBox="${box.join(" ")}"><path d="${runs.join("")}"/></svg>`,
  );
  picture.setAttribute("aria-label", say("app.invite.qr"));
  return picture;
}

/** @param {string} code */
export function codeTiles(code) {
  const tiles = [...code].map((letter) => h("span", letter));
  return h("p", { class: "table-code", role: "img", "aria-label": [...code].join(" ") }, tiles);
}

/** @param {string} base */
export const shortAddress = (base) => base.replace(/^http:\/\/|^https:\/\/|\/$/g, "");

/** @param {string} url */
function linkToCopy(url) {
  const field = h("input", { readonly: true, value: url, "aria-label": say("app.invite.link") });
  field.addEventListener("focus", () => field.select());
  return h(
    "div",
    { class: "link-to-copy" },
    field,
    button(say("app.invite.copy"), () => copy(field), { icon: "copy" }),
    "share" in navigator &&
      button(say("app.invite.share"), () => navigator.share({ url }).catch(() => {}), {
        icon: "share",
      }),
  );
}

/**
 * Plain http has no clipboard API, but it has the older command.
 * @param {HTMLInputElement} field
 */
function copy(field) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  toast(document.execCommand("copy") ? say("app.invite.copied") : say("app.invite.copy-by-hand"));
}

/** @param {Address} where */
export const reachWarning = ({ sharing, refresh }) => sharing && sharingNotes(sharing, refresh);

/**
 * In place of a QR code that would lead nowhere. Another browser here can still use the link.
 * @param {Address} where
 * @param {string} url
 */
const untilShared = (where, url) => [
  reachWarning(where),
  h("details", { class: "local-link" }, h("summary", say("owner.local-link")), linkToCopy(url)),
];

/**
 * Says why absent players cannot return, and offers the switch. Empty if sharing has been on.
 * @param {HTMLElement} element
 */
export function explainShutOut(element) {
  return withAddress(element, async (where) => {
    const { sharing, base } = where;
    if (!sharing?.wasOff || !sharing.has_switch) return [];
    const { owner, shared } = sharing;
    if (!owner || (shared && isClosedToOthers(sharing))) return [reachWarning(where)];
    const why = say("owner.shut-out", { shared, address: shortAddress(base) });
    return [h("p", why), sharingSwitch(shared)];
  });
}

/** @param {{room: string, code: string}} room */
export function invitation({ room, code }) {
  return withAddress(h("div", { class: "invitation" }), async (where) => {
    const url = `${where.base}#/room/${room}`;
    if (isClosedToOthers(where.sharing)) return untilShared(where, url);
    return [
      h("figure", await qrCode(url), h("figcaption", say("app.invite.scan"))),
      h(
        "div",
        { class: "by-code" },
        codeTiles(code),
        h("p", say("app.invite.type", { address: shortAddress(where.base) })),
      ),
      linkToCopy(url),
      reachWarning(where),
      addressChoice(where),
    ];
  });
}

/**
 * The link that moves a seat to another device.
 * @param {string} room
 * @param {string} key The key that claims it, followed by its draft if it has one.
 * @param {string} how What to do with it.
 */
export const seatLink = (room, key, how) => secretLink(`#/room/${room}/claim/${key}`, how);

/**
 * A link to open on one other device.
 * @param {string} hash
 * @param {string} how What to do with it.
 */
export function secretLink(hash, how) {
  return withAddress(h("div", { class: "invitation" }), async (where) => {
    const url = where.base + hash;
    if (isClosedToOthers(where.sharing)) return untilShared(where, url);
    const code = h("figure", await qrCode(url));
    return [code, h("p", how), linkToCopy(url), reachWarning(where), addressChoice(where)];
  });
}
