"""A small file beside an SQLite database, which records the address that it is served on.

A browser stores its seats by address, so a server must restart on the port that it had. The file
also lets a second `saucer` find the one that is running.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from saucer import atomic
from saucer.server.settings import is_url

DEFAULT_PORT = 7282
_VERSION = 1


class LastAddress(NamedTuple):
    port: int = DEFAULT_PORT
    """The port to try first when the host names none."""
    url: str = f"http://127.0.0.1:{DEFAULT_PORT}/"
    """The address of the server that ran last."""


def read(db: str) -> LastAddress:
    if not is_url(db):
        with suppress(OSError, ValueError):
            match json.loads(_path(db).read_bytes()):
                case {"version": 1, "port": int(port), "url": str(url)} if 0 < port < 65536:
                    return LastAddress(port, url)
    return LastAddress()


def write(db: str, address: LastAddress) -> None:
    """Ignores a failure to write, so that the server starts even on a full disk."""
    if not is_url(db) and not (_path(db).exists() and read(db) == address):
        with suppress(OSError):
            atomic.write(_path(db), json.dumps({"version": _VERSION, **address._asdict()}).encode())


def _path(db: str) -> Path:
    return Path(f"{Path(db).resolve()}-address")
