"""A room with connected viewers. Each change is stored, then applied, then sent to them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from saucer.engine.errors import Refusal
from saucer.rooms import auto_actions
from saucer.rooms.entries import Entry
from saucer.rooms.limits import MOST_ENTRIES
from saucer.rooms.room import Room
from saucer.rooms.store import Store, StoreFailure
from saucer.rooms.viewers import Viewer, Viewers

Offload = Callable[[Callable[[], Any]], Awaitable[Any]]
"""Runs slow work in a thread, if the platform has threads."""

Decide = Callable[[Room], list[Entry]]
"""Makes the entries for a request from the room's latest state. It may be called again."""

_DEFAULT_PACE = 0.6
_RETRY_SECONDS = 0.5

_log = logging.getLogger(__name__)


def no_such_room() -> Refusal:
    return Refusal("no-such-room", "There is no such room: it is gone, or the link is not whole.")


class LiveRoom:
    def __init__(self, room: Room, store: Store, offload: Offload, patience: float) -> None:
        self.room = room
        self.viewers = Viewers(room, patience, partial(store.set_presence, room.id))
        self.sessions = 0  # Its viewers, and those who are still connecting.
        self.pace = _DEFAULT_PACE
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
                if await self._catch_up():
                    continue
                raise
            if not entries:
                return False
            if room.length >= MOST_ENTRIES:
                raise Refusal("too-long", f"A room holds {MOST_ENTRIES} moves. Open a new one.")
            try:
                stored = await self._store.append(room.id, room.length, entries)
            except StoreFailure:
                # The append may have succeeded, with only its answer lost, so read the log.
                self.changed()
                raise
            if stored:
                for entry in entries:
                    self.viewers.broadcast(entry, room.apply(entry), sender, ref)
                return True
            if not await self._catch_up():
                raise no_such_room()

    async def _catch_up(self) -> bool:
        entries = await self._store.read(self.room.id, self.room.length)
        for entry in entries:
            self.viewers.broadcast(entry, self.room.apply(entry), None, None)
        if entries:
            self.start_auto_actions()
        return bool(entries)

    async def _sync(self) -> None:
        try:
            while self._stale:
                self._stale = False
                try:
                    await self.refresh()
                except StoreFailure:
                    self._stale = True
                    await asyncio.sleep(_RETRY_SECONDS)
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
        await self.submit(lambda room: [move] if room.length == length else [])
