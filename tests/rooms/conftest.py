import asyncio

import pytest

from saucer.rooms.hall import Hall
from saucer.store import open_store


@pytest.fixture
async def new_hall(anyio_backend):
    """Opens a hall on a store, as a server does."""
    halls = []

    async def open_hall(db, **settings):
        halls.append(Hall(await open_store(db, serving=True), asyncio.to_thread, **settings))
        return halls[-1]

    yield open_hall
    for hall in halls:
        await hall.close()
        await hall.store.close()


@pytest.fixture
async def hall(anyio_backend, new_hall, db):
    return await new_hall(db)
