"""Reads and replays stored rooms, and tells the whole ones from the damaged ones."""

import json
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from saucer.classroom import log as class_log
from saucer.classroom.state import Classroom
from saucer.engine.errors import Refusal, quote
from saucer.rooms.entries import Entry
from saucer.rooms.loading import rebuild
from saucer.rooms.room import Room
from saucer.rooms.store import Damage
from saucer.store.database import Database


class Whole(NamedTuple):
    id: str
    log: list[Entry]
    room: Room | Classroom | Refusal
    """The refusal if its game is not installed."""


class Damaged(NamedTuple):
    id: str | None
    code: str | None
    problem: str

    @property
    def name(self) -> str:
        """What the host can know it by. The damage may be in these too, so they are kept short."""
        code, room = (self.code or "")[:12], (self.id or "")[:30]
        kind = "Class" if class_log.is_class_id(self.id) else "Room"
        return f"{kind} {code} ({room})" if code and room else f"{kind} {code or room or '?'}"

    def __str__(self) -> str:
        return f"{self.name} is damaged: {self.problem}."


def inspect_log(room_id: str, log: list[Entry]) -> Whole | Damaged:
    """A log that passes can be written to any store, and loads from there."""
    try:
        _check_storable(log)
        replay = class_log.rebuild if class_log.is_class_id(room_id) else rebuild
        return Whole(room_id, log, replay(room_id, log))
    except Refusal as refusal:
        if refusal.code == "game-not-installed":
            return Whole(room_id, log, refusal)
        problem = refusal.problem if isinstance(refusal, Damage) else _why_newer(refusal)
    match log:
        case [{"code": str(code)}, *_]:
            return Damaged(room_id, code, problem)
    return Damaged(room_id, None, problem)


async def inspect_rooms(
    store: Database, rooms: Mapping[str, str | None]
) -> AsyncIterator[Whole | Damaged]:
    """Yields each of these rooms, but for one that has been deleted since it was listed."""
    for room_id, code in rooms.items():
        try:
            log = await store.read(room_id)
        except Damage as damage:
            yield Damaged(room_id, code, damage.problem)
            continue
        if log:
            found = inspect_log(room_id, log)
            yield found._replace(code=code or found.code) if isinstance(found, Damaged) else found
        elif not await _is_deleted(store, code):
            yield Damaged(room_id, code, "none of its entries can be found")


async def _is_deleted(store: Database, code: str | None) -> bool:
    with suppress(Damage):
        return code is None or await store.find(code) is None
    return False


def _why_newer(refusal: Refusal) -> str:
    if "type" not in refusal.facts:
        return "a newer Saucer opened it, or its version has been changed"
    kind = quote(refusal.facts["type"])
    return f"an entry has the unknown type {kind}, unless a newer Saucer wrote it"


def _check_storable(log: list[Entry]) -> None:
    """Python reads some JSON that PostgreSQL refuses, and that Saucer never writes."""
    try:
        text = json.dumps(log, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError):
        raise Damage("it holds bytes that are not text, or a value that is not JSON") from None
    if rb"\u0000" in text.replace(rb"\\", b""):
        raise Damage("it holds a null character")
