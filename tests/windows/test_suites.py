"""The tests of the engine, the stores, the server and the commands, run on Windows' Python.

There, tests/conftest.py leaves out those that are marked `posix` or need another program.
"""

import re

import pytest

from scripts.environment import ROOT

SUITES = {
    "engine": "tests/engine tests/test_atomic.py tests/store",
    "server": "tests/server --ignore tests/server/test_fuzz.py",
    "commands": "tests/cli tests/terminal/test_saving.py",
}


@pytest.mark.timeout(900)
@pytest.mark.parametrize("suite", SUITES)
def test_the_suite_passes(windows, suite):
    flags = "-q", "--tb=short", "-p", "no:cacheprovider"
    ran = windows.run("-m", "pytest", *flags, *SUITES[suite].split(), cwd=ROOT, timeout=880)
    assert ran.returncode == 0, ran.stdout[-20_000:] + ran.stderr
    assert int(re.search(r"(\d+) passed", ran.stdout)[1]) > 20
