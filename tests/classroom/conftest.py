import asyncio

import pytest

from saucer.classroom.manager import ClassManager
from saucer.rooms.manager import RoomManager
from saucer.store import open_store
from tests.classroom.school import School


@pytest.fixture
async def new_school(anyio_backend):
    """Opens the managers of a store, as a server does."""
    schools = []

    async def open_school(db):
        store = await open_store(db, serving=True)
        rooms = RoomManager(store, asyncio.to_thread)
        schools.append(School(ClassManager(store, rooms), rooms))
        return schools[-1]

    yield open_school
    for school in schools:
        await school.close()


@pytest.fixture
async def school(anyio_backend, new_school, tmp_path):
    return await new_school(tmp_path / "games.db")


@pytest.fixture
async def teacher(school):
    return await school.start_class()
