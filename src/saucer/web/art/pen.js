// What every picture is drawn with. Each function returns SVG markup, with no ids and no style
// attributes: a picture is inlined many times on a page whose policy forbids inline style.

export const INK = "#1a1238";
export const WHITE = "#fff";
export const PAPER = "#fff7e3";
export const NIGHT = "#21175c";
export const DUSK = "#3b3190";
export const SUN = "#ffd23f";
export const LIME = "#8ee64f";
export const GREEN = "#3fb65a";
export const MINT = "#5fe6d0";
export const SKY = "#62d4ff";
export const BLUE = "#3d8bf2";
export const LILAC = "#c4b5ff";
export const PURPLE = "#9a66f0";
export const PINK = "#ff9ecb";
export const RED = "#f5484f";
export const ORANGE = "#ffab4d";
export const SAND = "#f2c286";
export const BROWN = "#a9643a";
export const SILVER = "#d3dcec";

/** @param {number} value */
export const round = (value) => Math.round(value * 10) / 10;

/** A whole picture. Its shapes inherit the ink outline.
 * @type {(name: string, box: string, ...parts: string[]) => string} */
export const picture = (name, box, ...parts) =>
  `<svg xmlns="http://www.w3.org/2000/svg" class="art ${name}" viewBox="${box}" aria-hidden="true" fill="none" stroke="${INK}" stroke-width="5" stroke-linecap="round" stroke-linejoin="round">${parts.join("")}</svg>`;

/** A picture that covers its box, cropped as needed.
 * @type {typeof picture} */
export const backdrop = (name, box, ...parts) =>
  picture(name, box, ...parts).replace(" viewBox", ' preserveAspectRatio="xMidYMid slice" viewBox');

/** What a picture holds, to draw inside another.
 * @param {string} markup */
export const inner = (markup) => markup.replace(/^<svg[^>]*>|<\/svg>$/g, "");

/** @type {(d: string, fill: string) => string} */
export const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;

/** Colour with no outline.
 * @type {(d: string, fill: string, opacity?: number) => string} */
export const patch = (d, fill, opacity = 1) =>
  `<path d="${d}" fill="${fill}" stroke="none"${opacity < 1 ? ` opacity="${opacity}"` : ""}/>`;

/** @param {string} d */
export const shade = (d) =>
  `<path class="tint" d="${d}" fill="${INK}" stroke="none" opacity=".17"/>`;

/** @type {(d: string, width?: number, colour?: string) => string} */
export const line = (d, width = 5, colour = INK) =>
  `<path d="${d}" stroke="${colour}" stroke-width="${width}"/>`;

/** @type {(d: string, width?: number) => string} */
export const gleam = (d, width = 5) =>
  `<path class="tint" d="${d}" stroke="${WHITE}" stroke-width="${width}" opacity=".65"/>`;

/** An outlined limb, stalk or tail.
 * @type {(d: string, width: number, colour: string, outline?: number) => string} */
export const tube = (d, width, colour, outline = 5) =>
  line(d, width + 2 * outline) + line(d, width, colour);

/** The path of an ellipse.
 * @type {(x: number, y: number, rx: number, ry?: number) => string} */
export const oval = (x, y, rx, ry = rx) => {
  const arc = `a${round(rx)} ${round(ry)} 0 1 0 `;
  const across = round(2 * round(rx));
  return `M${round(x - rx)} ${round(y)}${arc}${across} 0${arc}${-across} 0z`;
};

/** The path of a rounded rectangle.
 * @type {(x: number, y: number, width: number, height: number, r: number) => string} */
export const slab = (x, y, width, height, r) => {
  const [across, down, arc] = [width - 2 * r, height - 2 * r, `a${r} ${r} 0 0 1 `];
  return `M${x + r} ${y}h${across}${arc}${r} ${r}v${down}${arc}${-r} ${r}h${-across}${arc}${-r} ${-r}v${-down}${arc}${r} ${-r}z`;
};

/** @type {(x: number, y: number, r: number, fill: string) => string} */
export const ball = (x, y, r, fill) => shape(oval(x, y, r), fill);

