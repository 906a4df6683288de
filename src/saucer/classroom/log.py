"""The log of a class, format version 1. Entries are stored as JSON, and must stay readable.

Each has a `type`, and `at`, as a room's entries do. Pupils are numbered from 0 as they are added.

| type       | meaning                                                                      |
| ---------- | ---------------------------------------------------------------------------- |
| `class`    | the first entry; `key` is the digest of the teacher's key                    |
| `key`      | the host has replaced the teacher's key                                      |
| `settings` | these settings change                                                        |
| `door`     | it is opened or closed                                                       |
| `meet`     | a new lesson begins: every name is free again                                |
| `pupil`    | a pupil is added                                                             |
| `rename`   | a pupil gets another name                                                    |
| `remove`   | a pupil leaves the class for good                                            |
| `claim`    | a pupil is at the device whose token has the digest `holder`, or at none     |
| `wish`     | another device asks for this pupil, or with no `holder` is turned down       |
| `activity` | what everyone does from now on; no table is left                             |
| `table`    | who sits at a table, with null for a robot; it closes if no pupil does       |
| `pause`    | all is paused or resumed                                                     |
| `ending`   | nothing new is begun, or that is called off                                  |
| `answer`   | a pupil's first answer to a question, as it was marked                       |
| `step`     | a pupil has done a step of the activity                                      |
| `deleted`  | the class is being deleted                                                   |
"""

import re
import secrets
from collections.abc import Sequence
from types import NoneType
from typing import TypeGuard

from saucer.classroom.state import Classroom
from saucer.engine.errors import Refusal
from saucer.rooms import tokens
from saucer.rooms.entries import Entry, entry
from saucer.rooms.loading import Keys, check_keys
from saucer.rooms.store import Damage

VERSION = 1

ID_PREFIX = "class-"
"""No room's id starts so, and a store can list the ids that do."""

_ID = re.compile(f"{ID_PREFIX}[0-9a-f]{{24}}")

_KEYS: dict[str, Keys] = {
    "class": {"version": (int,), "code": (str,), "key": (str,)},
    "key": {"key": (str,)},
    "settings": {"settings": (dict,)},
    "door": {"open": (bool,)},
    "meet": {},
    "pupil": {"name": (str,)},
    "rename": {"pupil": (int,), "name": (str,)},
    "remove": {"pupil": (int,)},
    "claim": {"pupil": (int,), "holder": (str, NoneType)},
    "wish": {"pupil": (int,), "holder": (str, NoneType)},
    "activity": {"activity": (dict,), "seed": (str,)},
    "table": {"number": (int,), "room": (str,), "pupils": (list,), "step": (int, NoneType)},
    "pause": {"paused": (bool,)},
    "ending": {"ending": (bool,)},
    "answer": {
        "pupil": (int,),
        "question": (str,),
        "skill": (str,),
        "level": (int,),
        "score": (float, int),
        "asked": (dict,),
        "choice": (str,),
        "answers": (list,),
    },
    "step": {"pupil": (int,), "score": (float, int)},
    "deleted": {},
}


def new_class_id() -> str:
    return ID_PREFIX + secrets.token_hex(12)


def is_class_id(text: object) -> TypeGuard[str]:
    return isinstance(text, str) and _ID.fullmatch(text) is not None


def first_entry(key: str) -> Entry:
    return entry("class", version=VERSION, code=tokens.new_code(), key=tokens.digest(key))


def no_such_class() -> Refusal:
    return Refusal("no-such-class", "There is no such class: it was deleted, or the link is cut.")


def rebuild(class_id: str, log: Sequence[Entry]) -> Classroom:
    """Raises `Damage`, or refuses as `newer-room`."""
    match log:
        case [{"type": "class", "version": int(version)}, *_] if version > VERSION:
            raise Refusal("newer-room", "A newer Saucer began this class, and only that can go on.")
        case [{"type": "class"} as first, *_]:
            check_keys(0, first, _KEYS)
        case _:
            raise Damage("its first entry does not begin a class")
    classroom = Classroom(class_id, first)
    for stored in log[1:]:
        apply_stored(classroom, stored)
    return classroom


def apply_stored(classroom: Classroom, stored: Entry) -> None:
    number = classroom.length
    check_keys(number, stored, _KEYS)
    try:
        classroom.apply(stored)
    except (LookupError, TypeError, ValueError):
        raise Damage(f"entry {number} does not replay") from None
