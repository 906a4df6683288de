"""The site's Python: Pyodide from npm, and an archive of modules for it."""

import gzip
import json
import re
import shutil
import subprocess
import tempfile
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from saucer import registry
from scripts.environment import ROOT

_PYODIDE = ROOT / "node_modules" / "pyodide"
_LIBRARIES = ("openpyxl", "et_xmlfile")


class Python(NamedTuple):
    version: str
    lock: str
    """Pyodide's list of packages to be had, which is empty: the site fetches none."""
    runtime: dict[str, bytes]
    modules: bytes
    licences: str
    games: list[str]
    """The installed games that run under Pyodide. A plug-in that does not is left out."""


def build() -> Python:
    version = _install_pyodide()
    lock = json.loads((_PYODIDE / "pyodide-lock.json").read_text("utf-8")) | {"packages": {}}
    # Not called .mjs, which many hosts do not know to be JavaScript.
    modules_js = ("pyodide", "pyodide.asm")
    runtime = {f"{name}.js": (_PYODIDE / f"{name}.mjs").read_bytes() for name in modules_js}
    # Not called .gz, which some hosts would unpack on the way and others not.
    runtime["wasm.bin"] = _gzip((_PYODIDE / "pyodide.asm.wasm").read_bytes())
    modules, games = _pack_modules()
    return Python(version, json.dumps(lock), runtime, _gzip(modules), _licences(version), games)


def _install_pyodide() -> str:
    wanted: str = _package(ROOT)["devDependencies"]["pyodide"]
    if not (_PYODIDE.exists() and _package(_PYODIDE)["version"] == wanted):
        subprocess.run([_program("npm"), "ci", "--no-audit", "--no-fund"], cwd=ROOT, check=True)
    return wanted


def _pack_modules() -> tuple[bytes, list[str]]:
    here, plugins = Path(__file__).parent, registry.plugins()
    packages = {re.split("[.:]", target)[0] for target in plugins.values()}
    with tempfile.TemporaryDirectory() as work:
        modules = Path(work, "modules")
        for package in dict.fromkeys(("saucer", *_LIBRARIES, *packages)):
            _copy_package(package, modules)
        (modules / "saucer" / registry.FROZEN_PLUGINS).write_text(json.dumps(plugins))
        shutil.copy(here / "pack.py", work)
        subprocess.run([_program("node"), here / "pack.mjs", work], check=True)
        games = json.loads(Path(work, "games.json").read_text())
        return Path(work, "modules.zip").read_bytes(), games


def _copy_package(name: str, folder: Path) -> None:
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"{name} is not installed.")
    if spec.submodule_search_locations is None:
        shutil.copy(spec.origin, folder)
    else:
        unwanted = shutil.ignore_patterns("__pycache__")
        shutil.copytree(Path(spec.origin).parent, folder / name, ignore=unwanted)


def _licences(version: str) -> str:
    notices = [
        f"Saucer\n\n{(ROOT / 'LICENSE').read_text('utf-8')}",
        f"Pyodide {version}: Mozilla Public License 2.0. Source: github.com/pyodide/pyodide\n"
        "It includes Python, of whose standard library this site holds a part, unchanged but for\n"
        "being compiled: Python Software Foundation License, docs.python.org/3/license.html\n",
    ]
    for library in _LIBRARIES:
        texts = (file for file in metadata.files(library) or () if file.name.startswith("LICEN"))
        notices += [f"{library}\n\n{file.read_text('utf-8')}" for file in texts]
    return f"\n{'=' * 80}\n\n".join(notices)


def _package(folder: Path) -> Any:
    return json.loads((folder / "package.json").read_text("utf-8"))


def _program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise FileNotFoundError(f"Building the site needs Node.js, and {name} is not on the PATH.")


def _gzip(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)