/** @type {(fill: string, ...spots: [x: number, y: number, r: number][]) => string} */
export const dots = (fill, ...spots) => patch(spots.map((spot) => oval(...spot)).join(""), fill);

/** @type {(count: number, draw: (index: number) => string) => string} */
export const times = (count, draw) =>
  Array.from({ length: count }, (_, index) => draw(index)).join("");

/** The point at an angle, in degrees clockwise from the top.
 * @type {(radius: number, degrees: number) => string} */
export const polar = (radius, degrees) => {
  const angle = (degrees * Math.PI) / 180;
  return `${round(radius * Math.sin(angle))} ${round(-radius * Math.cos(angle))}`;
};

/** The path of a star round the origin.
 * @type {(points: number, outer: number, inner: number) => string} */
export const star = (points, outer, inner) =>
  `M${times(2 * points, (i) => `${polar(i % 2 ? inner : outer, (180 * i) / points)} `)}z`;

/** The path of a cloud of fur round the origin.
 * @type {(tufts: number, radius: number, puff: number) => string} */
export const fluff = (tufts, radius, puff) =>
  `M${polar(radius, 0)}${times(tufts, (i) => `A${puff} ${puff} 0 0 1 ${polar(radius, (360 * (i + 1)) / tufts)}`)}z`;

/** @type {(x: number, y: number, r: number) => string} */
const sparklePath = (x, y, r) =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}`;

/** @type {(x: number, y: number, r: number, fill?: string) => string} */
export const sparkle = (x, y, r, fill = SUN) => patch(sparklePath(x, y, r), fill);

/** @typedef {[x: number, y: number, scale?: number, degrees?: number]} Place */

/** @type {(place: Place, ...parts: string[]) => string} */
export const at = ([x, y, scale = 1, degrees = 0], ...parts) =>
  `<g transform="translate(${round(x)} ${round(y)}) scale(${scale}) rotate(${degrees})">${parts.join("")}</g>`;

/** @param {string[]} parts */
const flipped = (...parts) => `<g transform="scale(-1 1)">${parts.join("")}</g>`;

/** Parts and their mirror image across x = 0.
 * @param {string[]} parts */
export const both = (...parts) => parts.join("") + flipped(...parts);

/** @type {(width: number, ...parts: string[]) => string} */
export const outlined = (width, ...parts) => `<g stroke-width="${width}">${parts.join("")}</g>`;

/** A part that a style sheet or a script may move.
 * @type {(name: string, ...parts: string[]) => string} */
export const part = (name, ...parts) => `<g class="${name}">${parts.join("")}</g>`;

/** A movable part that turns about the point (x, y).
 * @type {(name: string, pivot: [x: number, y: number], ...parts: string[]) => string} */
export const hinged = (name, [x, y], ...parts) => at([x, y], part(name, at([-x, -y], ...parts)));

/** Stars strewn evenly, and the same on every call. One path a colour is quick to lay out.
 * @type {(count: number, width: number, height: number, size?: number) => string} */
export function stars(count, width, height, size = 1) {
  let [white, blue, yellow] = ["", "", ""];
  for (let i = 0; i < count; i++) {
    const x = Math.round(((0.31 + i * 0.7549 + 0.05 * Math.sin(i * i)) % 1) * width);
    const y = Math.round(((0.13 + i * 0.5698) % 1) * height);
    if (i % 10 === 0) yellow += sparklePath(x, y, 6 * size);
    else if (i % 5 === 0) blue += sparklePath(x, y, 6 * size);
    else white += oval(x, y, (i % 2 ? 1.2 : 1.9) * size);
  }
  return patch(white, WHITE, 0.7) + patch(blue, SKY) + patch(yellow, SUN);
}

/** The drawing of that name, or an error that says which names there are.
 * @template T
 * @param {Record<string, T>} drawings
 * @param {string | number} name
 */
export function pick(drawings, name) {
  if (Object.hasOwn(drawings, name)) return drawings[name];
  throw new RangeError(`No picture "${name}". There are: ${Object.keys(drawings).join(", ")}`);
}
