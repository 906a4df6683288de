/** Tells a child, once, why the cards look different. */

import { icon } from "../../../../web/art/icons.js";
import { ask } from "../../../../web/core/announce.js";
import { button } from "../../../../web/core/controls.js";
import { openDialog, whenClosed } from "../../../../web/core/dialog.js";
import { art, h, loadStylesheet } from "../../../../web/core/dom.js";
import { say } from "../../../../web/core/i18n.js";
import { guideSays } from "../../../../web/core/notice.js";
import { cardFace } from "../art/cards.js";

/** @param {string[] | null} cues */
const cards = (cues) => ["7", "8"].map((name) => art(cardFace(name, cues)));

/** @returns {Promise<void>} */
export async function explainFading() {
  await loadStylesheet(new URL("./fade-dialog.css", import.meta.url));
  const text = say("hotshots.faded.why");
  const close = button(say("guide.got-it"), () => dialog.close(), {
    icon: "check",
    kind: "primary",
  });
  const dialog = openDialog(
    say("hotshots.faded.title"),
    h(
      "div",
      { class: "hs-faded" },
      h("div", { class: "hs-faded-cards" }, cards(null), art(icon("next")), cards(["dots"])),
      guideSays(text),
      close,
    ),
  );
  ask(text, { point: close });
  await whenClosed(dialog);
}
