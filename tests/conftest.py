"""Fixtures that any test may use, and the markers by which `check.py --quick` chooses tests."""

import os
import sys
from contextlib import ExitStack

import pytest

ON_WINDOWS = sys.platform == "win32"
NOT_ON_WINDOWS = {"posix", "browser", "postgres", "packaging", "wine"}

pytest_plugins = [] if ON_WINDOWS else ["tests.support.browser_fixtures"]

MARKER_OF_FIXTURE = {
    "browser": "browser",
    "webkit": "browser",
    "postgres": "postgres",
    "built": "packaging",
    "windows": "wine",
}
MARKER_OF_FOLDER = {"cluster": "postgres", "packaging": "packaging"}
# These wait for time-outs, start many servers, or play hundreds of games.
SLOW_FILES = (
    "tests/envs/test_scripts.py",
    "tests/games/hotshots/test_hard.py",
    "tests/games/impact_zone/test_hard.py",
    "tests/lab/test_cluster.py",
    "tests/server/test_absence.py",
    "tests/server/test_crashes.py",
    "tests/server/test_fuzz.py",
    "tests/server/test_missing_game.py",
    "tests/server/test_nginx.py",
    "tests/store/test_damage.py",
    "tests/store/test_files.py",
)


def pytest_itemcollected(item):
    markers = [*map(MARKER_OF_FIXTURE.get, item.fixturenames)]
    markers.append(MARKER_OF_FOLDER.get(item.path.parent.name))
    if item.nodeid.startswith(SLOW_FILES):
        markers.append("slow")
    for marker in filter(None, markers):
        item.add_marker(marker)


def pytest_collection_modifyitems(config, items):
    # These are few and long, and would otherwise be left running alone at the end.
    items.sort(key=lambda item: item.get_closest_marker("wine") is None)
    if ON_WINDOWS:
        out = [item for item in items if NOT_ON_WINDOWS & {m.name for m in item.iter_markers()}]
        config.hook.pytest_deselected(items=out)
        items[:] = [item for item in items if item not in out]


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture
def keep():
    """Enters a context manager, and exits it when the test ends."""
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture(scope="session")
def postgres():
    from tests.support.postgres import Postgres

    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)])
def db(request, tmp_path):
    """What `--db` would be given, for an empty store of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "games.db")
    return request.getfixturevalue("postgres").empty_database()


def _no_skip_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skip_in_ci((yield))
