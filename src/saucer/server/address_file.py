"""Where a database is served, noted in a small file beside it.

A browser keeps its seats by address, so a server must come back on the port that it had. The note
also lets a second `saucer` find the first.
"""

import http.client
import json
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from saucer.engine.state import Json
from saucer.server.settings import is_url

USUAL_PORT = 7282
_VERSION = 1


class LastAddress(NamedTuple):
    port: int = USUAL_PORT
    """The port to try first when the host names none."""
    url: str = f"http://127.0.0.1:{USUAL_PORT}/"
    """Where the latest server was."""


def recall(db: str) -> LastAddress:
    if not is_url(db):
        with suppress(OSError, ValueError):
            match json.loads(_note(db).read_bytes()):
                case {"version": 1, "port": int(port), "url": str(url)} if 0 < port < 65536:
                    return LastAddress(port, url)
    return LastAddress()


def remember(db: str, whereabouts: LastAddress) -> None:
    """A full disk is no reason not to show the games that are stored."""
    if not is_url(db) and not (_note(db).exists() and recall(db) == whereabouts):
        with suppress(OSError):
            _note(db).write_text(json.dumps({"version": _VERSION, **whereabouts._asdict()}))


def find_running(db: str, seconds: float) -> tuple[str, Json] | None:
    """The address and `about` of this database's server, which may still be starting."""
    deadline = time.monotonic() + seconds
    while (about := _about(url := recall(db).url)) is None:
        if time.monotonic() > deadline:
            return None
        time.sleep(0.1)
    return url, about


def _about(url: str) -> Json | None:
    with (
        suppress(OSError, ValueError, http.client.HTTPException),
        closing(http.client.HTTPConnection(urlsplit(url).netloc, timeout=5)) as connection,
    ):
        connection.request("POST", "/api/about", b"{}")
        about = json.loads(connection.getresponse().read(4096))
        if isinstance(about, dict) and about.get("name") == "saucer":
            return about
    return None


def _note(db: str) -> Path:
    return Path(f"{Path(db).resolve()}-address")
