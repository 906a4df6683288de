"""The base class of both databases: the store of rooms and classes, with pruning and export."""

import json
import logging
from abc import abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, Self, TypeVar

from saucer.classroom.store import ClassStore
from saucer.engine.errors import Refusal
from saucer.rooms.entries import Entry
from saucer.rooms.store import Damage, StoreFailure
from saucer.store.batches import Batcher

T = TypeVar("T")

Row = tuple[int, bytes]
"""An entry as it is stored: its number, and its JSON."""

# More entries than fit on three pages of either database.
_MOST_MISSES = 300

_log = logging.getLogger(__name__)


class Append(NamedTuple):
    room: str
    number: int
    entries: Sequence[Entry]
    previous: Entry | None


def unusable(where: object, problem: object, cause: str = "other") -> Refusal:
    """The app explains a `cause` of "damaged", "newer" or "unwritable" in its user's language."""
    message = f"Saucer cannot keep its games in {where}: {problem}."
    return Refusal("bad-store", message, cause=cause)


def check_version(where: object, found: int, known: int) -> None:
    if found > known:
        raise unusable(
            where,
            f"a newer Saucer made it (schema {found}; this one reads up to {known}). "
            "It has been left as it was",
            "newer",
        )


def decode(rows: Sequence[Row], since: int) -> list[Entry]:
    """The entries of these rows, whose numbers must run from `since` without a gap."""
    if not rows or rows[-1][0] == since + len(rows) - 1:
        # One call for all is much quicker. Going row by row is needed only to name the damage.
        with suppress(ValueError, TypeError, RecursionError):
            entries: list[Entry] = json.loads(b"[%b]" % b",".join(body for _, body in rows))
            if len(entries) == len(rows):
                return entries
    for due, (number, body) in enumerate(rows, since):
        if number != due:
            raise Damage(f"entry {due} is missing")
        try:
            json.loads(body)
        except (ValueError, TypeError, RecursionError):
            raise Damage(f"entry {due} is cut off, or is not JSON") from None
    raise Damage("an entry is not JSON")


class Database(ClassStore):
    def __init__(self) -> None:
        self._appends = Batcher(self._commit_and_log)
        self._failing = False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def append(
        self, room: str, number: int, entries: Sequence[Entry], previous: Entry | None = None
    ) -> bool:
        return await self._appends.submit(Append(room, number, entries, previous))

    async def all_logs(self) -> AsyncIterator[tuple[str, list[Entry]]]:
        """Yields each room's id and log, reading one log at a time. It stops at a damaged one."""
        for room in await self.rooms():
            if log := await self.read(room):
                yield room, log

    async def last_times(self, rooms: Sequence[str]) -> dict[str, int]:
        """The time of each room's last entry, where it can be read. `rooms` must be in order."""
        parts = await _around_damage(self._last_times, rooms)
        return {room: time for part in parts for room, time in part if type(time) is int}

    async def last_times_of(self, prefix: str) -> dict[str, int]:
        found = await self._last_times(prefix, f"{prefix}~")
        return {log: time for log, time in found if type(time) is int}

    async def prune(self, before: float, games: Sequence[str]) -> int:
        """Deletes these games' rooms whose last entry is older than `before`. Returns how many.

        It spares a room whose game or time cannot be read.
        """

        async def prune_range(first: str, last: str) -> int:
            return await self._prune(first, last, before, games)

        try:
            return await prune_range("", "~")
        except Damage:
            return sum(await _around_damage(prune_range, [*await self.rooms()]))

    async def salvage(self, room: str) -> list[Row]:
        """Whatever can still be read of a damaged room. It steps over corrupt pages row by row."""
        rows: list[Row] = []
        number = misses = 0
        while misses < _MOST_MISSES:
            try:
                found = await self._first_row_from(room, number)
            except Damage:
                number, misses = number + 1, misses + 1
                continue
            if not found or not isinstance(found[0][0], int):
                break
            rows += found
            number, misses = max(number, found[0][0]) + 1, 0
        return rows

    async def close(self) -> None:
        await self._appends.finish()

    async def check_integrity(self) -> str | None:
        """What is wrong with the database as a whole, if it can tell."""
        return None

    @abstractmethod
    async def erase(self, logs: Sequence[str]) -> None: ...

    @abstractmethod
    async def ping(self) -> None:
        """Refuses unless the store answers, and is one that moves can be written to."""

    @abstractmethod
    async def rooms(self, thorough: bool = False) -> dict[str, str | None]:
        """Every room's id, in order, with its code if that can be read.

        `thorough` also looks for entries whose room is missing from the list of rooms.
        """

    @abstractmethod
    async def _first_row_from(self, room: str, number: int) -> list[Row]: ...

    @abstractmethod
    async def _commit(self, appends: list[Append]) -> list[bool]: ...

    @abstractmethod
    async def _last_times(self, first: str, last: str) -> list[tuple[str, object]]: ...

    @abstractmethod
    async def _prune(self, first: str, last: str, before: float, games: Sequence[str]) -> int: ...

    async def _commit_and_log(self, appends: list[Append]) -> list[bool]:
        try:
            results = await self._commit(appends)
        except StoreFailure as failure:
            if not self._failing:
                _log.warning("Moves are being refused. %s", failure)
            self._failing = True
            raise
        if self._failing:
            _log.info("The store works again.")
        self._failing = False
        return results


async def _around_damage(work: Callable[[str, str], Awaitable[T]], rooms: Sequence[str]) -> list[T]:
    """Runs `work(first, last)` on ranges that cover these rooms, but for the damaged ones."""
    if not rooms:
        return []
    try:
        return [await work(rooms[0], rooms[-1])]
    except Damage:
        if not (half := len(rooms) // 2):
            return []
    return await _around_damage(work, rooms[:half]) + await _around_damage(work, rooms[half:])
