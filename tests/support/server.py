"""A real `saucer serve` process, on a port of its own."""

import http.client
import json
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from tests.support.forked import Forked, can_fork

PATIENCE = 90
SAUCER = (sys.executable, "-m", "saucer")


def until(attempt, what="a condition"):
    """Waits for `attempt()` to be truthy, and returns it."""
    deadline = time.monotonic() + PATIENCE
    while not (result := attempt()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited in vain for {what}")
        time.sleep(0.02)
    return result


def reserve_port():
    """A socket that is bound but not listening. While it is open, nothing gets its port by chance;
    a server that names the port still can."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    return holder


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def fetch(url, body=None, headers=None, method=None):
    """One request, through no proxy and following no redirect. A dict is posted as JSON."""
    parts = urlsplit(url)
    data = json.dumps(body).encode() if isinstance(body, dict) else body
    method = method or ("GET" if data is None else "POST")
    with closing(http.client.HTTPConnection(parts.netloc, timeout=PATIENCE)) as connection:
        connection.request(method, url.partition(parts.netloc)[2], data, headers or {})
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())


def environment(**more):
    """Ours, without any of the developer's own settings for Saucer."""
    return {k: v for k, v in os.environ.items() if not k.startswith("SAUCER_")} | more


class Server:
    """Use it in a `with`. It comes back on the same port after `kill()` or `stop()`."""

    def __init__(self, tmp_path, *flags, db=None, env=None, program=SAUCER):
        self._folder = tmp_path
        self._program = program
        self.db = str(db or tmp_path / "saucer.db")
        self.process = None
        self._flags = [str(flag) for flag in flags]
        self._env = environment(**env or {})
        self._forks = program == SAUCER and can_fork(self._env)
        self._holder = reserve_port()
        self.port = self._holder.getsockname()[1]
        if sys.platform == "win32" or any("wine" in str(part) for part in program):
            self._holder.close()  # A server on Windows shares its port with no other socket.
        self.url = f"http://127.0.0.1:{self.port}/"
        handle, name = tempfile.mkstemp(prefix="server-", suffix=".log", dir=tmp_path)
        os.close(handle)
        self._log = Path(name)

    @property
    def log(self):
        """All that it has printed, over all its lives."""
        return self._log.read_text(encoding="utf-8")

    def start(self):
        serve = ["serve", "--no-browser", "--port", str(self.port), "--db", self.db, *self._flags]
        with self._log.open("a") as log:
            how = {"stdout": log, "stderr": log, "env": self._env, "cwd": self._folder}
            if self._forks:
                self.process = Forked(serve, stdin=sys.__stdin__, **how)
            else:
                self.process = subprocess.Popen([*self._program, *serve], **how)
        try:
            until(self._is_up, "the server")
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        """As a power cut would, but for the operating system."""
        self.process.kill()
        self.process.wait()

    def stop(self, how=signal.SIGTERM):
        """A clean shutdown. Returns the exit status."""
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def ask(self, name, body=None):
        """The API's answer, which must not be a refusal."""
        reply = fetch(f"{self.url}api/{name}", body or {})
        assert reply.status == 200, reply.body
        return reply.json

    def _is_up(self):
        if self.process.poll() is not None:
            raise RuntimeError(f"The server stopped:\n{self.log}")
        try:
            return fetch(f"{self.url}healthz")
        except (OSError, http.client.HTTPException):
            return False

    def __enter__(self):
        return self.start()

    def __exit__(self, kind, *_):
        self.kill()
        self._holder.close()
        if kind is not None or re.search("Traceback|ERROR", self.log):
            print(self.log, file=sys.stderr)


def running_first(tmp_path, code):
    """An `env` with which a server runs this code as it starts."""
    folder = Path(tempfile.mkdtemp(dir=tmp_path))
    (folder / "sitecustomize.py").write_text(code)
    inherited = os.environ.get("PYTHONPATH")
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(folder), inherited]))}


def with_address_in(tmp_path, file):
    """An `env` with which a server's one network address is the text of this file, if it exists."""
    code = f"""import ifaddr, pathlib
file = pathlib.Path({str(file)!r})
wifi = lambda: ifaddr.Adapter("w", "w", [ifaddr.IP(file.read_text(), 24, "w")])
ifaddr.get_adapters = lambda: [wifi()] if file.exists() else []"""
    return running_first(tmp_path, code)
