"""The log of a room, format version 1. Entries are stored as JSON, and must stay readable.

Each has a `type`, and `at`: when it was written, in seconds since 1970.

| type       | other keys                                   | meaning                             |
| ---------- | -------------------------------------------- | ----------------------------------- |
| `open`     | `version`, `code`, `game`, `options`,        | the first entry                     |
|            | `players`, `lesson`; optional `opener`,      | `opener` is the digest of a token   |
|            | `mission`                                    |                                     |
| `join`     | `seat`, `name`, `holder`; optional `face`    | `holder` is the digest of a token   |
| `bot`      | `seat`, `level`, `memory`                    | a bot takes an open seat            |
| `start`    | `seed`                                       | a match begins                      |
| `move`     | `seat`, `number`, `actions`                  | each seat numbers its own moves     |
| `resign`   | `seat`                                       | the rival wins, or a bot takes over |
| `stop`     |                                              | the match has grown too long        |
| `leave`    | `seat`                                       | the seat is open again              |
| `stand-in` | `seat`                                       | a bot plays for an absent player    |
| `back`     | `seat`                                       | that player has returned            |
| `again`    | `seats`                                      | they would like a rematch           |
| `key`      | `seats`, `key`                               | the digest of a key to these seats  |
| `claim`    | `key`, `holder`                              | the key's seats go to `holder`      |
| `react`    | `seat`, `reaction`                           | a player sends a preset reaction    |
| `forfeit`  | `seat`                                       | a bot finishes this match for them  |
| `remove`   | `seat`, `bot`                                | the seat is freed, or goes to a bot |
| `reset`    | `seats`                                      | these are freed; back to the lobby  |
| `memory`   | `seat`, `memory`                             | a bot's memory is replaced          |
| `arrange`  | `as_of`, `people`, `paused`, `ending`        | a class sets its table: see below   |

A class's room has `table` in its first entry. `people` has each seat's `name` and `holder`, or null
for a bot, and `as_of` is the length of the class's log that they come from.

A release refuses a log with a type that it does not know, as `newer-room`, and leaves it untouched.
It ignores a key that it does not know. So a new type needs no new version, nor does a key that is
safe to ignore. Release 1 lacks `opener`, `mission`, `face` and the last five types, and opens any
log without those types. The version changes only if a known entry changes its meaning.
"""

import time
from typing import Any

VERSION = 1

Entry = dict[str, Any]


def entry(kind: str, **facts: Any) -> Entry:
    return {"type": kind, "at": int(time.time()), **facts}
