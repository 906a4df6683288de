/** Every sound by its name. */

import * as cards from "./cards.js";
import * as desert from "./desert.js";
import { Synth } from "./synth.js";

export const RECIPES = {
  coyote: desert.coyote,
  mine: desert.mine,
  rattlesnake: desert.rattlesnake,
  ufo: desert.ufo,
  launch: desert.launch,
  cactus: desert.cactus,
  place: desert.place,
  snap: desert.snap,
  throw: cards.toss,
  flip: cards.flip,
  gobble: cards.gobble,
  germ: cards.germ,
  "black-hole": cards.blackHole,
  orbit: cards.orbit,
  war: cards.war,
  take: cards.take,
  shuffle: cards.shuffle,
  bid: cards.bid,
  sold: cards.sold,
  right: cards.right,
  wrong: cards.wrong,
  win: cards.win,
  pop: cards.pop,
};

/** @typedef {keyof typeof RECIPES} SoundName */

/**
 * Schedules a sound into a node of any context, live or offline.
 * @param {SoundName} name
 * @param {AudioNode} output
 */
export function perform(name, output) {
  RECIPES[name](new Synth(output, output.context.currentTime + 0.01));
}
