"""Fixtures for tests in a real browser. A worker's tests share one Chromium."""

import os
import subprocess
import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from scripts.environment import ROOT
from tests.support.browser import Device, launch
from tests.support.plugins import PIG, installed
from tests.support.programs import need
from tests.support.server import environment
from tests.support.spare_pages import SparePages
from tests.support.webkit import start_webkit

_NO_OPTIMIZERS = (
    "--js-flags=--no-turbofan --no-maglev "
    "--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation"
)
"""No test's page lives long enough to repay the work of the optimizing compilers."""
_FEWER_PROCESSES = "--disable-gpu", "--in-process-gpu", "--enable-features=NetworkServiceInProcess2"
"""A page's requests cost less if they cross fewer processes."""
_NO_PIXELS = () if os.environ.get("SAUCER_TEST_PAINT") else ("--force-gpu-mem-available-mb=1",)
"""Layout and hit testing stay real, but no memory is left to draw in. That saves a third."""

_NEEDS_A_LIBRARY = """
import dataclasses, platformdirs, saucer_pig
GAME = dataclasses.replace(saucer_pig.GAME, name="needy")
"""


class SharedChromium:
    """Starts when it is first needed, and can be stopped between tests."""

    def __init__(self):
        self._running = ExitStack()
        self._browser = None
        self.spare_pages = None

    def get(self):
        if self._browser is None:
            playwright = self._running.enter_context(sync_playwright())
            launched = launch(playwright, _NO_OPTIMIZERS, *_FEWER_PROCESSES, *_NO_PIXELS)
            self._browser = self._running.enter_context(launched)
            self.spare_pages = SparePages(self._browser)
        return self._browser

    def stop(self):
        self._browser = None
        self._running.close()


_chromium = SharedChromium()


@pytest.hookimpl(trylast=True)
def pytest_runtest_teardown(item, nextitem):
    """Playwright holds this thread's event loop, which a test of async code needs."""
    if nextitem is None or (nextitem.path != item.path and "browser" not in nextitem.fixturenames):
        _chromium.stop()


@pytest.fixture(scope="module")
def browser():
    return _chromium.get()


@pytest.fixture
def new_page(browser, request):
    """Opens pages, each as a device of its own. Any fault that one shows fails the test.

    Its storage and history are empty. Only on a `first_visit` is its cache sure to be empty too.
    """
    home = request.getfixturevalue("server").url if "server" in request.fixturenames else None
    devices, closing = [], ExitStack()

    def open_page(first_visit=False, **choices):
        if first_visit or home is None:
            devices.append(Device(browser, **choices))
            return closing.enter_context(devices[-1].context).new_page()
        spare = _chromium.spare_pages.take(home, **choices)
        closing.callback(_chromium.spare_pages.give_back, spare)
        devices.append(spare.device)
        return spare.page

    with closing:
        yield open_page
    assert [fault for device in devices for fault in device.faults] == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def loud_page(new_page):
    """Other pages are muted, since making sound is a sixth of a browser's work.

    It is new, since a browser allows sound according to what was tapped before.
    """
    return new_page(first_visit=True, settings={"muted": False}, reduced_motion="no-preference")


@pytest.fixture(scope="module")
def webkit():
    with start_webkit() as running:
        yield running


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """The folder of the static edition, built once for all the workers.

    It has Pig, and was offered a plug-in that cannot run there. Its output is in `../site.log`.
    """
    import fcntl  # Windows has none, and must still be able to import this module.

    need("npm")
    shared = tmp_path_factory.getbasetemp()
    folder = (shared if worker_id == "master" else shared.parent) / "site"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            plugins = installed(shared / "site-plugins", {"pig": PIG, "needy": _NEEDS_A_LIBRARY})
            done = subprocess.run(
                [sys.executable, ROOT / "scripts/build_site.py", folder],
                env=environment(**plugins),
                capture_output=True,
                text=True,
            )
            assert done.returncode == 0, done.stderr
            folder.with_suffix(".log").write_text(done.stdout + done.stderr)
    return folder
