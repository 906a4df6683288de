"""Serves the page's files, each compressed once.

A browser asks each time whether index.html has changed, and that names the folder of all the rest.
The files are read again whenever one has changed on disk.
"""

import gzip
import hashlib
import os
import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path, PurePosixPath

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from saucer import i18n, registry
from saucer.server import page

_FOR_EVER = "public, max-age=31536000, immutable"
_FOR_A_DAY = "public, max-age=86400"

_MODULE_OF_A_RELEASE = re.compile(r"(app-[0-9a-f]{10})/.+\.js")
# The delay slows the loop that a wrongly cached index.html would cause. The import never ends, so
# the page shows no error meanwhile.
_RELOAD = """setTimeout(() => location.reload(), 2000 - performance.now());
await new Promise(() => {});
"""

# These mean something only for a page. On each of its modules they would be wasted bytes.
_PAGE_HEADERS = {
    "x-frame-options": "DENY",
    # With "no-referrer", browsers would send "Origin: null" on some of our own requests.
    "referrer-policy": "same-origin",
    "permissions-policy": "camera=(), microphone=(), geolocation=()",
}


class _File:
    def __init__(self, address: str, plain: bytes, caching: str) -> None:
        self.kind = page.TYPES[PurePosixPath(address).suffix]
        self.plain = plain
        self.caching = caching

    @cached_property
    def tag(self) -> str:
        return f'"{hashlib.sha256(self.plain).hexdigest()[:20]}"'

    @cached_property
    def packed(self) -> bytes:
        return gzip.compress(self.plain, mtime=0)


class Files:
    def __init__(self, folders: Mapping[str, Path] | None = None) -> None:
        self._folders = folders or page.web_folders(registry.games())
        self._files: dict[str, _File] = {}
        self._folder = ""
        self._stamps: list[object] | None = None

    async def serve(self, request: Request) -> Response:
        address = request.path_params["path"] or "index.html"
        if address == "index.html" or not self._files:
            self._refresh()
        if address in self._files:
            return _respond(request, self._files[address])
        module = _MODULE_OF_A_RELEASE.fullmatch(address)
        if module and module[1] != self._folder:
            # A page that was opened before an upgrade wants a part that it had not loaded yet.
            return _respond(request, _File(address, _RELOAD.encode(), "no-store"))
        raise HTTPException(404)

    def _refresh(self) -> None:
        stamps = self._read_stamps()
        if stamps == self._stamps:
            return
        registry.catalog().reload()
        built = page.build(page.read_sources(self._folders, registry.games()))
        files = {
            address: _File(address, data, "no-cache" if address == "index.html" else _FOR_A_DAY)
            for address, data in built.at_root.items()
        }
        for address, data in built.in_folder.items():
            files[f"{built.folder}/{address}"] = _File(address, data, _FOR_EVER)
            files[address] = _File(address, _latest(address, built), "no-cache")
        self._files, self._folder, self._stamps = files, built.folder, stamps

    def _read_stamps(self) -> list[object]:
        paths = [
            f"{folder}/{name}"
            for top in self._folders.values()
            for folder, _, names in os.walk(top)
            for name in names
        ]
        paths += [str(f) for language in i18n.LANGUAGES for f in registry.catalog().files(language)]
        return [*map(_stamp, paths)]


def accepts_gzip(request: Request) -> bool:
    offer = request.headers.get("accept-encoding", "").lower().replace(" ", "")
    return any(re.fullmatch(r"gzip(;q=(1|0\.0*[1-9]).*)?", part) for part in offer.split(","))


def _stamp(path: str) -> object:
    try:
        found = Path(path).stat()
    except OSError:
        return None
    return path, found.st_mtime_ns, found.st_ctime_ns, found.st_size


def _latest(address: str, built: page.Page) -> bytes:
    """What an address gives without the folder. A module forwards, so that it runs only once."""
    if not address.endswith(".js"):
        return built.in_folder[address]
    root = "../" * address.count("/")
    return f'export * from "{root}{built.folder}/{address}";\n'.encode()


def _respond(request: Request, file: _File) -> Response:
    headers = {"etag": f"W/{file.tag}", "cache-control": file.caching, "vary": "Accept-Encoding"}
    if file.kind == page.TYPES[".html"]:
        headers |= _PAGE_HEADERS
    if file.tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    headers["content-type"] = file.kind
    if accepts_gzip(request) and len(file.packed) < len(file.plain):
        return Response(file.packed, headers=headers | {"content-encoding": "gzip"})
    return Response(file.plain, headers=headers)
