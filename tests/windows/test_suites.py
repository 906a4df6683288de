"""The tests of the engine, the stores, the server and the commands, run on Windows' Python.

There, tests/conftest.py leaves out those that are marked `posix` or need another program.

Starting Python under Wine takes seconds, so the usual run has only a few of the tests that start
one. With SAUCER_TEST_ALL_ON_WINE=1 it has them all, and takes about eight minutes.
"""

import os
import re

import pytest

from scripts.environment import ROOT

ALL = """
tests/engine tests/test_atomic.py tests/store tests/cli tests/terminal/test_saving.py
tests/server --ignore tests/server/test_fuzz.py
"""
USUAL = """
tests/engine tests/test_atomic.py
tests/store/test_store.py tests/store/test_opening.py tests/store/test_lost_entries.py
tests/store/test_backup.py::test_import_names_a_damaged_room_and_sets_its_line_aside
tests/server/test_access.py tests/server/test_files.py tests/server/test_network.py
tests/server/test_races.py tests/server/test_secrets.py tests/server/test_sockets.py
tests/server/test_crashes.py::test_a_bot_that_was_thinking_at_the_kill_carries_on
tests/server/test_commands.py::test_a_pipe_that_cannot_draw_the_code_gets_the_address_alone
tests/cli/test_commands.py::test_every_help_has_an_example
tests/cli/test_files.py::test_the_file_is_written_although_nobody_reads_the_output
tests/terminal/test_saving.py::test_a_pipe_that_breaks_loses_no_game
"""


@pytest.mark.timeout(1200)
def test_the_suites_pass(windows):
    chosen = ALL if os.environ.get("SAUCER_TEST_ALL_ON_WINE") else USUAL
    flags = "-q", "--tb=short", "-p", "no:cacheprovider"
    ran = windows.run("-m", "pytest", *flags, *chosen.split(), cwd=ROOT, timeout=1180)
    assert ran.returncode == 0, ran.stdout[-20_000:] + ran.stderr
    assert int(re.search(r"(\d+) passed", ran.stdout)[1]) > 200
