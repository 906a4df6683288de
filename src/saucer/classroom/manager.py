"""Starts, finds and deletes classes, and keeps in memory those that somebody is connected to."""

import logging
import time
from contextlib import suppress
from functools import partial

from saucer.classroom import limits, log
from saucer.classroom.live import LiveClass, Viewer, not_teacher
from saucer.classroom.state import Classroom
from saucer.classroom.store import ClassStore
from saucer.engine.errors import Refusal
from saucer.rooms import tokens
from saucer.rooms.entries import Entry, entry
from saucer.rooms.manager import RoomManager
from saucer.rooms.store import Damage, not_stored

_ATTEMPTS_TO_START = 20
_DAY = 24 * 3600

_log = logging.getLogger(__name__)


class ClassManager:
    def __init__(self, store: ClassStore, rooms: RoomManager) -> None:
        self.offload = rooms.offload
        self._rooms = rooms
        self._store = store
        self._live: dict[str, LiveClass] = {}
        rooms.watchers.append(self._changed)

    async def start(self, key: str) -> Classroom:
        if len(await self._store.last_times_of(log.ID_PREFIX)) >= (most := limits.MOST_CLASSES):
            message = f"This server keeps {most} classes at most. Delete one that is over."
            raise Refusal("too-many-classes", message, most=most)
        for _ in range(_ATTEMPTS_TO_START):
            class_id, first = log.new_class_id(), log.first_entry(key)
            # The code may be taken, or the id may belong on a damaged page of the database.
            with suppress(Damage):
                if await self._store.create(class_id, first["code"], [first]):
                    return Classroom(class_id, first)
        raise not_stored("the database is damaged")

    async def find(self, typed: str) -> str | None:
        """The id of the class with this code."""
        found = await self._store.find(tokens.as_code(typed))
        return found if log.is_class_id(found) else None

    async def load(self, class_id: object) -> Classroom:
        """The class as it is stored. The caller's copy is not kept up to date."""
        classroom, _ = await self._load(class_id)
        return classroom

    async def replace_key(self, class_id: str) -> str:
        """A new key for the teacher, for the host to give out. The old one stops working."""
        key = tokens.new_key()
        while True:
            classroom, last = await self._load(class_id)
            entries = [entry("key", key=tokens.digest(key))]
            if await self._store.append(class_id, classroom.length, entries, last):
                return key

    async def enter(self, class_id: str, viewer: Viewer) -> LiveClass:
        if class_id not in self._live:
            loaded = await self._load(class_id)
            if class_id not in self._live:
                self._live[class_id] = LiveClass(*loaded, self._store, self._rooms)
        live = self._live[class_id]
        live.sessions += 1
        try:
            await live.refresh()
            _check_admission(live, viewer)
            live.viewers.append(viewer)
            await live.submit(lambda _: [])  # A pupil who has come back may need a seat.
        except BaseException:
            self.leave(live, viewer)
            raise
        live.tell_one(viewer)
        return live

    def leave(self, live: LiveClass, viewer: Viewer) -> None:
        live.sessions -= 1
        if viewer in live.viewers:
            live.viewers.remove(viewer)
        if live.sessions:
            live.tell_soon()
        elif self._live.get(live.classroom.id) is live:
            self._live.pop(live.classroom.id).close()

    async def delete(self, live: LiveClass) -> None:
        """Marks it first. Then other servers hear of it, and a crash cannot leave a part of it."""
        if not live.classroom.deleted:
            await live.submit(lambda _: [entry("deleted")])
        await self._erase(live.classroom)

    async def delete_idle(self) -> None:
        """Also finishes any deletion that was cut off."""
        oldest = time.time() - limits.IDLE_DAYS * _DAY
        for class_id, updated in (await self._store.last_times_of(log.ID_PREFIX)).items():
            try:
                stored = await self._store.read(class_id)
                if stored and (updated < oldest or stored[-1].get("type") == "deleted"):
                    await self._erase(await self.offload(partial(log.rebuild, class_id, stored)))
                    self._changed(class_id)
            except Refusal as refusal:
                _log.warning("An old class could not be deleted. %s", refusal)

    def pupils_connected(self) -> int:
        return sum(len(live.presence.seats) for live in self._live.values())

    async def close(self) -> None:
        while self._live:
            self._live.popitem()[1].close()

    async def _erase(self, classroom: Classroom) -> None:
        await self._store.erase([*classroom.rooms, classroom.id])

    async def _load(self, class_id: object) -> tuple[Classroom, Entry]:
        if not log.is_class_id(class_id) or not (stored := await self._store.read(class_id)):
            raise log.no_such_class()
        classroom: Classroom = await self.offload(lambda: log.rebuild(class_id, stored))
        if classroom.deleted:
            raise log.no_such_class()
        return classroom, stored[-1]

    def _changed(self, changed: str | None) -> None:
        for class_id, live in self._live.items():
            if changed in (None, class_id):
                live.changed()


def _check_admission(live: LiveClass, viewer: Viewer) -> None:
    if viewer.holder is None and viewer.key != live.classroom.key:
        raise not_teacher()
    is_visitor = viewer.holder is not None and not live.classroom.held_by(viewer.holder)
    if is_visitor and live.presence.spectators >= limits.MOST_VISITORS:
        raise Refusal("too-crowded", "Too many devices are waiting to join this class.")
