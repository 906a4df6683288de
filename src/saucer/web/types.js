/** The shapes that pass between the server, the room page and a game's table. */

/** @typedef {Record<string, any>} Json Data whose shape only one game, or the catalog, knows. */
/** @typedef {Json & {type: string}} GameEvent */

/**
 * @typedef {object} Seat
 * @property {"open" | "person" | "bot"} kind
 * @property {string | null} name
 * @property {string | null} [face] The alien that a person has chosen.
 * @property {string | null} level
 * @property {boolean} connected
 * @property {boolean} away Gone for long enough that a bot may stand in.
 * @property {boolean} [idle] Holds up the next game, so any player may free the seat.
 * @property {boolean} stand_in
 * @property {boolean} again
 * @property {number} wins
 * @property {boolean} [left] Only in `asPlayed`: this player no longer has the seat.
 * @property {string | null} [playsFor] Only in `asPlayed`: who gave up, and left this bot to finish.
 */

/**
 * @typedef {object} Participant Who plays or played a match, with the score after it.
 * @property {Seat["kind"]} kind
 * @property {string | null} name
 * @property {string | null} [face] The alien that a person has chosen.
 * @property {string | null} level
 * @property {number} wins
 * @property {boolean} gave_up
 * @property {boolean} seated Whether they still have that seat.
 */

/**
 * @typedef {object} Room
 * @property {string} room
 * @property {string} code
 * @property {string} game
 * @property {Json} options
 * @property {string | null} lesson
 * @property {string | null} [mission] The one whose game this is.
 * @property {"lobby" | "playing" | "over"} status
 * @property {number} match
 * @property {number[]} yours
 * @property {number} spectators
 * @property {number[]} winners
 * @property {number | null} resigned
 * @property {boolean} stopped
 * @property {Seat[]} seats
 * @property {Participant[]} [players] Of the current match. A replay's room lacks the optional keys.
 * @property {boolean} [host] Whether this device may remove players, and reset the room.
 * @property {number} [seating] Changes whenever the players do.
 * @property {"remove" | "reset" | null} [removed] How this device lost its seats.
 * @property {number} [table] Its number, if it is a class's. Only then has it the next two.
 * @property {boolean} [paused]
 * @property {boolean} [ending] Whether the teacher lets nothing new begin.
 * @property {boolean} [worn_out] Whether the room's log is too long for another match.
 */

/**
 * @template [Aids=any]
 * @typedef {object} Turn One of this device's seats that may act now.
 * @property {number} seat
 * @property {number} number
 * @property {string[]} legal
 * @property {Aids} aids
 * @property {Json} [view] The seat's own view, if it has secrets from others at this device.
 * @property {GameEvent[]} [events] With `view`: the latest events as this seat saw them.
 */

/**
 * @template [View=any], [Event=any], [Aids=any]
 * @typedef {object} State
 * @property {View} view
 * @property {Turn<Aids>[]} turns
 * @property {Event[]} events
 * @property {Event[]} [missed] After a jump to the present: every event since the last state.
 */

/** @typedef {State & {match: number, fresh?: boolean}} TableMessage */

/**
 * @template [View=any], [Event=any]
 * @typedef {object} Replay
 * @property {string} game
 * @property {string[]} names The API gives null for a seat with no name. A table gets every name.
 * @property {(string | null)[]} [faces] Only for a match from a room. A file has none.
 * @property {(string | null)[]} bots Each seat's level, if a bot had it.
 * @property {boolean} over
 * @property {number[]} winners
 * @property {number | null} resigned
 * @property {{events: Event[], view: View}[]} frames A spectator's; the first is the start.
 * @property {View[]} final Each seat's last view.
 */

/**
 * Has the server mark and store a pupil's answer. The game's `quiz` reads `question` and `choice`.
 * @typedef {(seat: number, round: number, question: Json, choice: string) => void} SendAnswer
 */

/** @typedef {{action: string, text: string, facts: Json}} Hint */

/** @typedef {string} Preference "help" (on by default), "readToMe", or a game's personal switch. */

/**
 * @typedef {object} Host What a table may ask of the page around it.
 * @property {Room} room Always the latest, so it may be ahead of what the table shows.
 * @property {string[]} names By seat.
 * @property {Replay | null} replay
 * @property {(seat: number) => HTMLElement} plate A new name plate, which keeps itself up to date.
 * @property {(seat: number, name: Preference) => boolean} wants Whether the player in that seat has
 *   this switched on. It can change in mid-game: `onChange` in `core/settings.js` then gets its name.
 * @property {(cue: string, explain: () => Promise<void>) => Promise<boolean>} [fadeCue] Whether all
 *   who play on this device have outgrown a cue. The first time, `explain` tells them. Not in a replay.
 * @property {(seat: number, skill: string, level: number, isRight: boolean) => Promise<void>} [answered]
 *   Adds an answer to the skills of the player in that seat. Not in a replay.
 * @property {(seat: number, actions: string[]) => Promise<boolean>} act
 * @property {SendAnswer} [sendAnswer] In a class, where each question is for one named pupil.
 * @property {(seat: number) => Promise<Hint | null>} hint
 * @property {(seconds: number) => void} pace
 * @property {() => Promise<Replay>} frames
 */

/**
 * @typedef {object} FinalCount What was counted to decide a match.
 * @property {string} title
 * @property {{total: number, sum: string}[]} counts By seat. `sum` explains the total, or is empty.
 */

/**
 * @template [View=any], [Event=any], [Aids=any]
 * @typedef {object} Table
 * @property {HTMLElement} element
 * @property {(state: State<View, Event, Aids>) => void | Promise<void>} show Jumps to a state. It
 *   may first finish what a reload interrupted.
 * @property {(state: State<View, Event, Aids>) => Promise<void>} play
 * @property {() => FinalCount | null} [finalCount] Shown first when the match is over.
 * @property {() => Promise<Element | null>} summary
 * @property {() => void} destroy
 */

/** @typedef {(main: HTMLElement, ...path: string[]) => Promise<(() => void) | void>} Page */

export {};
