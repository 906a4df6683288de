/** A pupil's answer in plain words. */

/** @import { Json } from "../types.js" */
/** @import { Answer } from "./types.js" */
import { say } from "../core/i18n.js";
import { isInstalled } from "../games.js";

/** Those of `learning/questions.py`. Any other kind is a game's own. */
const PLAIN_KINDS = ["odd-or-even", "find-parity", "biggest", "smallest", "sum", "missing"];

/**
 * What a choice amounts to, such as "13 is even".
 * @type {(asked: Json, choice: string) => string}
 */
function claim(asked, choice) {
  const facts = { ...asked, choice, words: choice.split(" ") };
  const isOfGame = !PLAIN_KINDS.includes(asked.kind) && isInstalled(asked.game);
  return isOfGame ? say(`${asked.game}.claim`, facts) : say("teacher.claim", facts);
}

/** @param {Answer} answer */
export const whatWasSaid = ({ asked, choice }) =>
  say("teacher.said", { claim: claim(asked, choice) });

/** @param {Answer} answer */
export const whatIsRight = ({ asked, answers }) =>
  say("teacher.in-fact", { claim: claim(asked, answers[0]) });
