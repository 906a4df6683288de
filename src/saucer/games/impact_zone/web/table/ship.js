/** A UFO under repair: seven sockets, and the pieces that are in them so far. */

import { art, h } from "../../../../web/core/dom.js";
import { placedPiece, UFO_SPOTS, ufoOutline } from "../art/desert.js";
import { boxOf } from "./effects.js";
import { UFO } from "./pieces.js";

/** The width of a piece's own square picture, as a fraction of the whole UFO's. */
const PIECE_WIDTH = { hull: 0.51, module: 0.42 };

export class Ship {
  #sockets = art(ufoOutline());
  #pieces;

  /** @param {string} metal */
  constructor(metal) {
    this.#pieces = UFO.map((piece) => art(placedPiece(piece, metal)));
    this.element = h("div", { class: "ship" }, this.#sockets, this.#pieces);
    this.draw([]);
  }

  /** @param {string[]} fitted */
  draw(fitted) {
    UFO.forEach((piece, index) => {
      this.#pieces[index].toggleAttribute("hidden", !fitted.includes(piece));
    });
    this.#sockets.toggleAttribute("hidden", fitted.length === UFO.length);
  }

  /**
   * Where on the screen a loose piece must land to fit.
   * @param {string} piece
   */
  socket(piece) {
    const { x, y, width, height } = boxOf(this.element);
    const spot = UFO_SPOTS[piece];
    const size = width * PIECE_WIDTH[piece === "module" ? "module" : "hull"];
    return new DOMRect(x + spot.x * width - size / 2, y + spot.y * height - size / 2, size, size);
  }
}
