/** For whoever started Saucer: the switch that lets other devices join, and Quit. */

/** @import { Address } from "../room/invite.js" */
/** @import { Occupant } from "../widgets/players.js" */
import { button } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { h, loadStylesheet } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { callApi } from "../net/api.js";
import { noteQuit } from "../net/closing.js";
import { addressChoice, qrCode, shortAddress, withAddress } from "../room/invite.js";
import { ownerKey, sharingNotes } from "../room/sharing.js";
import { namesOf } from "../widgets/players.js";

/**
 * Adds the panel to a fold that has been opened, in place of an earlier one.
 * @param {HTMLDetailsElement} fold
 */
export async function addOwnerPanel(fold) {
  if (!fold.open) return;
  const [panel] = await Promise.all([
    withAddress(h("section", { class: "owner-panel", "aria-label": say("owner.title") }), draw),
    loadStylesheet(new URL("owner-panel.css", import.meta.url)),
  ]);
  fold.querySelector(".owner-panel")?.remove();
  fold.append(panel);
}

/** @param {Address} where */
async function draw(where) {
  const { sharing, base, refresh } = where;
  if (!sharing?.owner) return [sharing?.owner === false && h("p", say("owner.stale"))];
  const isReachable = sharing.lan_choices.length > 0;
  const notes = sharingNotes({ ...sharing, wasOff: true }, refresh);
  return [
    isReachable && h("figure", await qrCode(base)),
    h(
      "div",
      { class: "stack" },
      notes,
      isReachable && h("p", say("owner.address"), " ", h("b", shortAddress(base))),
      addressChoice(where),
      button(say("owner.quit.button"), askToQuit, {
        kind: "quiet",
        icon: "leave",
        "data-key": "quit",
      }),
    ),
  ];
}

async function askToQuit() {
  /** @type {{tables: {game: string, seats: Occupant[], connected: number[]}[], pupils: number}} */
  const { tables, pupils } = await callApi("owner-playing", { key: ownerKey() });
  const playing = tables.map(({ game, seats, connected }) => {
    const names = connected.map((seat) => namesOf(seats)[seat]);
    return say("owner.quit.table", { game: say(`${game}.name`), who: names });
  });
  if (pupils > 0) playing.push(say("owner.quit.pupils", { count: pupils }));
  const dialog = openDialog(
    say("owner.quit.question"),
    h("p", say("owner.quit.playing", { count: playing.length })),
    playing.length > 0 &&
      h(
        "ul",
        playing.map((line) => h("li", line)),
      ),
    h("p", say("owner.quit.saved")),
    h(
      "div",
      { class: "row answers" },
      button(say("app.cancel"), () => dialog.close(), { kind: "quiet", icon: "close" }),
      button(say("owner.quit.yes"), quit, { kind: "danger", icon: "leave" }),
    ),
  );
}

async function quit() {
  await callApi("owner-quit", { key: ownerKey() });
  noteQuit();
}
