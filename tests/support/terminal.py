"""The real `saucer` command: with its output captured, or in a pseudo-terminal."""

import io
import json
import re
import signal
import subprocess
import sys

import pexpect
import pytest
from rich.cells import cell_len

from tests.support import server
from tests.support.forked import can_fork, run_forked
from tests.support.server import PATIENCE, SAUCER

_ESCAPE = re.compile(r"\x1b\[[0-9;?]*[a-zA-Z]")
_OURS_TO_SET = ("LC_", "LANG", "NO_COLOR", "FORCE_COLOR", "TTY_", "COLUMNS", "PYTHONUNBUFFERED")


def environment(home, **more):
    ours = server.environment()
    kept = {name: value for name, value in ours.items() if not name.startswith(_OURS_TO_SET)}
    data = {"HOME": str(home), "XDG_DATA_HOME": str(home / "data")}
    data |= {"USERPROFILE": str(home), "WIN_PD_OVERRIDE_LOCAL_APPDATA": str(home / "data")}
    data["PYTHONIOENCODING"] = "utf-8"  # A pipe on Windows would not be.
    return kept | data | {"LANG": "C.UTF-8", "TERM": "xterm-256color"} | more


def piped(home, *arguments, typed="", **env):
    how = {"cwd": home, "env": environment(home, **env), "timeout": PATIENCE}
    if can_fork(how["env"]):
        done = run_forked(arguments, typed=typed, **how)
    else:
        command = [*SAUCER, *map(str, arguments)]
        done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", **how)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def answer(home, *arguments):
    done = piped(home, *arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def visible(text):
    return _ESCAPE.sub("", text).replace("\r", "")


def widest(text):
    return max(map(cell_len, visible(text).splitlines()))


class Terminal:
    """80 columns by 24. `raw` is all that was ever sent to it."""

    def __init__(self, home, *arguments, **env):
        if sys.platform == "win32":
            pytest.skip("Windows has no pseudo-terminals")
        self.child = pexpect.spawn(
            SAUCER[0],
            [*SAUCER[1:], *map(str, arguments)],
            cwd=home,
            env=environment(home, **env),
            encoding="utf-8",
            timeout=PATIENCE,
            dimensions=(24, 80),
            # A test run in the background would pass on its deafness to Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.child.delaybeforesend = None
        self.child.logfile_read = io.StringIO()

    @property
    def raw(self):
        return self.child.logfile_read.getvalue()

    def prompt(self):
        """What is shown up to the next prompt, as running text; None if the program ends."""
        ended = self.child.expect([r"\n(\x1b\[1m)?> ", pexpect.EOF])
        return None if ended else " ".join(visible(self.child.before).split())

    def type(self, line):
        self.child.sendline(line)
        return self.prompt()

    def finish(self):
        """The exit status."""
        self.child.expect(pexpect.EOF)
        status = self.child.wait()
        assert "Traceback" not in self.raw, self.raw
        return status

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)
