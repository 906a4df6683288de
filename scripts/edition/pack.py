"""Runs inside Pyodide, and packs the Python modules that the site needs into one archive.

Those that start the edition are compiled, which saves seconds on every visit. Those that might be
imported later stay as source, which is smaller. The rest of the standard library is left out.
"""

import ast
import marshal
import re
import sys
import zipfile
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER, resolve_name
from io import BytesIO
from pathlib import Path

# Imports of these are in branches that nothing here takes: tools, tests, networks and processes.
_NEVER = {
    *("argparse", "doctest", "optparse", "pdb", "pydoc", "unittest", "_pyrepl", "micropip"),
    *("email", "http", "ftplib", "ctypes", "multiprocessing", "tarfile"),
    *("urllib.request", "importlib.metadata", "_pydatetime", "_pydecimal", "_pyio", "zoneinfo"),
}
# Those of deck files, saved games and zip archives. No source names them in an import.
_CODECS = tuple(
    f"encodings.{name}"
    for name in ("utf_", "ascii", "latin_1", "cp1252", "cp437", "mac_roman", "unicode")
)
# What our Python reads besides modules: text, missions, and the list of plug-ins.
_DATA = re.compile(r".*/(locales|missions)/.*\.toml|saucer/plugins\.json")
_UNCHECKED_PYC = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def pack(folder: str) -> tuple[bytes, list[str]]:
    """The archive, and the games that run here. `folder` holds Saucer, plug-ins and libraries."""
    sys.path.append(folder)
    sys.dont_write_bytecode = True
    import_module("saucer.offline")
    games = import_module("saucer.registry").games()
    at_start = set(sys.modules)
    # Routes and puzzles are imported by name, so no import statement leads to them.
    named = {game.module_name(part) for game in games for part in game.routes.values()}
    named |= {game.module_name(game.puzzles) for game in games if game.puzzles}

    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        files = {name: library.read(name) for name in library.namelist()}
    for file in filter(Path.is_file, Path(folder).rglob("*")):
        files[str(file.relative_to(folder))] = file.read_bytes()
    paths = {_module(path): path for path in files if path.endswith(".py")}
    codecs = {name for name in paths if name.startswith(_CODECS)}

    chosen = {path: files[path] for path in files if _DATA.fullmatch(path)}
    for name in _reachable(at_start | named | codecs, paths, files):
        path = paths[name]
        if name in at_start:
            # Pyodide reads its own docstrings.
            optimize = 0 if "pyodide" in name else 2
            code = compile(files[path], path, "exec", dont_inherit=True, optimize=optimize)
            chosen[f"{path}c"] = _UNCHECKED_PYC + marshal.dumps(code)
        else:
            chosen[path] = files[path]

    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path in sorted(chosen):
            archive.writestr(zipfile.ZipInfo(path), chosen[path])
    return packed.getvalue(), [game.name for game in games]


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _reachable(roots: set[str], paths: dict[str, str], files: dict[str, bytes]) -> set[str]:
    found = roots & paths.keys()
    queue = list(found)
    for name in queue:
        package = paths[name].rpartition("/")[0].replace("/", ".")
        for other in (package, *_imports(files[paths[name]], package)):
            unwanted = any(f"{other}.".startswith(f"{never}.") for never in _NEVER)
            if other in paths and other not in found and not unwanted:
                found.add(other)
                queue.append(other)
    return found


def _imports(source: bytes, package: str) -> Iterator[str]:
    """Every name that might be a module which this source imports, at once or later."""
    for node in _statements(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield base
            yield from (f"{base}.{alias.name}" for alias in node.names)


def _statements(parent: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, but much quicker, since it does not enter expressions."""
    for block in ("body", "orelse", "finalbody", "handlers", "cases"):
        for node in getattr(parent, block, ()):
            yield node
            yield from _statements(node)
