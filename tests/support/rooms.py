"""Rooms that no client could ask for: with stacked piles, or a known seed."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from saucer.rooms.create import Plan
from saucer.rooms.manager import RoomManager
from saucer.store import open_store


def run(coroutine):
    """Runs it in a thread of its own, since Playwright has an event loop going in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def stacked_room(db, game, options=None, seats=None, token=None, seed=None):
    """Writes a room straight into the store, and returns its id."""

    async def write():
        async with await open_store(db) as store:
            return (
                await RoomManager(store).open(Plan(game, options or {}, seats, token, seed=seed))
            ).id

    return run(write())


def stored_room(db, room):
    """The room as the store has it now."""

    async def read():
        async with await open_store(db) as store:
            return await RoomManager(store).load(room)

    return run(read())
