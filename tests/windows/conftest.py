"""A Windows Python under Wine. Its output must go to pipes or files: Wine has no console here."""

import subprocess
from typing import NamedTuple

import pytest

from scripts import wine
from tests.support.programs import need
from tests.support.server import environment


class Windows(NamedTuple):
    python: tuple[str, ...]
    env: dict[str, str]

    def run(self, *arguments, cwd, timeout=280, **env):
        return subprocess.run(
            [*self.python, *map(str, arguments)],
            cwd=cwd,
            env=environment(**self.env | env),
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=timeout,
        )


@pytest.fixture(scope="session")
def windows():
    python = need("wine"), str(wine.PYTHON)
    if not wine.is_ready():
        pytest.skip("check.py has not installed a Windows Python")
    return Windows(python, {**wine.environment(), "PYTHONPATH": ""})
