"""Rooms that no client could ask for: with stacked piles, a known seed, or moves made already."""

import asyncio
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from saucer.rooms.create import Plan
from saucer.rooms.manager import RoomManager
from saucer.store import open_store


def run(coroutine):
    """Runs it in a thread of its own, since Playwright has an event loop going in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def stacked_room(db, game, options=None, seats=None, token=None, seed=None, played=()):
    """Writes a room straight into the store, and returns its id. `played` has (seat, action)s."""

    async def write():
        async with await open_store(db) as store:
            plan = Plan(game, options or {}, seats, token, seed=seed)
            room = (await RoomManager(store).open(plan)).id
            if played:
                assert await store.append(room, len(await store.read(room)), [*_moves(played)])
            return room

    return run(write())


def _moves(played):
    numbers = Counter()
    for seat, action in played:
        move = {"seat": seat, "number": numbers[seat], "actions": [action]}
        yield {"type": "move", "at": int(time.time()), **move}
        numbers[seat] += 1


def stored_room(db, room):
    """The room as the store has it now."""

    async def read():
        async with await open_store(db) as store:
            return await RoomManager(store).load(room)

    return run(read())
