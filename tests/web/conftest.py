import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A real server, shared by one worker's tests."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
