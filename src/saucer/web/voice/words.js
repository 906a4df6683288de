/** Turns what is written into what a voice should be given. */

import { say } from "../core/i18n.js";

/** Chrome cuts off an utterance after about fifteen seconds. */
const LONGEST_UTTERANCE = 140;
const SENTENCE = /\S.*?(?:[.!?]+(?= |$)|$)/g;
const SPOKEN_APART = "p, li, h1, h2, h3, div, dt, dd, small, strong:first-child";

/** @type {[RegExp, string][]} Voices skip these signs, or read them as punctuation. */
const SIGNS = [
  [/= ?\?/g, "equals-what"],
  [/=/g, "equals"],
  [/\+(?= ?\d)/g, "plus"],
  [/−|(?:^|[ (])-(?= ?\d)/g, "minus"],
  [/×/g, "times"],
  [/ < /g, "less"],
  [/ > /g, "more"],
];

/** @param {string} text */
function pronounce(text) {
  const worded = SIGNS.reduce(
    (words, [pattern, sign]) => words.replace(pattern, ` ${say("voice.sign", { sign })} `),
    text,
  );
  // Some engines would take angle brackets in a name for markup.
  return worded
    .replace(/[“”«»"<>]/g, "")
    .replace(/…/g, ".")
    .replace(/ · /g, ", ")
    .replace(/\s+/g, " ")
    .trim();
}

/**
 * Cuts a text between sentences, or if need be between words, into pieces that are short enough.
 * @param {string} text
 */
export function utterancesOf(text) {
  const parts = (pronounce(text).match(SENTENCE) ?? []).flatMap((sentence) =>
    sentence.length > LONGEST_UTTERANCE ? sentence.split(" ") : sentence,
  );
  /** @type {string[]} */
  const pieces = [];
  for (const part of parts) {
    const last = pieces.at(-1);
    if (last && last.length + part.length < LONGEST_UTTERANCE)
      pieces.push(`${pieces.pop()} ${part}`);
    else pieces.push(part);
  }
  return pieces;
}

/**
 * What an element says, without its buttons and pictures. Each block ends as a sentence does.
 * @param {Element} element
 */
export function wordsIn(element) {
  return (element.getAttribute("data-speak") || blocksOf(element))
    .split("\n")
    .map((block) => block.trim())
    .filter(Boolean)
    .map((block) => (/[.!?:…][”»"]?$/.test(block) ? block : `${block}.`))
    .join(" ");
}

/** @type {(element: Element) => string} */
function blocksOf(element) {
  const parts = [...element.childNodes].map((node) => {
    if (!(node instanceof Element)) return node.textContent;
    if (node.matches("button, svg, [aria-hidden=true]")) return " ";
    if (getComputedStyle(node).display === "none") return "";
    return node.matches(SPOKEN_APART) ? `\n${blocksOf(node)}\n` : blocksOf(node);
  });
  return parts.join("");
}
