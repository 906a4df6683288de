"""The file of a backup.

Format version 1 is JSON Lines: `{"saucer-backup": 1}`, then `{"room": id, "log": entries}` for
each room or class, then `{"rooms": count}`, which shows that the file was not cut off.
"""

import codecs
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from saucer.engine.errors import Refusal, quote
from saucer.engine.types import Json
from saucer.store.inspection import Damaged, Whole, inspect_log

VERSION = 1

_HEADER_KEY = "saucer-backup"
_LONGEST_HEADER = 200
# These find what names a room even in a line that is not JSON.
_ROOM_ID = re.compile(r'"room":\s*"((?:class-)?[0-9a-f]{24})"')
_CODE = re.compile(r'"code":\s*"(\w+)"')


class BadLine(NamedTuple):
    number: int
    text: str
    room: Damaged | None
    """None if the line does not look like a room's."""

    def __str__(self) -> str:
        return f"Line {self.number}: {self.room or 'This is no line of a backup.'}"


def header() -> bytes:
    return line({_HEADER_KEY: VERSION})


def line(value: Json) -> bytes:
    return f"{json.dumps(value)}\n".encode()


def is_backup(path: Path) -> bool:
    with _open(path) as file:
        return _HEADER_KEY in file.read(40)


def room_ids(path: Path) -> set[str]:
    with _open(path) as file:
        return {found[1] for text in file if (found := _ROOM_ID.search(text))}


def check_header(path: Path) -> None:
    """Refuses a file of which nothing can be read."""
    with _open(path) as file:
        first = file.read(_LONGEST_HEADER).lstrip().partition("\n")[0]
    match _parse(first):
        case {"saucer-backup": int(version)} if version > VERSION:
            problem = f"it has format {quote(version)}, and needs a newer Saucer"
            raise Refusal("bad-backup", f"{path}, line 1: {problem}.")
        case {"saucer-backup": 1}:
            return
    raise Refusal(
        "bad-backup",
        f"{path} is not a backup made by `saucer export`, "
        f"whose first line is {header().decode().strip()}.",
    )


def read(path: Path) -> Iterator[Whole | BadLine | str]:
    """Yields each room or bad line, and then a message if rooms are missing from the file."""
    check_header(path)
    count, expected = 0, None
    with _open(path) as file:
        for number, text in enumerate(file, 1):
            match _parse(text):
                case {"room": str(room), "log": list(log)}:
                    count += 1
                    found = inspect_log(room, log)
                    yield found if isinstance(found, Whole) else BadLine(number, text, found)
                case {"saucer-backup": 1}:
                    pass
                case {"rooms": int(total)}:
                    # Several backups may have been joined into one file.
                    expected = (expected or 0) + total
                case _ if text.strip():
                    damaged = _named_room(text)
                    count += damaged is not None
                    yield BadLine(number, text, damaged)
    if expected is None:
        yield f"{path} is not whole: it ends after {count} rooms, so more may be missing."
    elif expected != count:
        yield f"{path} is not whole: it should hold {quote(expected)} rooms, but has {count}."


def _named_room(text: str) -> Damaged | None:
    room, code = (found and found[1] for found in (_ROOM_ID.search(text), _CODE.search(text)))
    return Damaged(room, code, "it is cut off, or is not a room's JSON") if room or code else None


def _parse(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeated_keys)
    except (ValueError, RecursionError):
        return None


def _without_repeated_keys(pairs: list[tuple[str, Any]]) -> Json:
    """A stretch that is cut out can merge two entries into one, whose later values would win."""
    if len(value := dict(pairs)) < len(pairs):
        raise ValueError("A key is repeated.")
    return value


def _open(path: Path) -> TextIO:
    """Notepad and PowerShell may save a file with a byte order mark, or as UTF-16."""
    with path.open("rb") as file:
        is_utf_16 = file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    if is_utf_16:
        return path.open(encoding="utf-16", errors="backslashreplace")
    return path.open(encoding="utf-8-sig", errors="surrogateescape")
