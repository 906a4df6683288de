"""The files of the site. All but the page and its service worker are named for their contents.

index.html, service-worker.js, manifest.json, licences.txt
icons/                  for the manifest, whose address must never change
app-HASH/               web/, games/, words/ and games.json as on a server, and our Python
pyodide-VERSION/
"""

import base64
import hashlib
import json
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from saucer import registry
from saucer.server.page import build, digest, read_sources, web_folders
from scripts.edition.python import Python

Files = dict[str, bytes]

_SERVICE_WORKER = "web/offline/workers/service-worker.js"
_TRANSPORT = "web/net/transport.js"
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'"


def files(python: Python, folders: Mapping[str, Path] | None = None) -> Files:
    games = [*map(registry.get, python.games)]
    sources = read_sources(folders or web_folders(games), games)
    service_worker = sources.pop(_SERVICE_WORKER)
    runtime = f"pyodide-{python.version}"
    app = build(sources | _only_offline(python, runtime), {_TRANSPORT: "web/offline/transport.js"})

    site = dict(app.at_root)
    page = _page(site.pop("index.html").decode(), app.folder)
    # Many hosts do not know the ending .webmanifest, and some refuse such a file.
    site["manifest.json"] = site.pop("manifest.webmanifest")
    site |= {f"{runtime}/{name}": data for name, data in python.runtime.items()}
    site |= {f"{app.folder}/{path}": data for path, data in app.in_folder.items()}
    site["licences.txt"] = python.licences.encode()

    unused = {f"{app.folder}/{path}" for path in app.unused}
    release = {
        "id": digest({**site, "index.html": page.encode()}),
        "page": page,
        "files": {path: _integrity(data) for path, data in site.items() if path not in unused},
    }
    # These two last, so that a site which is built in place never names a file that it lacks.
    site["index.html"] = page.encode()
    site["service-worker.js"] = f"self.RELEASE = {json.dumps(release)};\n".encode() + service_worker
    return site


def check_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise NotADirectoryError(f"{folder} is a file, and the site needs a folder.")
    visible = any(not path.name.startswith(".") for path in folder.glob("*"))
    if visible and not any(folder.glob("app-*/words")):
        raise FileExistsError(f"{folder} holds other files. Choose a new or an empty folder.")


def write(site: Files, folder: Path) -> None:
    """Replaces an earlier build, and leaves whatever else the folder holds."""
    check_folder(folder)
    for path, data in site.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    current = {path.partition("/")[0] for path in site}
    for mark in [*folder.glob("app-*/words"), *folder.glob("pyodide-*/wasm.bin")]:
        if mark.parent.name not in current:
            shutil.rmtree(mark.parent)


def _only_offline(python: Python, runtime: str) -> Files:
    parts = {
        "folder": f"../../../../{runtime}/",
        "lock": python.lock,
        "wasm": {"url": f"../../../../{runtime}/wasm.bin", "size": len(python.runtime["wasm.bin"])},
        "modules": {"url": "modules.bin", "size": len(python.modules)},
    }
    return {
        _TRANSPORT: b'export * from "../offline/transport.js";\n',
        "web/offline/workers/python.json": json.dumps(parts).encode(),
        "web/offline/workers/modules.bin": python.modules,
    }


def _page(page: str, folder: str) -> str:
    """The app's page, with the policy that a server would have sent, and Python's head start."""
    page = page.replace("manifest.webmanifest", "manifest.json")
    # For web/browser-check.js. This edition needs a slightly newer Safari.
    page = re.sub(r"(Safari|iPadOS) 16\b", r"\g<0>.4", page.replace("<html", "<html data-static"))
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
    head_start = f'<script src="{folder}/web/offline/head-start.js"></script>'
    return page.replace("<title>", f"{policy}\n    {head_start}\n    <title>", 1)


def _integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"
