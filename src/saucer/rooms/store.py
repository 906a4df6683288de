"""The interface of a store of room logs. SQLite, PostgreSQL and IndexedDB each implement it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from saucer.engine.errors import Refusal
from saucer.rooms.entries import Entry


class Presence(NamedTuple):
    """Who is connected to a room."""

    seats: frozenset[int] = frozenset()
    spectators: int = 0

    def plus(self, other: "Presence") -> "Presence":
        return Presence(self.seats | other.seats, self.spectators + other.spectators)


NOBODY = Presence()

Watcher = Callable[[str | None], None]
"""Called with the id of a room that another process changed, or with None if any may have."""


class StoreFailure(Refusal):
    """The store did not answer, or could not write."""


def not_stored(cause: object) -> StoreFailure:
    return StoreFailure("not-stored", f"The store of games failed, so nothing changed: {cause}.")


class Store(Protocol):
    """A write returns once it is durable. Every coroutine may raise `StoreFailure`."""

    async def create(self, room: str, code: str, entries: Sequence[Entry]) -> bool:
        """False if a room has this id or this code already."""

    async def append(self, room: str, number: int, entries: Sequence[Entry]) -> bool:
        """Writes all or none, from this number on. False if it is taken or the room is gone."""

    async def read(self, room: str, since: int = 0) -> list[Entry]: ...

    async def find(self, code: str) -> str | None: ...

    # Only a store that several processes share needs the methods below.

    def watch(self, watcher: Watcher) -> None:
        return

    def set_presence(self, room: str, presence: Presence) -> None:
        """Tells other processes who is connected to the room through this one."""
        return

    async def remote_presence(self, room: str) -> Presence:
        return NOBODY
