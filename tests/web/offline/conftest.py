import fcntl
import shutil
import subprocess
import sys

import pytest

from scripts.environment import ROOT
from tests.support.file_server import FileServer
from tests.support.programs import need


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """The site, built once for all the workers."""
    need("npm")
    shared = tmp_path_factory.getbasetemp()
    folder = (shared if worker_id == "master" else shared.parent) / "site"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            subprocess.run([sys.executable, ROOT / "scripts/build_site.py", folder], check=True)
    return folder


@pytest.fixture
def host(built, tmp_path):
    """A file server that has the site under a sub-path, at `host.site`."""
    folder = shutil.copytree(built, tmp_path / "family" / "games")
    with FileServer(tmp_path) as running:
        running.site, running.folder = f"{running.url}family/games/", folder
        yield running
