/** The ways into a class, and the test of the network. */

/** @import { TeacherClient } from "./client.js" */
import { icon } from "../art/icons.js";
import { art, h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { Refused } from "../core/refused.js";
import {
  addressChoice,
  codeTiles,
  qrCode,
  reachWarning,
  shortAddress,
  withAddress,
} from "../room/invite.js";
import { isClosedToOthers } from "../room/sharing.js";
import { live } from "./parts.js";

/** @param {string} code */
export function classCode(code) {
  const tiles = codeTiles(code);
  tiles.dataset.classCode = code;
  return tiles;
}

/**
 * The code, the address and the QR code. The code shows at once, and the rest when it arrives.
 * @param {TeacherClient} client
 */
export function waysIn(client) {
  const { code } = client.state;
  const address = h("div", { class: "way-in-address" });
  const door = live(client, h("div", { class: "way-in-door" }), (state) =>
    state.door ? null : h("span", { class: "badge" }, say("teacher.join.closed")),
  );
  let isAsked = false;

  async function showAddress() {
    isAsked = true;
    try {
      await withAddress(address, async (where) => {
        if (isClosedToOthers(where.sharing)) return [reachWarning(where)];
        const url = `${where.base}#/join/${code}`;
        return [
          h("figure", await qrCode(url)),
          h(
            "p",
            { class: "join-at" },
            say("teacher.join.at"),
            " ",
            h("b", shortAddress(where.base)),
          ),
          h("p", { class: "join-link muted" }, url),
          reachWarning(where),
          addressChoice(where),
        ];
      });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      isAsked = false;
    }
  }

  const element = h("div", { class: "way-in" }, classCode(code), address, door);
  return client.watch(element, () => isAsked || showAddress());
}

/** @param {TeacherClient} client */
export function networkTest(client) {
  const status = live(client, h("p", { role: "status" }), ({ visitors, pupils }) => {
    const devices = new Set(
      pupils.filter(({ connected }) => connected).map(({ device }) => device),
    );
    const count = visitors + devices.size;
    return [art(icon(count > 0 ? "check" : "globe")), " ", say("teacher.network.test", { count })];
  });
  const tips = ["same", "firewall", "apart"].map((tip) =>
    h("li", say("teacher.network.tip", { tip })),
  );
  return h(
    "div",
    { class: "network-test" },
    status,
    h("details", h("summary", say("teacher.network.fails")), h("ol", tips)),
    h("p", say("teacher.network.awake")),
    h("p", { class: "muted" }, say("teacher.kept", { days: client.state.idle_days })),
  );
}
