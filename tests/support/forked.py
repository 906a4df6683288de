"""Runs `saucer` in a real process that is forked from one which has done the imports already.

Importing is most of a command's work. What Python reads as it starts, such as PYTHONPATH and the
locale, cannot be changed this way, so a test that sets those starts a new Python.
"""

import atexit
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Pipe
from pathlib import Path

_READ_AT_START = "PYTHON", "LANG", "LC_"
_UTF_8 = "utf-8", "C.UTF-8"
_AS_COLLECTED = dict(os.environ)
"""The first test to fork may have changed the environment, for itself alone."""


def can_fork(env):
    """Whether a forked `saucer` would behave as a new Python does in this environment."""
    # Benchmarks use the tests' helpers too, and must measure a process as users start it.
    in_a_test = "PYTEST_CURRENT_TEST" in os.environ
    needs_a_start = any(
        name.startswith(_READ_AT_START) and value not in (_AS_COLLECTED.get(name), *_UTF_8)
        for name, value in env.items()
    )
    return sys.platform == "linux" and in_a_test and not needs_a_start


@cache
def _fork_server():
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    program = Path(__file__).with_name("fork_server.py")
    with theirs:
        process = subprocess.Popen(
            [sys.executable, "-P", program, str(theirs.fileno())],
            env=_AS_COLLECTED | {"LC_ALL": "C.UTF-8", "PYTHONUNBUFFERED": ""},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            pass_fds=[theirs.fileno()],
        )
    atexit.register(process.wait)
    atexit.register(ours.close)
    return ours


class Forked:
    """Like a `subprocess.Popen` whose standard streams are open files."""

    def __init__(self, arguments, *, env, cwd, stdin, stdout, stderr):
        self.args, self.returncode = [*map(str, arguments)], None
        self._reports, reporter = Pipe(duplex=False)
        request = json.dumps({"arguments": self.args, "env": env, "cwd": str(cwd)}).encode()
        with reporter:
            files = [file.fileno() for file in (reporter, stdin, stdout, stderr)]
            socket.send_fds(_fork_server(), [request], files)
        self.pid = self._reports.recv()

    def poll(self, timeout=0):
        if self.returncode is None and self._reports.poll(timeout):
            with self._reports:
                self.returncode = self._reports.recv()
        return self.returncode

    def wait(self, timeout=None):
        if self.poll(timeout) is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def run_forked(arguments, *, env, cwd, timeout, typed=""):
    """Like `subprocess.run`, with the output captured as text."""
    with _text_file() as stdin, _text_file() as stdout, _text_file() as stderr:
        stdin.write(typed)
        stdin.seek(0)
        process = Forked(arguments, env=env, cwd=cwd, stdin=stdin, stdout=stdout, stderr=stderr)
        try:
            status = process.wait(timeout)
        finally:
            process.kill()
        stdout.seek(0)
        stderr.seek(0)
        return subprocess.CompletedProcess(process.args, status, stdout.read(), stderr.read())


def _text_file():
    return tempfile.TemporaryFile("w+", encoding="utf-8")
