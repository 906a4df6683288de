"""Creates and finds rooms, and keeps in memory only those that somebody is connected to."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from saucer.engine.errors import Refusal
from saucer.rooms import limits, loading, requests, tokens
from saucer.rooms.create import Plan, first_entries
from saucer.rooms.entries import Entry
from saucer.rooms.live import LiveRoom
from saucer.rooms.loading import Offload
from saucer.rooms.room import Room
from saucer.rooms.store import NOBODY, Damage, Store, Watcher, not_stored
from saucer.rooms.viewers import Viewer
from saucer.rooms.waits import Wait

_ROOMS_WITH_WAITS_KEPT = 1000
_ATTEMPTS_TO_OPEN = 20

_log = logging.getLogger(__name__)


async def _run_inline(work: Callable[[], Any]) -> Any:
    return work()


class RoomManager:
    def __init__(
        self, store: Store, offload: Offload = _run_inline, patience: float = 60.0
    ) -> None:
        """A player who is disconnected for `patience` seconds is away, and a bot may stand in."""
        self.store = store
        self.offload = offload
        self._patience = patience
        self._live: dict[str, LiveRoom] = {}
        self._damage_logged = False
        self._waits: dict[str, dict[Wait, float]] = {}
        self.watchers: list[Watcher] = []
        """Others who need to hear of another process's changes. A store has only one watcher."""
        store.watch(self._changed)

    async def open(self, plan: Plan, chosen_id: str | None = None) -> Room:
        """If a room has the `chosen_id` already, that one is returned."""
        for _ in range(_ATTEMPTS_TO_OPEN):
            room_id = chosen_id or tokens.new_room_id()
            log = first_entries(room_id, plan)
            # The code may be taken, or the id may belong on a damaged page of the database.
            with suppress(Damage):
                if await self.store.create(room_id, log[0]["code"], log):
                    return Room.from_log(room_id, log)
            if chosen_id and await self.store.read(chosen_id):
                return await self.load(chosen_id)
        raise not_stored("the database is damaged")

    async def load(self, room_id: object) -> Room:
        """The room as it is stored. The caller gets its own copy, which is not kept up to date."""
        room, _ = await self._load(room_id)
        return room

    async def find(self, typed: str) -> str:
        """The id of the room with this code. Codes expire, since they are short enough to guess."""
        room_id = await self.store.find(tokens.as_code(typed))
        if room_id and tokens.is_room_id(room_id):
            room = await self.load(room_id)
            recent = time.time() < room.updated + limits.CODE_SECONDS
            if recent or any(seat.kind == "open" for seat in room.seats):
                return room_id
            # The code may be on a viewer's screen.
            if room_id in self._live or await self.store.remote_presence(room_id) != NOBODY:
                return room_id
        raise Refusal("no-such-code", "No open room has that code.")

    async def hand_over(self, room_id: str, seats: Sequence[int]) -> str:
        """A key to these seats, for the host to give out."""
        key = tokens.new_key()
        while True:
            room, last_entry = await self._load(room_id)
            entries = requests.hand_over(room, [*seats], key)
            if await self.store.append(room.id, room.length, entries, last_entry):
                return key

    async def enter(self, room_id: str, viewer: Viewer) -> LiveRoom:
        live = await self._acquire(room_id)
        try:
            _check_spectator_limit(live, viewer)
        except Refusal:
            self._release(live)
            raise
        live.viewers.connected.append(viewer)
        live.viewers.update()
        live.start_auto_actions()
        return live

    def leave(self, live: LiveRoom, viewer: Viewer) -> None:
        if viewer in live.viewers.connected:
            live.viewers.connected.remove(viewer)
        self._release(live)

    async def hold(self, room_id: str, listener: Callable[[], None]) -> LiveRoom:
        """Keeps a room live until `release`, without being seen in it."""
        live = await self._acquire(room_id)
        live.listeners.append(listener)
        return live

    def release(self, live: LiveRoom, listener: Callable[[], None]) -> None:
        live.listeners.remove(listener)
        self._release(live)

    def connected_seats(self) -> list[tuple[Room, frozenset[int]]]:
        """Each live room, with the seats whose players are connected to this process."""
        return [(live.room, live.viewers.local.seats) for live in self._live.values()]

    async def close(self) -> None:
        while self._live:
            self._live.popitem()[1].close()
        await asyncio.sleep(0)

    async def _acquire(self, room_id: str) -> LiveRoom:
        if room_id not in self._live:
            loaded = await self._load(room_id)
            if room_id not in self._live:
                self._live[room_id] = LiveRoom(*loaded, self.store, self.offload, self._patience)
                self._live[room_id].viewers.waits.began = self._waits.pop(room_id, {})
        live = self._live[room_id]
        live.sessions += 1
        try:
            # Even a room that was just loaded may have changed while it was being read.
            await live.refresh()
        except BaseException:
            self._release(live)
            raise
        return live

    def _release(self, live: LiveRoom) -> None:
        live.sessions -= 1
        if self._live.get(live.room.id) is not live:
            return
        if live.sessions:
            live.viewers.update()
        else:
            self._live.pop(live.room.id).close()
            self._keep_waits(live)

    async def _load(self, room_id: object) -> tuple[Room, Entry]:
        try:
            return await loading.load(self.store, self.offload, room_id)
        except Damage:
            if not self._damage_logged:
                _log.warning("A stored room is damaged. `saucer games --all` names it.")
            self._damage_logged = True
            raise

    def _keep_waits(self, live: LiveRoom) -> None:
        """So that a player who reloads the page does not start to wait all over again."""
        if live.viewers.had_player and live.viewers.waits.began:
            self._waits[live.room.id] = live.viewers.waits.began
            if len(self._waits) > _ROOMS_WITH_WAITS_KEPT:
                del self._waits[next(iter(self._waits))]

    def _changed(self, room_id: str | None) -> None:
        for changed in self._live if room_id is None else [room_id]:
            if live := self._live.get(changed):
                live.changed()
        for watcher in self.watchers:
            watcher(room_id)


def _check_spectator_limit(live: LiveRoom, viewer: Viewer) -> None:
    most = limits.MOST_SPECTATORS
    watching = live.viewers.local.plus(live.viewers.remote).spectators
    if watching >= most and not live.room.held_by(viewer.holder):
        raise Refusal("too-many-spectators", f"A room holds {most} spectators.", most=most)
