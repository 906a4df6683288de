/** Tells whoever started Saucer that absent players cannot return while sharing is off. */

import { fill, h } from "../core/dom.js";
import { readStored } from "../core/storage.js";

export class ShutOutNotice {
  element = h("div");
  #isWanted = false;

  /**
   * The server is asked only when somebody goes missing, and only by the owner's browser.
   * @param {boolean} isSomebodyMissing
   */
  update(isSomebodyMissing) {
    const isWanted = isSomebodyMissing && readStored("owner", "") !== "";
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    const notice = h("div", { class: "shut-out", "aria-live": "polite" });
    fill(this.element, isWanted && notice);
    if (!isWanted) return;
    import("./invite.js")
      .then(({ explainShutOut }) => explainShutOut(notice))
      .catch(() => {
        // The server is out of reach, which the page says already. The next update asks again.
        if (notice.isConnected) this.update(false);
      });
  }
}
