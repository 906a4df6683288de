"""A class with connected viewers. Each change is stored, then applied, then sent to them."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

from saucer.classroom import activities, limits, log, messages
from saucer.classroom.state import Classroom
from saucer.classroom.store import ClassStore
from saucer.classroom.tables import Tables
from saucer.engine.errors import Refusal
from saucer.engine.types import Json
from saucer.rooms.entries import Entry
from saucer.rooms.log_follower import LogFollower
from saucer.rooms.manager import RoomManager
from saucer.rooms.messages import refused
from saucer.rooms.store import NOBODY, Presence, StoreFailure
from saucer.rooms.viewers import Send

Decide = Callable[[Classroom], list[Entry]]
"""Makes the entries for a request from the class's latest state. It may be called again."""

_GATHER_SECONDS = 0.05
"""Changes that come this close together, as the moves of many tables do, share one message."""

_log = logging.getLogger(__name__)


@dataclass(slots=True, eq=False)
class Viewer:
    send: Send
    key: str | None
    """A teacher's: the digest of the key."""
    holder: str | None
    """A device's: the digest of its token."""
    last: Json | None = None


class LiveClass(LogFollower[Classroom]):
    _store: ClassStore

    def __init__(
        self, classroom: Classroom, last_entry: Entry, store: ClassStore, manager: RoomManager
    ) -> None:
        super().__init__(store, last_entry)
        self.classroom = classroom
        self.viewers: list[Viewer] = []
        self.tables = Tables(manager, self.tell_soon)
        self._local = self._remote = NOBODY
        self._tables_lock = asyncio.Lock()
        self._telling: asyncio.TimerHandle | None = None
        self._untold: set[Viewer] = set()

    @property
    def _state(self) -> Classroom:
        return self.classroom

    @property
    def presence(self) -> Presence:
        """Its `seats` are pupils' numbers, and its `spectators` are devices with no pupil."""
        return self._here().plus(self._remote)

    async def submit(self, decide: Decide) -> None:
        """Stores the entries that `decide` makes. Returns once the tables follow them too."""
        async with self._write_lock:
            await self._write_and_apply(decide)
        try:
            await self._update_tables()
        except StoreFailure:
            self.changed()  # The request itself is stored, and its tables will follow.

    async def catch_up(self) -> None:
        """Reads what other processes have written."""
        async with self._write_lock:
            await self._catch_up()

    async def refresh(self) -> None:
        """Also reads who is connected to other processes, and brings the tables up to date."""
        await self.catch_up()
        self._remote = await self._store.remote_presence(self.classroom.id)
        await self._update_tables()

    def tell_one(self, viewer: Viewer) -> None:
        """Sends the viewer its message, if that has changed."""
        classroom, rooms = self.classroom, self.tables.rooms
        if classroom.deleted:
            message = refused(log.no_such_class())
        elif viewer.holder is not None:
            message = messages.for_device(classroom, viewer.holder, rooms)
        elif viewer.key == classroom.key:
            message = messages.for_teacher(classroom, self.presence, rooms)
        else:
            message = refused(not_teacher())
        if message != viewer.last:
            viewer.last = message
            viewer.send(message)

    def close(self) -> None:
        super().close()
        if not self._tables_lock.locked():
            self.tables.release()
        self._store.set_presence(self.classroom.id, NOBODY)
        if self._telling is not None:
            self._telling.cancel()

    def _here(self) -> Presence:
        holders = {viewer.holder for viewer in self.viewers} - {None}
        held = [pupil for pupil in self.classroom.pupils.values() if pupil.holder in holders]
        visitors = holders - {pupil.holder for pupil in held}
        return Presence(frozenset(pupil.number for pupil in held), len(visitors))

    def tell_soon(self, devices: Iterable[Viewer] = ()) -> None:
        """Tells the teacher, and these devices."""
        self._untold.update(devices)
        if self._telling is None and not self._closed:
            self._telling = asyncio.get_running_loop().call_later(_GATHER_SECONDS, self._tell)

    def _tell(self) -> None:
        untold, self._untold, self._telling = self._untold, set(), None
        if (here := self._here()) != self._local:
            self._local = here
            self._store.set_presence(self.classroom.id, here)
        for viewer in self.viewers:
            if viewer.holder is None or viewer in untold:
                self.tell_one(viewer)

    async def _write_and_apply(self, decide: Decide) -> None:
        for entry in await self._write(lambda classroom: _entries_within_limit(classroom, decide)):
            self._apply_stored(entry)

    def _apply_stored(self, entry: Entry) -> None:
        log.apply_stored(self.classroom, entry)
        self.tell_soon(self._concerned(entry))

    def _concerned(self, entry: Entry) -> list[Viewer]:
        """Most entries are answers, which change nothing for other pupils' devices."""
        if entry["type"] not in ("answer", "step"):
            return self.viewers
        holder = self.classroom.pupils[entry["pupil"]].holder
        return [viewer for viewer in self.viewers if viewer.holder == holder]

    async def _catch_up(self) -> bool:
        return not self.classroom.deleted and await super()._catch_up()

    async def _reload(self) -> None:
        """A log that is gone altogether was deleted by its teacher."""
        classroom = self.classroom
        if whole := await self._store.read(classroom.id):
            self.classroom, self._last_entry = log.rebuild(classroom.id, whole), whole[-1]
        else:
            classroom.deleted = True
        self.tell_soon(self.viewers)

    async def _update_tables(self) -> None:
        async with self._tables_lock:
            try:
                if not (self.classroom.deleted or self._closed):
                    await self._seat_and_arrange()
            finally:
                if self.classroom.deleted or self._closed:
                    self.tables.release()
                self.tell_soon(self.viewers if self.classroom.tables else ())

    async def _seat_and_arrange(self) -> None:
        def seat(classroom: Classroom) -> list[Entry]:
            return activities.due_entries(classroom, self.presence.seats)

        if seat(self.classroom):
            async with self._write_lock:
                with suppress(_LogFull):
                    await self._write_and_apply(seat)
        held = self.tables.rooms.keys()
        await self.tables.update(self.classroom)
        if made := self.tables.rooms.keys() - held:
            # Another server may have deleted the class while these rooms were being made.
            await self.catch_up()
            if self.classroom.deleted:
                await self._store.erase([*made])

    def _tell_all(self, refusal: Refusal) -> None:
        _log.warning("A class can go no further: %s", refusal.code)
        for viewer in self.viewers:
            viewer.send(refused(refusal))


class _LogFull(Refusal):
    """The log takes no more entries."""


def not_teacher() -> Refusal:
    return Refusal("not-teacher", "Only the teacher's key may do that.")


def _entries_within_limit(classroom: Classroom, decide: Decide) -> list[Entry]:
    if classroom.deleted:
        raise log.no_such_class()
    entries = decide(classroom)
    is_full = classroom.length + len(entries) > limits.MOST_ENTRIES
    if is_full and any(entry["type"] not in ("deleted", "key") for entry in entries):
        raise _LogFull("log-full", "This class's log is full. Start a new class.")
    return entries
