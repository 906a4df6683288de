"""A room that somebody is in: it stores each change, then applies it, then tells it."""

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
"""Runs slow work where it stalls nobody: in a thread, where there are threads."""

Decide = Callable[[Room], list[Entry]]

_USUAL_PACE = 0.6
_RETRY_SECONDS = 0.5

_log = logging.getLogger(__name__)


def no_such_room() -> Refusal:
    return Refusal("no-such-room", "There is no such room: it is gone, or the link is not whole.")


class LiveRoom:
    def __init__(self, room: Room, store: Store, offload: Offload, patience: float) -> None:
        self.room = room
        self.viewers = Viewers(room, patience, partial(store.set_presence, room.id))
        self.guests = 0  # The viewers, and those on their way in.
        self.pace = _USUAL_PACE
        self._store = store
        self._offload = offload
        self._writing = asyncio.Lock()
        self._behind = False
        self._follower: asyncio.Task[None] | None = None
        self._worker: asyncio.Task[None] | None = None
        self._closed = False

    async def submit(
        self, decide: Decide, asker: Viewer | None = None, ref: int | None = None
    ) -> bool:
        """Logs what `decide` makes of the latest state. Returns whether that was anything."""
        async with self._writing:
            written = await self._write(decide, asker, ref)
            if self.room.status != "playing":
                await self._write(auto_actions.start, None, None)
        self.start_auto_actions()
        return written

    async def refresh(self) -> None:
        """Learns what other processes have written, and who is here through them."""
        async with self._writing:
            await self._catch_up()
        self.viewers.elsewhere = await self._store.remote_presence(self.room.id)
        if not self._closed:
            self.viewers.update()
            self.start_auto_actions()

    def changed(self) -> None:
        """Another process has changed the room."""
        self._behind = True
        if self._follower is None and not self._closed:
            self._follower = asyncio.create_task(self._follow())

    def start_auto_actions(self) -> None:
        """Sees to bots' moves and other chores, if any are due."""
        if self._worker is None and not self._closed and self._has_chores():
            self._worker = asyncio.create_task(self._work())

    def close(self) -> None:
        self._closed = True
        self.viewers.close()
        for task in (self._follower, self._worker):
            if task is not None:
                task.cancel()

    async def _write(self, decide: Decide, asker: Viewer | None, ref: int | None) -> bool:
        room = self.room
        while True:
            try:
                entries = decide(room)
            except Refusal:
                # What is wrong here may be right in the log, if another process has added to it.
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
                # It may be only the store's answer that was lost.
                self.changed()
                raise
            if stored:
                for entry in entries:
                    self.viewers.tell(entry, room.apply(entry), asker, ref)
                return True
            if not await self._catch_up():
                raise no_such_room()

    async def _catch_up(self) -> bool:
        entries = await self._store.read(self.room.id, self.room.length)
        for entry in entries:
            self.viewers.tell(entry, self.room.apply(entry), None, None)
        if entries:
            self.start_auto_actions()
        return bool(entries)

    async def _follow(self) -> None:
        try:
            while self._behind:
                self._behind = False
                try:
                    await self.refresh()
                except StoreFailure:
                    self._behind = True
                    await asyncio.sleep(_RETRY_SECONDS)
        finally:
            self._follower = None

    def _tidy(self, room: Room) -> list[Entry]:
        return auto_actions.tidy(room, self.viewers.here.seats)

    def _has_chores(self) -> bool:
        return auto_actions.bot_to_act(self.room) is not None or bool(self._tidy(self.room))

    async def _work(self) -> None:
        try:
            while self._has_chores():
                try:
                    if not await self.submit(self._tidy):
                        await self._move_bot()
                except StoreFailure:
                    await asyncio.sleep(_RETRY_SECONDS)
        except Refusal as refusal:
            _log.warning("A room can go no further: %s", refusal.code)
        finally:
            self._worker = None

    async def _move_bot(self) -> None:
        if auto_actions.only_bots_play(self.room):
            await asyncio.sleep(self.pace)
        room, length = self.room, self.room.length
        if (seat := auto_actions.bot_to_act(room)) is None:
            return
        think = auto_actions.bot_move(room, seat)
        has_choice = len(room.match.legal(seat)) > 1
        move = await self._offload(think) if has_choice else think()
        await self.submit(lambda room: [move] if room.length == length else [])
