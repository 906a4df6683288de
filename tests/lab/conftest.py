"""The real `saucer simulate`, run in a folder that holds some users' bots."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.terminal import piped

BOTS = """
import os
import random
import time
from pathlib import Path

HERE = Path(__file__).parent

def chatty(view, legal):
    print("thinking")
    return random.choice(legal)

def crashes(view, legal):
    os._exit(1)

def raises(view, legal):
    raise RuntimeError("no \\x1b[2J idea")

class Stalls:
    '''While there is a file called hold, it hangs in a process's 201st game, and says so.'''

    games = 0

    def choose(self, view, legal):
        while Stalls.games == 200 and (HERE / "hold").exists():
            (HERE / f"stalled-{os.getpid()}").touch()
            time.sleep(0.02)
        return legal[-1]

    def learn(self, view):
        Stalls.games += 1
"""


def _hear_ctrl_c():
    """A test run in the background would pass on its deafness to it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Lab:
    def __init__(self, folder):
        self.folder = folder
        self.started = []
        (folder / "bots.py").write_text(BOTS)

    def start(self, *arguments, module="saucer"):
        process = subprocess.Popen(
            [sys.executable, "-m", module, *map(str, arguments)],
            cwd=self.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            preexec_fn=None if sys.platform == "win32" else _hear_ctrl_c,
        )
        self.started.append(process)
        return process

    def run(self, line, *more):
        fonts = str(Path.home() / ".cache")  # In an empty cache, Matplotlib lists them all again.
        done = piped(self.folder, *line.split(), *more, XDG_CACHE_HOME=fonts)
        return done.returncode, done.stdout, done.stderr

    def json(self, line, *more):
        code, out, errors = self.run(line, *more, "--json")
        assert code == 0, errors
        return json.loads(out)

    def hold(self):
        (self.folder / "hold").touch()

    def release(self):
        (self.folder / "hold").unlink()

    def stalled(self, count=1):
        """The ids of the processes in which `Stalls` hangs, once there are this many."""
        self.wait(lambda: len([*self.folder.glob("stalled-*")]) >= count)
        return [int(file.name.split("-")[1]) for file in self.folder.glob("stalled-*")]

    @staticmethod
    def wait(condition):
        deadline = time.monotonic() + 200
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.02)


@pytest.fixture
def lab(tmp_path):
    lab = Lab(tmp_path)
    yield lab
    for process in lab.started:
        if sys.platform == "win32":
            process.kill()
        elif process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        process.communicate()
