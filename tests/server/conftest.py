import itertools
from contextlib import ExitStack

import pytest

from tests.support.server import Server
from tests.support.wire import seated

_ADDRESSES = (f"198.18.{n // 250}.{n % 250 + 1}" for n in itertools.count())


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """It takes tests for a proxy, so that each can have an `address` and limits of its own."""
    flags = ("--proxy", "127.0.0.1", "--allow-host", "games.example.org")
    with Server(tmp_path_factory.mktemp("server"), *flags) as server:
        yield server
        assert "Traceback" not in server.log


@pytest.fixture
def address():
    return {"X-Forwarded-For": next(_ADDRESSES)}


@pytest.fixture
def keep():
    """Enters a context until the test ends."""
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def duel(keep):
    """Opens a room, and returns its id and the wires of its two players."""

    def duel(server, game, **options):
        room = server.ask("open", {"game": game, "options": options})["room"]
        wires = [keep(seated(server.url, room)) for _ in range(2)]
        wires[0].catch_up()
        return room, *wires

    return duel
