"""The interface of a store of room logs. SQLite, PostgreSQL and IndexedDB each implement it."""

import json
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

    cause = "it does not answer"


class Damage(Refusal):
    """A room's stored log cannot be read, or does not replay."""

    def __init__(self, problem: str) -> None:
        super().__init__("damaged-room", "This room's stored log is damaged. Tell the host.")
        self.problem = problem
        """For the host alone, because it may quote a secret move."""


def not_stored(cause: object) -> StoreFailure:
    failure = StoreFailure("not-stored", f"The store of games failed, so nothing changed: {cause}.")
    failure.cause = str(cause)
    return failure


def is_stored_as(entry: Entry, stored: object) -> bool:
    """Whether the two are equal as JSON, where a tuple is a list and every key is text."""
    return entry == stored or bool(json.loads(json.dumps(entry)) == stored)


class Store(Protocol):
    """A write returns once it is durable. Any coroutine may raise `StoreFailure` or `Damage`."""

    async def create(self, room: str, code: str, entries: Sequence[Entry]) -> bool:
        """False if a room has this id or this code already."""

    async def append(
        self, room: str, number: int, entries: Sequence[Entry], previous: Entry | None = None
    ) -> bool:
        """Writes all or none, from this number on.

        False if the number is taken, or if the entry before it is missing or is not `previous`.
        """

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
