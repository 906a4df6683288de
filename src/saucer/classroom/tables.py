"""Keeps the rooms of a class's tables in step with the class.

The class's log is written first, and says what each room should be. So after a crash, or on
another server, doing this again finishes whatever was left half done.
"""

import asyncio
from collections.abc import Callable

from saucer.classroom import activities
from saucer.classroom.state import Classroom, Table
from saucer.engine.errors import Refusal
from saucer.engine.types import Json
from saucer.rooms.entries import Entry, entry
from saucer.rooms.live import LiveRoom
from saucer.rooms.manager import RoomManager
from saucer.rooms.room import Room
from saucer.rooms.store import Damage


class Tables:
    def __init__(self, manager: RoomManager, on_change: Callable[[], None]) -> None:
        self._manager = manager
        self._on_change = on_change
        self._held: dict[str, LiveRoom] = {}

    @property
    def rooms(self) -> dict[str, Room]:
        return {room_id: live.room for room_id, live in self._held.items()}

    async def update(self, classroom: Classroom) -> None:
        """Run only one of these at a time."""
        wanted = {table.room: table for table in classroom.tables.values()}
        work = [self._update(classroom, table) for table in wanted.values()]
        work += [self._close(classroom, room_id) for room_id in self._held.keys() - wanted.keys()]
        for result in await asyncio.gather(*work, return_exceptions=True):
            # One damaged room must not hold up the other tables.
            if isinstance(result, BaseException) and not isinstance(result, Damage):
                raise result

    def release(self) -> None:
        while self._held:
            self._manager.release(self._held.popitem()[1], self._on_change)

    async def _update(self, classroom: Classroom, table: Table) -> None:
        if table.room not in self._held:
            if classroom.tables.get(table.number) != table:
                return
            await self._hold(classroom, table)
        await self._held[table.room].submit(lambda room: _arrange(classroom, room))

    async def _hold(self, classroom: Classroom, table: Table) -> None:
        plan = activities.room_plan(classroom, table)
        try:
            live = await self._manager.hold(table.room, self._on_change)
        except Refusal as refusal:
            if refusal.code != "no-such-room":
                raise
            await self._manager.open(plan, table.room)
            live = await self._manager.hold(table.room, self._on_change)
        self._held[table.room] = live

    async def _close(self, classroom: Classroom, room_id: str) -> None:
        await self._held[room_id].submit(lambda room: _arrange(classroom, room))
        self._manager.release(self._held.pop(room_id), self._on_change)


def _arrange(classroom: Classroom, room: Room) -> list[Entry]:
    """A room whose table has closed stays paused. A server that is behind changes nothing."""
    now = room.arrangement
    table = next((table for table in classroom.tables.values() if table.room == room.id), None)
    wanted: Json = {"people": now.people, "paused": True, "ending": True}
    if table is not None:
        pupils = [None if number is None else classroom.pupils[number] for number in table.pupils]
        wanted = {
            "people": [pupil and {"name": pupil.label, "holder": pupil.holder} for pupil in pupils],
            "paused": classroom.paused,
            "ending": classroom.ending and table.step is None,
        }
    if now.as_of >= classroom.length or now._replace(**wanted) == now:
        return []
    return [entry("arrange", as_of=classroom.length, **wanted)]
