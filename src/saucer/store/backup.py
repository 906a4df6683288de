"""A backup of all games, which any store can write and read.

Format version 1 is JSON Lines: `{"saucer-backup": 1}`, then `{"room": id, "log": entries}` for
each room, then `{"rooms": count}`, which shows that the file was not cut off.
"""

import json
import os
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from saucer.engine.errors import Refusal, quote
from saucer.rooms import tokens
from saucer.rooms.entries import Entry
from saucer.rooms.room import Room
from saucer.store.database import Database

VERSION = 1

Outcome = Literal["added", "continued", "present", "different"]

_HEADER_KEY = "saucer-backup"


async def export(store: Database, path: Path) -> int:
    """Returns how many rooms it wrote. An older backup is replaced only by a complete one."""
    if path.exists() and not _is_backup(path):
        raise Refusal("bad-backup", f"{path} is there already, and is no backup to be replaced.")
    if not path.parent.is_dir():
        raise Refusal("bad-backup", f"There is no folder {path.parent}.")
    # A backup holds the seeds of running games. `mkstemp` lets only its owner read the file.
    handle, temporary = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.")
    try:
        count = 0
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            print(json.dumps({_HEADER_KEY: VERSION}), file=file)
            async for room, log in store.all_logs():
                print(json.dumps({"room": room, "log": log}), file=file)
                count += 1
            print(json.dumps({"rooms": count}), file=file, flush=True)
            os.fsync(handle)
        Path(temporary).replace(path)
    finally:
        Path(temporary).unlink(missing_ok=True)
    return count


def check(path: Path) -> Counter[str]:
    """Replays every room of a backup, and refuses the file if one does not replay.

    A room whose game is not installed is checked only for its form. Returns how many such rooms
    each missing game has.
    """
    not_replayed: Counter[str] = Counter()
    for number, room, log in _rooms(path):
        try:
            if not _check_room(room, log):
                not_replayed[log[0]["game"]] += 1
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            cause = error if isinstance(error, ValueError) else "an entry is not whole"
            raise _damaged(path, number, f"this room does not replay: {cause}") from None
    return not_replayed


def _check_room(room: str, log: list[Entry]) -> bool:
    """Raises if the room is damaged. Returns whether it could be replayed."""
    if not tokens.is_room_id(room) or tokens.as_code(log[0]["code"]) != log[0]["code"]:
        raise ValueError("its id or code is not a room's")
    if any(type(entry["at"]) is not int for entry in log):
        raise ValueError("an entry's time is not a whole number")
    if not isinstance(log[0]["game"], str):
        raise ValueError("its game is not a name")
    try:
        Room.from_log(room, log)
    except Refusal as refusal:
        if refusal.code != "game-not-installed":
            raise
        _check_form(log)
        return False
    return True


def _check_form(log: list[Entry]) -> None:
    """The checks that need no rules: the opening, and each entry's type, seat and actions."""
    match log[0]:
        case {"type": "open", "options": dict(), "players": int(players), "lesson": str() | None}:
            pass
        case _:
            raise ValueError("its first entry does not open a room")
    for entry in log[1:]:
        match entry:
            case {"seat": seat} if type(seat) is not int or not 0 <= seat < players:
                raise ValueError(f"it has no seat {quote(seat)}")
            case {"type": "move", "seat": int(), "actions": [*actions]}:
                if not all(isinstance(action, str) for action in actions):
                    raise ValueError("an action is not text")
            case {"type": str(kind)} if kind != "move":
                pass
            case _:
                raise ValueError("an entry is not whole")


async def restore(store: Database, path: Path) -> Counter[Outcome]:
    """Adds what the store lacks from a checked backup. It changes nothing that is there."""
    return Counter([await _restore_room(store, room, log) for _, room, log in _rooms(path)])


async def _restore_room(store: Database, room: str, log: list[Entry]) -> Outcome:
    while True:
        if stored := await store.read(room):
            shared = min(len(stored), len(log))
            if stored[1:shared] != log[1:shared]:
                return "different"
            if shared == len(log):
                return "present"
            if await store.append(room, shared, log[shared:]):
                return "continued"
        elif await store.create(room, log[0]["code"], log):
            return "added"
        else:
            # Another room has this code. Links use the room's id, so they still work.
            log[0]["code"] = tokens.new_code()


def _is_backup(path: Path) -> bool:
    with path.open("rb") as file:
        return _HEADER_KEY.encode() in file.read(40)


def _rooms(path: Path) -> Iterator[tuple[int, str, list[Entry]]]:
    if not _is_backup(path):
        raise Refusal("bad-backup", f"{path} is not a backup made by `saucer export`.")
    count, expected = 0, None
    for number, line in _lines(path):
        match line:
            case {"saucer-backup": int(version)} if version > VERSION:
                problem = f"it has format {quote(version)}, and needs a newer Saucer"
                raise _damaged(path, number, problem)
            case {"saucer-backup": int()} if number == 1:
                pass
            case {"room": str(room), "log": list(log)}:
                count += 1
                yield number, room, log
            case {"rooms": int(total)}:
                expected = total
            case _:
                raise _damaged(path, number, "this is no line of a backup")
    if expected != count:
        raise Refusal("bad-backup", f"{path} is not whole: it ends after {count} rooms.")


def _lines(path: Path) -> Iterator[tuple[int, Any]]:
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            try:
                if line.strip():
                    yield number, json.loads(line)
            except (ValueError, RecursionError):
                raise _damaged(path, number, "it is cut off, or is not JSON") from None


def _damaged(path: Path, number: int, problem: str) -> Refusal:
    return Refusal("bad-backup", f"{path}, line {number}: {problem.rstrip('.')}.")
