"""A Windows Python under Wine. It must be given pipes, since Wine takes no file for output."""

import subprocess
from typing import NamedTuple

import pytest

from scripts import wine
from tests.support.programs import need
from tests.support.server import environment


class Windows(NamedTuple):
    python: tuple[str, ...]
    env: dict[str, str]

    @property
    def saucer(self):
        """The command, for a caller that sends its output to a file."""
        through_pipes = 'exec "$@" < <(:) > >(cat) 2>&1'
        return "bash", "-c", through_pipes, "bash", *self.python, "-m", "saucer"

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


@pytest.fixture(scope="module")
def windows():
    """Not for the whole session: Wine's server can spin once its work is done, and takes a core."""
    python = need("wine"), str(wine.PYTHON)
    if not wine.is_ready():
        pytest.skip("check.py has not installed a Windows Python")
    env = {**wine.environment(), "PYTHONPATH": ""}
    # Wine would ask this driver about the disk for every file, which doubles a program's start.
    env["WINEDLLOVERRIDES"] += ";mountmgr.sys="
    # The first program starts Wine's services, which keep its pipes open for as long as they run.
    # So this one goes first, and keeps them running, and no test waits for such a pipe to close.
    waiting = [*python, "-c", "print('ready', flush=True); import sys; sys.stdin.read()"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(waiting, env=environment(**env), **pipes) as first:
        assert any(line.strip() == b"ready" for line in first.stdout)
        yield Windows(python, env)


@pytest.fixture(autouse=True)
def _no_python_path(monkeypatch):
    """Windows would not split it at its colons."""
    monkeypatch.delenv("PYTHONPATH", raising=False)
