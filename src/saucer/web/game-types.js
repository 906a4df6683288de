/** What a game may add to the page. Its `web/game.js` exports one `GameParts` as its default. */

/** @import { Icon } from "./art/icons.js" */
/** @import { Child } from "./core/dom.js" */
/** @import { Host, Json, Page, Table } from "./types.js" */

/**
 * @typedef {object} GameParts Every part is optional. A function imports its part when it is
 *   needed.
 * @property {URL} [stylesheet] Loaded before any part or page is shown.
 * @property {() => Promise<{cover: () => string}>} [cover] SVG markup, 600 × 400.
 * @property {() => Promise<{createTable: (host: Host) => Promise<Table>}>} [table]
 * @property {() => Promise<{setup: Setup}>} [setup]
 * @property {() => Promise<{createPuzzle: CreatePuzzle}>} [puzzle] Only for Saucer's own games.
 * @property {() => Promise<{missionPicture: (name: string) => string}>} [missionPictures] SVG
 *   markup for the pictures that its missions name.
 * @property {Way[]} [ways] Two or more ways to play, the usual one first.
 * @property {() => Promise<{pictures: Record<string, () => string>}>} [wayPictures] SVG markup by
 *   way, 480 × 200. A phone shows only the middle 260.
 * @property {() => Promise<{chapters: Chapter[]}>} [rules]
 * @property {() => Promise<{createPrintKit: CreatePrintKit}>} [print]
 * @property {boolean} [printsByDefault] Whether `#/print` opens on this game.
 * @property {Record<string, () => Promise<{default: Page}>>} [pages] Each is shown at `#/NAME`.
 * @property {Shortcut[]} [shortcuts]
 * @property {{icon: Icon, switches: Switch[]}} [settings] Its section of the settings dialog.
 * @property {string} [memory] The catalog key that says what its hard bot remembers of players.
 */

/**
 * @typedef {object} Way A way to play, which set-up offers as a large picture.
 * @property {string} name
 * @property {string} label A catalog key.
 * @property {string} detail A catalog key.
 * @property {string} [mark] The option that is set only in games of this way. The first has none.
 * @property {Json} [options] What choosing it sets at first. Each way keeps its own values of these.
 * @property {string} [lesson] Its guided game.
 * @property {boolean} [ours] Whether it is Saucer's invention, and not in the game's rulebook.
 */

/**
 * @typedef {object} Shortcut A link under "For grown-ups" on the home page.
 * @property {string} href
 * @property {Icon} icon
 * @property {string} label A catalog key.
 * @property {number} order Lowest first. The shell's own are 1, 2, 50, 80 and 90.
 */

/**
 * @typedef {object} Switch A setting that is on or off. Read it with `isSwitchedOn(name)`.
 * @property {string} name
 * @property {string} label A catalog key.
 * @property {string} detail A catalog key.
 * @property {boolean} [personal] Whether each player has their own. Read that with `host.wants`.
 * @property {Icon} [icon] For a personal one.
 */

/**
 * @typedef {(options: Json, names: string[] | null, faces: HTMLElement[]) => Child} Controls They
 *   change `options`. There are no names or faces on the class page.
 */

/**
 * @typedef {object} Setup A game's options, for the set-up page, the class page and the lobby.
 * @property {(last: Json) => Json} start The options to offer, given those last played with.
 * @property {Controls} main
 * @property {Controls} [more] Those that few players need, folded away.
 * @property {(options: Json) => boolean} [unusual] Whether to unfold those from the start.
 * @property {(options: Json, names: string[]) => string[]} describe Short phrases for the lobby.
 */

/**
 * @typedef {object} Chapter A part of the rules. Its lines are grouped by where they come from.
 *   The words are in `GAME.rules.chapter` (by `chapter`) and `GAME.rules.line` (by `line`). A line
 *   that is not from the book also has its reason in `GAME.rules.reason` (by `line`).
 * @property {string} name
 * @property {() => string[]} pictures SVG markup.
 * @property {string[]} [book]
 * @property {string[]} [variant] In place of `book`: the rules of a variant of our own. They need
 *   no reasons. The chapter is marked as ours, and the printed sheet leaves it out.
 * @property {string[]} [assumption] Facts about the box that its book leaves out.
 * @property {string[]} [ruling] Where the book is silent, or can be read two ways.
 * @property {string[]} [extra] Choices that only the app offers.
 * @property {Record<string, unknown>} [facts] Fill in its lines on the printed sheet.
 */

/** @typedef {{kind: string, caption: string, content: Child}} PrintedPage `kind` is a CSS class. */

/**
 * @typedef {object} PrintKit What it takes to make a game out of paper, apart from its rules.
 * @property {() => PrintedPage[]} pages
 * @property {() => string} cuttingTip
 * @property {(chapters: Chapter[]) => Chapter[]} [rules] Fits the rules to what is printed.
 * @property {() => boolean} [twoSided]
 * @property {() => Child} [contentChoices] Controls that go above the choice of paper.
 * @property {() => Child} [paperChoices] Controls that go below it.
 */

/**
 * @typedef {(changed: () => void) => Promise<PrintKit>} CreatePrintKit `changed` redraws the page.
 */

/**
 * @typedef {object} Task A plain question or a game's puzzle, as the API's `task` gives it.
 * @property {Json} id
 * @property {string | null} game
 * @property {string} skill
 * @property {number} level
 * @property {string[]} cues What may help: "colour" and "dots".
 * @property {string[]} choices
 * @property {Json} shown
 * @property {Json[]} [hints]
 */

/** @typedef {{right: boolean, answers: string[], why: Json}} Marked */

/**
 * @typedef {object} PuzzleHost What a task's view may ask of the page around it.
 * @property {(choice: string) => void} choose Does nothing unless an answer is awaited.
 * @property {{name: string, face: string} | null} player
 * @property {(text: string) => Promise<void>} tell Shows and speaks a caption. Resolves when there
 *   has been time to read it, and it has been spoken.
 */

/**
 * @typedef {object} PuzzleView
 * @property {HTMLElement} element It fills a size container named `stage`.
 * @property {string} prompt
 * @property {string} [tip] Said after the prompt.
 * @property {number} [hintCount] By default, as many as the task has.
 * @property {() => Element[]} controls The elements that can be chosen.
 * @property {() => Element[]} [pointAt] Where to show what to do, if not at the controls.
 * @property {(step: number) => string} hint Shows a hint, from 0, and returns its text.
 * @property {(choice: string, marked: Marked) => Promise<void>} explain
 * @property {() => void} reset Before another try. The hints so far are then shown again.
 * @property {() => void} destroy
 */

/** @typedef {(task: Task, host: PuzzleHost) => Promise<PuzzleView>} CreatePuzzle */

/**
 * @typedef {object} GameInfo What a game declares in Python. `games.json` is a list of these.
 * @property {string} name
 * @property {number[]} seats The numbers of players that it takes.
 * @property {string[]} bots
 * @property {string[]} lessons
 * @property {boolean} open_table Whether everybody sees the same.
 * @property {string[]} forced Actions that hold no choice.
 * @property {boolean} web Whether it has a `web/game.js`.
 * @property {Option[]} options
 */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {"integer" | "boolean" | "choice" | "custom"} type
 * @property {any} default
 * @property {number} [least]
 * @property {number | null} [most]
 * @property {string[]} [choices]
 * @property {string} help
 */

export {};
