import shutil

import pytest

from tests.support.file_server import FileServer


@pytest.fixture
def page(new_page):
    """It has no service worker, which would copy the whole site. `new_page()` has one."""
    return new_page(service_workers="block")


@pytest.fixture
def host(built, tmp_path):
    """A file server that has the site under a sub-path, at `host.site`."""
    folder = shutil.copytree(built, tmp_path / "family" / "games")
    with FileServer(tmp_path) as running:
        running.site, running.folder = f"{running.url}family/games/", folder
        yield running
