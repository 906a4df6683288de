"""How a second `saucer` finds the server that has its database, and acts as that one's owner.

The server keeps its address and its owner's key in a file beside an SQLite database, which only
the same user can read. The two are in one file so that the key is never sent to another server.
"""

import http.client
import json
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple
from urllib.parse import urlsplit

from saucer import atomic
from saucer.engine.types import Json
from saucer.server import address_file
from saucer.server.owner import owner_link
from saucer.server.settings import is_url

_VERSION = 1
_ANSWER_SECONDS = 5


class Running(NamedTuple):
    url: str
    key: str
    """Empty if the server has no owner, or could not keep the key private."""

    def ask(self, name: str, **fields: object) -> Json:
        """The answer or the refusal. It is empty if no server answers in JSON."""
        netloc = urlsplit(self.url).netloc
        with (
            suppress(OSError, ValueError, http.client.HTTPException),
            closing(http.client.HTTPConnection(netloc, timeout=_ANSWER_SECONDS)) as connection,
        ):
            connection.request("POST", f"/api/{name}", json.dumps({"key": self.key, **fields}))
            if isinstance(answer := json.loads(connection.getresponse().read(4096)), dict):
                return answer
        return {}

    def link(self) -> str:
        """A link that makes a browser the owner's, or failing that the plain address."""
        ticket = self.ask("owner-ticket").get("ticket")
        return owner_link(self.url, ticket) if ticket else self.url


def find(db: str, *, last_try: bool) -> Running | None:
    """None if it does not answer yet.

    An older release writes no key file, and is found at the database's last address. That is
    tried last, because another user's server may be on that port by now.
    """
    found = _read(db)
    if found is None and last_try:
        found = Running(address_file.read(db).url, "")
    about = found.ask("about") if found else {}
    if found is None or about.get("name") != "saucer":
        return None
    return found if about.get("owner") or not found.key or last_try else None


@contextmanager
def key_file(db: str, url: str, key: str) -> Iterator[None]:
    """Keeps the file while the server runs. The server starts even if it cannot be written."""
    if is_url(db):
        yield
        return
    path = _path(db)
    with suppress(OSError), atomic.writing(path, private=True) as file:
        safe_key = key if _is_private(path, file) else ""
        file.write(json.dumps({"version": _VERSION, "url": url, "key": safe_key}).encode())
    try:
        yield
    finally:
        with suppress(OSError):
            path.unlink()


def _is_private(path: Path, file: BinaryIO) -> bool:
    """A USB stick has no permissions. On Windows, a file has those of its folder."""
    if sys.platform == "win32":
        return path.is_relative_to(Path.home().resolve())
    return not os.fstat(file.fileno()).st_mode & (stat.S_IRWXG | stat.S_IRWXO)


def _read(db: str) -> Running | None:
    with suppress(OSError, ValueError):
        match json.loads(_path(db).read_bytes()):
            case {"version": 1, "url": str(url), "key": str(key)}:
                return Running(url, key)
    return None


def _path(db: str) -> Path:
    return Path(f"{Path(db).resolve()}-owner")
