"""A room with connected viewers. Each change is stored, then applied, then sent to them."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from saucer.engine.errors import Refusal
from saucer.rooms import auto_actions, messages
from saucer.rooms.entries import Entry
from saucer.rooms.loading import Offload, apply_stored, load
from saucer.rooms.log_follower import RETRY_SECONDS, LogFollower
from saucer.rooms.room import Room
from saucer.rooms.store import Store, StoreFailure
from saucer.rooms.viewers import Viewer, Viewers

Decide = Callable[[Room], list[Entry]]
"""Makes the entries for a request from the room's latest state. It may be called again."""

_DEFAULT_PACE = 0.6

_log = logging.getLogger(__name__)


def _moves_lost() -> StoreFailure:
    return StoreFailure(
        "moves-lost", "The store lost this room's latest moves. Play goes on from those it has."
    )


class LiveRoom(LogFollower[Room]):
    def __init__(
        self, room: Room, last_entry: Entry, store: Store, offload: Offload, patience: float
    ) -> None:
        super().__init__(store, last_entry)
        self.room = room
        self.viewers = Viewers(room, patience, partial(store.set_presence, room.id))
        self.pace = _DEFAULT_PACE
        self.listeners: list[Callable[[], None]] = []
        """Each is called when entries have been applied."""
        self._patience = patience
        self._offload = offload
        self._auto_task: asyncio.Task[None] | None = None

    @property
    def _state(self) -> Room:
        return self.room

    async def submit(
        self, decide: Decide, sender: Viewer | None = None, ref: int | None = None
    ) -> bool:
        """Stores and broadcasts the entries that `decide` makes. Returns whether there were any."""
        async with self._write_lock:
            written = await self._write_and_tell(decide, sender, ref)
            if self.room.status != "playing":
                await self._write_and_tell(auto_actions.start, None, None)
        self.start_auto_actions()
        return written

    async def refresh(self) -> None:
        """Reads what other processes have written, and who is connected to them."""
        async with self._write_lock:
            await self._catch_up()
        self.viewers.remote = await self._store.remote_presence(self.room.id)
        if not self._closed:
            self.viewers.update()
            self.start_auto_actions()

    def start_auto_actions(self) -> None:
        """Starts the task that moves for bots and writes other automatic entries, if any is due."""
        if self._auto_task is None and not self._closed and self._has_auto_actions():
            self._auto_task = asyncio.create_task(self._run_auto_actions())

    def close(self) -> None:
        super().close()
        self.viewers.close()
        if self._auto_task is not None:
            self._auto_task.cancel()

    async def _write_and_tell(self, decide: Decide, sender: Viewer | None, ref: int | None) -> bool:
        room = self.room

        def decide_unless_reloaded(latest: Room) -> list[Entry]:
            if latest is not room:  # The request was about a state that is lost.
                raise _moves_lost()
            return decide(room)

        if entries := await self._write(decide_unless_reloaded):
            for entry in entries:
                self.viewers.broadcast(entry, room.apply(entry), sender, ref)
            self._tell_listeners()
        return bool(entries)

    async def _catch_up(self) -> bool:
        if changed := await super()._catch_up():
            self._tell_listeners()
            self.start_auto_actions()
        return changed

    def _apply_stored(self, entry: Entry) -> None:
        self.viewers.broadcast(entry, apply_stored(self.room, entry), None, None)

    def _tell_listeners(self) -> None:
        for listener in self.listeners:
            listener()

    async def _reload(self) -> None:
        room, last_entry = await load(self._store, self._offload, self.room.id)
        _log.warning("The store has lost a room's latest entries. The room was reloaded.")
        self._tell_all(_moves_lost())
        self.room, self._last_entry = room, last_entry
        if self._closed:
            return
        old = self.viewers
        old.close()
        self.viewers = Viewers(room, self._patience, partial(self._store.set_presence, room.id))
        self.viewers.connected, self.viewers.remote = old.connected, old.remote
        for viewer in old.connected:
            viewer.room, viewer.match = None, 0
        self.viewers.update()

    def _tell_all(self, refusal: Refusal) -> None:
        for viewer in self.viewers.connected:
            viewer.send(messages.refused(refusal))

    def _due_entries(self, room: Room) -> list[Entry]:
        return auto_actions.due_entries(room, self.viewers.local.seats)

    def _has_auto_actions(self) -> bool:
        return auto_actions.bot_to_act(self.room) is not None or bool(self._due_entries(self.room))

    async def _run_auto_actions(self) -> None:
        try:
            while self._has_auto_actions():
                try:
                    if not await self.submit(self._due_entries):
                        await self._move_bot()
                except StoreFailure:
                    await asyncio.sleep(RETRY_SECONDS)
        except Refusal as refusal:
            _log.warning("A room can go no further: %s", refusal.code)
        finally:
            self._auto_task = None

    async def _move_bot(self) -> None:
        if auto_actions.only_bots_play(self.room):
            await asyncio.sleep(self.pace)
        room, length = self.room, self.room.length
        if (seat := auto_actions.bot_to_act(room)) is None:
            return
        find_move = auto_actions.bot_move(room, seat)
        has_choice = len(room.match.legal(seat)) > 1
        move = await self._offload(find_move) if has_choice else find_move()
        await self.submit(lambda latest: [move] if latest is room and room.length == length else [])
