"""Serves the page's files, its text and the list of games.

Each is compressed once, and checked for changes on every request. A browser must ask each time
whether its copy is current, so it never mixes two releases' modules.
"""

import gzip
import hashlib
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from saucer import i18n, registry
from saucer.engine.game import Game
from saucer.server import payload

WEB = Path(__file__).parent.parent / "web"

# These files of the shell have fixed addresses at the root, because installed apps remember them.
_AT_THE_ROOT = ("index.html", "manifest.webmanifest", "icons/")

# Not `mimetypes`, which on Windows believes a registry that often calls JavaScript plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".webp": "image/webp",
    ".mp3": "audio/mpeg",
    ".ico": "image/x-icon",
}
# No "..", no hidden files, and nothing that Windows reads as a drive or a separator.
_PLAIN_PATH = re.compile(r"(?:[\w-]+/)*[\w-]+(?:\.[a-z0-9]+)+", re.ASCII)

# These mean something only for a page. On each of its many modules they would be wasted bytes.
_PAGE_HEADERS = {
    "x-frame-options": "DENY",
    # With "no-referrer", browsers would send "Origin: null" on some of our own requests.
    "referrer-policy": "same-origin",
    "permissions-policy": "camera=(), microphone=(), geolocation=()",
}


class _File(NamedTuple):
    stamp: object
    tag: str
    plain: bytes
    packed: bytes


def web_folders(games: Iterable[Game]) -> dict[str, Path]:
    """Each folder of the page's files, by the start of their addresses."""
    folders = {"web/": WEB}
    for game in games:
        if game.resources is not None:
            folders[f"games/{game.name}/web/"] = Path(str(game.resources / "web"))
    return folders


def locate(address: str, folders: Mapping[str, Path]) -> Path | None:
    """Where the file with this address would be. None if no file may have that address."""
    if not _PLAIN_PATH.fullmatch(address) or Path(address).suffix not in _TYPES:
        return None
    if address.startswith(_AT_THE_ROOT):
        return folders["web/"] / address
    if address.removeprefix("web/").startswith(_AT_THE_ROOT):
        return None
    for prefix, folder in folders.items():
        if address.startswith(prefix):
            return folder / address.removeprefix(prefix)
    return None


def every_file(folders: Mapping[str, Path]) -> dict[str, Path]:
    """All the files that are served, by address."""
    found = {}
    for prefix, folder in folders.items():
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            name = path.relative_to(folder).as_posix()
            for address in (prefix + name, name):
                if locate(address, folders) == path:
                    found[address] = path
    return found


def game_list(games: Iterable[Game]) -> bytes:
    """The contents of games.json."""
    return payload.encode([game.describe() for game in games])


class Files:
    def __init__(self, folders: Mapping[str, Path] | None = None) -> None:
        self._folders = folders or web_folders(registry.games())
        self._cache: dict[str, _File] = {}

    async def static(self, request: Request) -> Response:
        path = locate(request.path_params["path"] or "index.html", self._folders)
        if path is None:
            raise HTTPException(404)
        try:
            file = self._fresh(str(path), _stamp(path), path.read_bytes)
        except OSError:
            raise HTTPException(404) from None
        return _respond(request, file, _TYPES[path.suffix])

    async def words(self, request: Request) -> Response:
        language = request.path_params["language"]
        if language not in i18n.LANGUAGES:
            raise HTTPException(404)
        stamp = [_stamp(Path(str(file))) for file in registry.catalog().files(language)]
        file = self._fresh(f"words/{language}.json", stamp, lambda: _read_catalog(language))
        return _respond(request, file, _TYPES[".json"])

    async def games(self, request: Request) -> Response:
        file = self._fresh("games.json", None, lambda: game_list(registry.games()))
        return _respond(request, file, _TYPES[".json"])

    def _fresh(self, key: str, stamp: object, read: Callable[[], bytes]) -> _File:
        file = self._cache.get(key)
        if file is None or file.stamp != stamp:
            plain = read()
            tag = f'"{hashlib.sha256(plain).hexdigest()[:20]}"'
            file = self._cache[key] = _File(stamp, tag, plain, gzip.compress(plain, mtime=0))
        return file


def accepts_gzip(request: Request) -> bool:
    offer = request.headers.get("accept-encoding", "").lower().replace(" ", "")
    return any(re.fullmatch(r"gzip(;q=(1|0\.0*[1-9]).*)?", part) for part in offer.split(","))


def _stamp(path: Path) -> tuple[int, ...]:
    found = path.stat()
    return found.st_mtime_ns, found.st_ctime_ns, found.st_size


def _read_catalog(language: str) -> bytes:
    catalog = registry.catalog()
    catalog.reload()
    return payload.encode(catalog.entries(language))


def _respond(request: Request, file: _File, kind: str) -> Response:
    headers = {"etag": f"W/{file.tag}", "cache-control": "no-cache", "vary": "Accept-Encoding"}
    if kind == _TYPES[".html"]:
        headers |= _PAGE_HEADERS
    if file.tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    headers["content-type"] = kind
    if len(file.packed) < len(file.plain) and accepts_gzip(request):
        return Response(file.packed, headers=headers | {"content-encoding": "gzip"})
    return Response(file.plain, headers=headers)
