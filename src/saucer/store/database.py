"""The base class of both databases: the rooms' `Store`, plus health checks, pruning and export."""

import logging
from abc import abstractmethod
from collections.abc import AsyncIterator, Sequence
from typing import NamedTuple, Self

from saucer.engine.errors import Refusal
from saucer.rooms.entries import Entry
from saucer.rooms.store import Store
from saucer.store.batches import Batcher

_PAGE_SIZE = 500

_log = logging.getLogger(__name__)


class Append(NamedTuple):
    room: str
    number: int
    entries: Sequence[Entry]


def unusable(where: object, problem: object) -> Refusal:
    return Refusal("bad-store", f"Saucer cannot keep its games in {where}: {problem}.")


def check_version(where: object, found: int, known: int) -> None:
    if found > known:
        raise unusable(
            where,
            f"a newer Saucer made it (schema {found}; this one reads up to {known}). "
            "It has been left as it was",
        )


class Database(Store):
    def __init__(self) -> None:
        self._appends = Batcher(self._commit_and_log)
        self._failing = False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def append(self, room: str, number: int, entries: Sequence[Entry]) -> bool:
        return await self._appends.submit(Append(room, number, entries))

    async def all_logs(self) -> AsyncIterator[tuple[str, list[Entry]]]:
        """Yields each room's id and log, reading one log at a time."""
        rooms = await self._rooms_after("", _PAGE_SIZE)
        while rooms:
            for room in rooms:
                if log := await self.read(room):
                    yield room, log
            rooms = await self._rooms_after(rooms[-1], _PAGE_SIZE)

    async def close(self) -> None:
        await self._appends.finish()

    @abstractmethod
    async def ping(self) -> None:
        """Raises `StoreFailure` unless the store answers."""

    @abstractmethod
    async def prune(self, before: float, games: Sequence[str]) -> int:
        """Deletes these games' rooms whose last entry is older than `before`. Returns how many."""

    @abstractmethod
    async def _commit(self, appends: list[Append]) -> list[bool]: ...

    @abstractmethod
    async def _rooms_after(self, room: str, limit: int) -> list[str]: ...

    async def _commit_and_log(self, appends: list[Append]) -> list[bool]:
        try:
            results = await self._commit(appends)
        except Exception as failure:
            if not self._failing:
                _log.warning("Moves are being refused. %s", failure)
            self._failing = True
            raise
        if self._failing:
            _log.info("The store works again.")
        self._failing = False
        return results
