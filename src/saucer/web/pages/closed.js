/** Stands in for any page while the server is closed. It loads with the app, as later it cannot. */

/** @import { Page } from "../types.js" */
import { ask } from "../core/announce.js";
import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { guideSays } from "../core/notice.js";
import { closingReason } from "../net/closing.js";

/** @returns {{default: Page} | null} */
export const closedPage = () => (closingReason() ? { default: draw } : null);

/** @type {Page} */
async function draw(main) {
  const facts = { reason: closingReason() };
  const [title, text] = [say("owner.closed.title", facts), say("owner.closed.text", facts)];
  main.dataset.page = "closed";
  main.append(
    h("h1", title),
    guideSays(text),
    h("p", { class: "muted" }, say("owner.closed.how", facts)),
  );
  ask(text, { spoken: `${title}. ${text}` });
}
