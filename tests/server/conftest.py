import itertools

import pytest

from tests.support.server import Server
from tests.support.wire import seated

_ADDRESSES = (f"198.18.{n // 250}.{n % 250 + 1}" for n in itertools.count())


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Trusts X-Forwarded-For, so that a test can have its own `address` and rate limits."""
    flags = ("--proxy", "127.0.0.1", "--allow-host", "games.example.org")
    with Server(tmp_path_factory.mktemp("server"), *flags) as server:
        yield server
        assert "Traceback" not in server.log


@pytest.fixture
def address():
    """Headers that give this test a client address that no other test has."""
    return {"X-Forwarded-For": next(_ADDRESSES)}


@pytest.fixture
def duel(keep):
    """Opens a room, and returns its id and its two players' connections."""

    def duel(server, game, **options):
        room = server.ask("open", {"game": game, "options": options})["room"]
        clients = [keep(seated(server.url, room)) for _ in range(2)]
        clients[0].catch_up()
        return room, *clients

    return duel
