"""The app's files and its words, compressed once and checked for changes on every request.

A browser must ask each time whether its copy still holds, so it never mixes two releases' modules.
"""

import gzip
import hashlib
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from saucer import i18n, registry
from saucer.server import payload

WEB = Path(__file__).parent.parent / "web"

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
    ".ico": "image/x-icon",
}
# No "..", no hidden files, and nothing that Windows reads as a drive or a separator.
_PLAIN_PATH = re.compile(r"(?:[a-z0-9_-]+/)*[a-z0-9_-]+(?:\.[a-z0-9]+)+")


class _File(NamedTuple):
    stamp: object
    tag: str
    plain: bytes
    packed: bytes


class Files:
    def __init__(self, root: Path = WEB) -> None:
        self._root = root
        self._kept: dict[Path, _File] = {}

    async def static(self, request: Request) -> Response:
        name = request.path_params["path"] or "index.html"
        path = self._root / name
        if not _PLAIN_PATH.fullmatch(name) or path.suffix not in _TYPES:
            raise HTTPException(404)
        try:
            file = self._fresh(path, _stamp(path), path.read_bytes)
        except OSError:
            raise HTTPException(404) from None
        return _respond(request, file, _TYPES[path.suffix])

    async def words(self, request: Request) -> Response:
        language = request.path_params["language"]
        if language not in i18n.LANGUAGES:
            raise HTTPException(404)
        stamp = {path: _stamp(Path(str(path))) for path in registry.catalog().files(language)}
        file = self._fresh(Path(language), stamp, lambda: _read_catalog(language))
        return _respond(request, file, _TYPES[".json"])

    def _fresh(self, path: Path, stamp: object, read: Callable[[], bytes]) -> _File:
        file = self._kept.get(path)
        if file is None or file.stamp != stamp:
            plain = read()
            tag = f'"{hashlib.sha256(plain).hexdigest()[:20]}"'
            file = self._kept[path] = _File(stamp, tag, plain, gzip.compress(plain, mtime=0))
        return file


def accepts_gzip(request: Request) -> bool:
    offer = request.headers.get("accept-encoding", "").lower().replace(" ", "")
    return any(re.fullmatch(r"gzip(;q=(1|0\.0*[1-9]).*)?", part) for part in offer.split(","))


def _stamp(path: Path) -> tuple[int, ...]:
    found = path.stat()
    return found.st_mtime_ns, found.st_ctime_ns, found.st_size


def _read_catalog(language: str) -> bytes:
    registry.catalog().reload()
    return payload.encode(registry.catalog().entries(language))


def _respond(request: Request, file: _File, kind: str) -> Response:
    headers = {"etag": f"W/{file.tag}", "cache-control": "no-cache", "vary": "Accept-Encoding"}
    if file.tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    headers["content-type"] = kind
    if len(file.packed) < len(file.plain) and accepts_gzip(request):
        return Response(file.packed, headers=headers | {"content-encoding": "gzip"})
    return Response(file.plain, headers=headers)
