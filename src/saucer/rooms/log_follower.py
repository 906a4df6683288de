"""Keeps a state in step with its stored log, which other processes may write to as well."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from saucer.engine.errors import Refusal
from saucer.rooms.entries import Entry
from saucer.rooms.store import Store, StoreFailure, is_stored_as, not_stored

RETRY_SECONDS = 0.5


class Logged(Protocol):
    id: str
    length: int
    """The entries that have been applied to it."""


S = TypeVar("S", bound=Logged)


class LogFollower(ABC, Generic[S]):
    """Hold `_write_lock` to call `_write` or `_catch_up`."""

    def __init__(self, store: Store, last_entry: Entry) -> None:
        self.sessions = 0
        """Its viewers, and those who are still connecting. A manager closes it at 0."""
        self._store = store
        self._last_entry = last_entry
        self._write_lock = asyncio.Lock()
        self._stale = False
        self._sync_task: asyncio.Task[None] | None = None
        self._closed = False

    @property
    @abstractmethod
    def _state(self) -> S: ...

    @abstractmethod
    async def refresh(self) -> None:
        """Catches up, and does whatever follows from that."""

    @abstractmethod
    def _apply_stored(self, entry: Entry) -> None:
        """Applies an entry that was read from the log."""

    @abstractmethod
    async def _reload(self) -> None:
        """Starts again from the log, which has lost entries, as it may in a database's failover."""

    @abstractmethod
    def _tell_all(self, refusal: Refusal) -> None: ...

    def changed(self) -> None:
        """Another process has changed the log, or some work on it has failed."""
        self._stale = True
        if self._sync_task is None and not self._closed:
            self._sync_task = asyncio.create_task(self._sync())

    def close(self) -> None:
        self._closed = True
        if self._sync_task is not None:
            self._sync_task.cancel()

    async def _write(self, decide: Callable[[S], list[Entry]]) -> list[Entry]:
        """Stores the entries that `decide` makes, and returns them. The caller applies them.

        If another process has written first, it catches up and calls `decide` again.
        """
        while True:
            state = self._state
            try:
                entries = decide(state)
            except Refusal:
                # The request may be valid after entries that another process has added.
                if await self._catch_up():
                    continue
                raise
            if not entries:
                return entries
            try:
                stored = await self._store.append(state.id, state.length, entries, self._last_entry)
            except StoreFailure:
                # The append may have succeeded, with only its answer lost, so read the log.
                self.changed()
                raise
            if stored:
                self._last_entry = entries[-1]
                return entries
            if not await self._catch_up():
                raise not_stored("it refuses an entry that follows its log")

    async def _catch_up(self) -> bool:
        """Returns whether the state has changed."""
        state = self._state
        stored = await self._store.read(state.id, state.length - 1)
        if not stored or not is_stored_as(self._last_entry, stored[0]):
            await self._reload()
            return True
        for entry in stored[1:]:
            self._apply_stored(entry)
            self._last_entry = entry
        return len(stored) > 1

    async def _sync(self) -> None:
        try:
            while self._stale:
                self._stale = False
                try:
                    await self.refresh()
                except StoreFailure:
                    self._stale = True
                    await asyncio.sleep(RETRY_SECONDS)
        except Refusal as refusal:
            self._tell_all(refusal)
        finally:
            self._sync_task = None
