/** @import { CreatePuzzle } from "../game-types.js" */
import { parityQuestion } from "./parity-question.js";
import { sumQuestion } from "./sum-question.js";
import { towersQuestion } from "./towers-question.js";

/** The view for each kind of question in `learning/questions.py`. */
const VIEWS = new Map([
  ["odd-or-even", parityQuestion],
  ["find-parity", towersQuestion],
  ["biggest", towersQuestion],
  ["smallest", towersQuestion],
  ["sum", sumQuestion],
  ["missing", sumQuestion],
]);

/** @type {CreatePuzzle} */
export async function createQuestion(task, host) {
  const create = VIEWS.get(task.shown.kind);
  if (!create) throw new RangeError(`There is no question of the kind "${task.shown.kind}".`);
  return create(task, host);
}
