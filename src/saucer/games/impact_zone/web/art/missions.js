// The pictures that this game's missions name.

import {
  at,
  inner,
  line,
  MINT,
  outlined,
  picture,
  RED,
  SAND,
  shape,
  slab,
} from "../../../../web/art/pen.js";
import { thing, ufo, ufoPiece } from "./desert.js";
import { loosePiece, reading, scanner } from "./scanner.js";

const PITCH = 63;

/**
 * @param {string} name "ufo", "piece", "scanner", a hazard, "number 2", or a board such as
 *   "board 1* .?". In its rows a digit is a called zone's number, `.` a called zone, `?` a free one,
 *   `!` a free one that is lit, `x` one that is crossed out, `*` a piece, and `h` a hazard.
 */
export function missionPicture(name) {
  const [kind, ...rest] = name.split(" ");
  if (kind === "board") return board(rest);
  if (kind === "number") return picture("reading-art", "-48 -48 96 96", reading(Number(rest[0])));
  if (kind === "piece") return ufoPiece("module", "gold");
  if (kind === "ufo") return ufo("gold");
  return kind === "scanner" ? scanner() : thing(kind);
}

/** @param {string[]} rows */
function board(rows) {
  const [width, height] = [rows[0].length * PITCH + 14, rows.length * PITCH + 14];
  const zones = rows.flatMap((row, y) =>
    [...row].map((sign, x) => at([7 + (x + 0.5) * PITCH, 7 + (y + 0.5) * PITCH], zone(sign))),
  );
  const ground = outlined(4, shape(slab(2, 2, width - 4, height - 4, 22), "#87506a"));
  return picture("board-art", `0 0 ${width} ${height}`, ground, ...zones);
}

/** @param {string} sign */
function zone(sign) {
  /** @param {string} fill */
  const tile = (fill) => outlined(3, shape(slab(-29, -29, 58, 58, 16), fill));
  if (sign === "*") return tile(MINT) + at([0, 0, 0.52], loosePiece("module"));
  if (sign === "h") return tile(SAND) + at([0, 0, 0.27], inner(thing("coyote")));
  if (sign === "x") return tile(SAND) + line("M-14-14 14 14M14-14-14 14", 7, RED);
  if (sign === "?" || sign === "!") return tile(sign === "!" ? MINT : SAND);
  return tile("#5a3060") + (sign === "." ? "" : at([0, 0, 0.6], reading(Number(sign))));
}
