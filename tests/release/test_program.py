"""A program that was written for release 1 still runs, and prints what it did."""

import json
import subprocess
import sys

import pytest

from tests.release.compare import RELEASE_1, assert_covers
from tests.support.server import Server
from tests.support.terminal import environment

PROGRAM = RELEASE_1 / "program"


def check(home, part, *arguments):
    command = [sys.executable, PROGRAM / "program.py", part, *arguments]
    printed = subprocess.check_output(command, cwd=home, env=environment(home))
    assert_covers(json.loads(printed), json.loads((PROGRAM / f"{part}.json").read_bytes()))


@pytest.mark.parametrize("part", ["library", "pettingzoo", "openspiel", "flags", "commands"])
def test_the_program_prints_what_it_did(tmp_path, part):
    check(tmp_path, part)


def test_the_program_plays_on_a_server_as_it_did(tmp_path):
    with Server(tmp_path) as server:
        check(tmp_path, "client", server.url)
