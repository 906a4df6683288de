"""Importing the environments."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, cwd=ROOT)


@pytest.mark.parametrize("module", ["gymnasium", "pettingzoo", "openspiel"])
def test_without_the_extra_an_environment_says_how_to_install_it(module):
    done = python("-c", f"import sys, saucer; sys.modules['numpy'] = None; saucer.envs.{module}")
    assert re.search(r'ModuleNotFoundError: .* pip install ".\[rl\]"', done.stderr)
