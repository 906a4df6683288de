"""A room with connected viewers. Each change is stored, then applied, then sent to them."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from saucer.engine.errors import Refusal
from saucer.rooms import auto_actions, messages
from saucer.rooms.entries import Entry
from saucer.rooms.loading import Offload, apply_stored, load
from saucer.rooms.room import Room
from saucer.rooms.store import Store, StoreFailure, is_stored_as, not_stored
from saucer.rooms.viewers import Viewer, Viewers

Decide = Callable[[Room], list[Entry]]
"""Makes the entries for a request from the room's latest state. It may be called again."""

_DEFAULT_PACE = 0.6
_RETRY_SECONDS = 0.5

_log = logging.getLogger(__name__)


def _moves_lost() -> StoreFailure:
    return StoreFailure(
        "moves-lost", "The store lost this room's latest moves. Play goes on from those it has."
    )


class LiveRoom:
    def __init__(
        self, room: Room, last_entry: Entry, store: Store, offload: Offload, patience: float
    ) -> None:
        self.room = room
        self.viewers = Viewers(room, patience, partial(store.set_presence, room.id))
        self.sessions = 0  # Its viewers, and those who are still connecting.
        self.pace = _DEFAULT_PACE
        self.listeners: list[Callable[[], None]] = []
        """Each is called when entries have been applied."""
        self._last_entry = last_entry
        self._patience = patience
        self._store = store
        self._offload = offload
        self._write_lock = asyncio.Lock()
        self._stale = False
        self._sync_task: asyncio.Task[None] | None = None
        self._auto_task: asyncio.Task[None] | None = None
        self._closed = False

    async def submit(
        self, decide: Decide, sender: Viewer | None = None, ref: int | None = None
    ) -> bool:
        """Stores and broadcasts the entries that `decide` makes. Returns whether there were any."""
        async with self._write_lock:
            written = await self._write(decide, sender, ref)
            if self.room.status != "playing":
                await self._write(auto_actions.start, None, None)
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

    def changed(self) -> None:
        """Another process has changed the room."""
        self._stale = True
        if self._sync_task is None and not self._closed:
            self._sync_task = asyncio.create_task(self._sync())

    def start_auto_actions(self) -> None:
        """Starts the task that moves for bots and writes other automatic entries, if any is due."""
        if self._auto_task is None and not self._closed and self._has_auto_actions():
            self._auto_task = asyncio.create_task(self._run_auto_actions())

    def close(self) -> None:
        self._closed = True
        self.viewers.close()
        for task in (self._sync_task, self._auto_task):
            if task is not None:
                task.cancel()

    async def _write(self, decide: Decide, sender: Viewer | None, ref: int | None) -> bool:
        room = self.room
        while True:
            try:
                entries = decide(room)
            except Refusal:
                # The request may be valid after entries that another process has added.
                if await self._catch_up_with(room):
                    continue
                raise
            if not entries:
                return False
            try:
                stored = await self._store.append(room.id, room.length, entries, self._last_entry)
            except StoreFailure:
                # The append may have succeeded, with only its answer lost, so read the log.
                self.changed()
                raise
            if stored:
                self._last_entry = entries[-1]
                for entry in entries:
                    self.viewers.broadcast(entry, room.apply(entry), sender, ref)
                self._tell_listeners()
                return True
            if not await self._catch_up_with(room):
                raise not_stored("it refuses an entry that follows its log")

    async def _catch_up_with(self, room: Room) -> bool:
        """Refuses the request in hand if the room is reloaded, since it was about a lost state."""
        changed = await self._catch_up()
        if self.room is not room:
            raise _moves_lost()
        return changed

    async def _catch_up(self) -> bool:
        stored = await self._store.read(self.room.id, self.room.length - 1)
        if not stored or not is_stored_as(self._last_entry, stored[0]):
            await self._reload()
        elif len(stored) == 1:
            return False
        else:
            for entry in stored[1:]:
                events = apply_stored(self.room, entry)
                self._last_entry = entry
                self.viewers.broadcast(entry, events, None, None)
        self._tell_listeners()
        self.start_auto_actions()
        return True

    def _tell_listeners(self) -> None:
        for listener in self.listeners:
            listener()

    async def _reload(self) -> None:
        """Starts again from the log, which has lost entries, as it may in a database's failover."""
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

    async def _sync(self) -> None:
        try:
            while self._stale:
                self._stale = False
                try:
                    await self.refresh()
                except StoreFailure:
                    self._stale = True
                    await asyncio.sleep(_RETRY_SECONDS)
        except Refusal as refusal:
            self._tell_all(refusal)
        finally:
            self._sync_task = None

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
                    await asyncio.sleep(_RETRY_SECONDS)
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
