import asyncio

import pytest

from saucer.rooms.manager import RoomManager
from saucer.store import open_store


@pytest.fixture
async def new_manager(anyio_backend):
    """Opens a manager on a store, as a server does."""
    managers = []

    async def open_manager(db, **settings):
        managers.append(
            RoomManager(await open_store(db, serving=True), asyncio.to_thread, **settings)
        )
        return managers[-1]

    yield open_manager
    for manager in managers:
        await manager.close()
        await manager.store.close()


@pytest.fixture
async def manager(anyio_backend, new_manager, tmp_path):
    """On SQLite. A test that depends on the kind of store takes `new_manager` and `db`."""
    return await new_manager(tmp_path / "games.db")
