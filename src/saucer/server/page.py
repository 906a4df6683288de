"""The page's files as a browser gets them, from a server or from the static edition.

All but a few lie in a folder that is named for their contents. So a browser may keep them for
ever, and never mixes two releases.
"""

import hashlib
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from saucer import i18n, registry
from saucer.engine.game import Game
from saucer.server import payload
from saucer.server.bundler.scripts import bundle_scripts
from saucer.server.bundler.styles import bundle_styles

WEB = Path(__file__).parent.parent / "web"

# Not `mimetypes`, which on Windows believes a registry that often calls JavaScript plain text.
TYPES = {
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

# These files of the shell have fixed addresses at the root, because installed apps remember them.
_AT_THE_ROOT = ("web/index.html", "web/manifest.webmanifest", "web/icons/")
# No hidden files, and nothing that an address would have to escape.
_PLAIN_PATH = re.compile(r"(?:[\w-]+/)*[\w-]+(?:\.[a-z0-9]+)+", re.ASCII)
_START = re.compile(r"web/app\.js|games/[\w-]+/web/game\.js")


class Page(NamedTuple):
    folder: str
    in_folder: dict[str, bytes]
    """By address within the folder."""
    at_root: dict[str, bytes]
    unused: frozenset[str]
    """The addresses in the folder that the page never asks for, since it has them in a bundle."""


def web_folders(games: Iterable[Game]) -> dict[str, Path]:
    """Each folder of the page's files, by the start of their addresses."""
    folders = {"web/": WEB}
    for game in games:
        if game.resources is not None:
            folders[f"games/{game.name}/web/"] = Path(str(game.resources / "web"))
    return folders


def read_sources(folders: Mapping[str, Path], games: Iterable[Game]) -> dict[str, bytes]:
    """The files in these folders, the text in each language and the list of games, by address."""
    sources = {}
    for prefix, folder in folders.items():
        for path in sorted(folder.rglob("*")):
            address = prefix + path.relative_to(folder).as_posix()
            if path.suffix in TYPES and _PLAIN_PATH.fullmatch(address) and path.is_file():
                sources[address] = path.read_bytes()
    for language in i18n.LANGUAGES:
        sources[f"words/{language}.json"] = payload.encode(registry.catalog().entries(language))
    return sources | {"games.json": payload.encode([game.describe() for game in games])}


def build(sources: Mapping[str, bytes], aliases: Mapping[str, str] | None = None) -> Page:
    """`aliases` has modules imported in place of others."""
    at_root = {a.removeprefix("web/"): sources[a] for a in sources if a.startswith(_AT_THE_ROOT)}
    files = {
        address: sources[address] for address in sources if not address.startswith(_AT_THE_ROOT)
    }

    starts = [*filter(_START.fullmatch, files)]
    scripts = bundle_scripts(_texts(files, ".js"), starts, aliases or {})
    styles = _texts(files, ".css")
    joined = scripts.bundles | scripts.re_exports | {a: bundle_styles(a, styles) for a in styles}
    files |= {address: text.encode() for address, text in joined.items()}

    folder = f"app-{digest(files)}"
    links = "".join(f'  <link rel="modulepreload" href="{a}">\n  ' for a in scripts.preloads)
    at_root["index.html"] = re.sub(
        r'(?<==")[\w./-]+(?=")',
        lambda link: f"{folder}/{link[0]}" if link[0] in files else link[0],
        at_root["index.html"].decode().replace("</head>", f"{links}</head>"),
    ).encode()
    return Page(folder, files, at_root, scripts.unused)


def digest(files: Mapping[str, bytes]) -> str:
    whole = hashlib.sha256()
    for address in sorted(files):
        whole.update(address.encode() + hashlib.sha256(files[address]).digest())
    return whole.hexdigest()[:10]


def _texts(files: Mapping[str, bytes], suffix: str) -> dict[str, str]:
    """Git may have given the files Windows line endings."""
    chosen = (address for address in files if address.endswith(suffix))
    return {a: files[a].decode("utf-8-sig", "replace").replace("\r\n", "\n") for a in chosen}
