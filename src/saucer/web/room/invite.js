/** The three ways into a room: a link, its QR code, and a short code. */

import { toast } from "../core/announce.js";
import { button } from "../core/controls.js";
import { art, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { callApi } from "../net/api.js";

const QUIET_ZONE = 4;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/**
 * @typedef {{base: string, toShare?: string}} Address `toShare` is the command that would let other
 *   devices in.
 */

/**
 * Where other devices find this app. The host's own browser is at 127.0.0.1, which is no use
 * to them.
 * @returns {Promise<Address>}
 */
export async function address() {
  const here = new URL(".", location.href).href;
  if (!LOOPBACK.test(location.hostname)) return { base: here };
  const { lan, to_share: toShare } = await callApi("about");
  return lan ? { base: new URL(".", lan).href } : { base: here, toShare };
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
export function linkToCopy(url) {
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
export function reachWarning({ toShare }) {
  if (!toShare) return null;
  return h("p", { class: "reach well" }, say("app.invite.only-here"), " ", h("code", toShare));
}

/** @param {{room: string, code: string}} room */
export async function invitation({ room, code }) {
  const where = await address();
  const url = `${where.base}#/room/${room}`;
  return h(
    "div",
    { class: "invitation" },
    h("figure", await qrCode(url), h("figcaption", say("app.invite.scan"))),
    h(
      "div",
      { class: "by-code" },
      codeTiles(code),
      h("p", say("app.invite.type", { address: shortAddress(where.base) })),
    ),
    linkToCopy(url),
    reachWarning(where),
  );
}
