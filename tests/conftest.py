"""Fixtures that any test may use, and the markers by which `check.py --quick` chooses tests."""

import gc
import os
import sys
from contextlib import ExitStack
from importlib.util import find_spec

import pytest

ON_WINDOWS = sys.platform == "win32"
NOT_ON_WINDOWS = {"posix", "browser", "postgres", "packaging", "wine"}

gc.set_threshold(100_000)  # Many tests hold thousands of views, which each collection would visit.

# Wine's Python has no Playwright. Elsewhere a test is known by these fixtures to need a browser.
pytest_plugins = ["tests.support.browser_fixtures"] if find_spec("playwright") else []

MARKER_OF_FIXTURE = {
    "browser": "browser",
    "webkit": "browser",
    "postgres": "postgres",
    "built": "packaging",
    "windows": "wine",
}
MARKER_OF_FOLDER = {"cluster": "postgres", "packaging": "packaging"}
# These wait for time-outs, start many servers or commands, or play hundreds of games.
SLOW = (
    "tests/envs/test_openspiel.py::test_cfr_solves",
    "tests/games/hotshots/test_hard.py",
    "tests/games/hotshots/test_sampling.py",
    "tests/games/impact_zone/test_hard.py",
    "tests/lab/test_cluster.py",
    "tests/lab/test_commands.py",
    "tests/plugins/test_check_game.py::test_a_planted_fault",
    "tests/plugins/test_check_game.py::test_a_sound_game_passes[hotshots]",
    "tests/plugins/test_commands.py",
    "tests/release/test_program.py::test_the_program_prints_what_it_did[commands]",
    "tests/release/test_program.py::test_the_program_prints_what_it_did[flags]",
    "tests/server/test_absence.py",
    "tests/server/test_client.py::test_https_under_a_sub_path",
    "tests/server/test_container.py",
    "tests/server/test_crashes.py",
    "tests/server/test_fuzz.py",
    "tests/server/test_missing_game.py",
    "tests/server/test_nginx.py",
    "tests/server/test_owner.py",
    "tests/server/test_refusals.py::test_a_class_of_35",
    "tests/store/test_damage.py",
    "tests/store/test_files.py",
    "tests/test_docs.py::test_the_commands_on_a_page",
)


def pytest_itemcollected(item):
    markers = [*map(MARKER_OF_FIXTURE.get, item.fixturenames)]
    markers.append(MARKER_OF_FOLDER.get(item.path.parent.name))
    if item.nodeid.startswith(SLOW):
        markers.append("slow")
    for marker in filter(None, markers):
        item.add_marker(marker)


def pytest_collection_modifyitems(config, items):
    # Wine's are few and long, and would otherwise be left running alone at the end. The browser's
    # stay together, since Chromium must stop for any other file's tests.
    items.sort(key=lambda item: [not item.get_closest_marker(name) for name in ("wine", "browser")])
    if ON_WINDOWS:
        out = [item for item in items if NOT_ON_WINDOWS & {m.name for m in item.iter_markers()}]
        config.hook.pytest_deselected(items=out)
        items[:] = [item for item in items if item not in out]


def pytest_collection_finish():
    gc.freeze()  # The modules and the tests themselves stay to the end.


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
    """Only Linux has all that the tests need."""
    if report.skipped and os.environ.get("CI") and sys.platform == "linux":
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skip_in_ci((yield))
