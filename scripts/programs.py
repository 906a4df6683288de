"""Finds the programs that the tests run, and installs those that are missing where it can."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

from scripts import wine
from scripts.environment import ROOT

DEBIAN_PACKAGES = {
    "caddy": "caddy",
    "chromium": "chromium-headless-shell",
    "git": "git",
    "initdb": "postgresql",
    "nginx": "nginx",
    "npm": "npm",
    "openssl": "openssl",
    "pdftoppm": "poppler-utils",
    "speech-dispatcher": "speech-dispatcher-espeak-ng",
    "WebKitWebDriver": "webkit2gtk-driver",
    "wine": "wine",
    "Xvfb": "xvfb",
}

CONDA_PACKAGES = ("actionlint", "docker-compose")

# The headless shell is Chromium without its window, and takes half the time for a test.
_KNOWN_AS = {
    "chromium": ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
}

PYTHONS = ("3.11", "3.12", "3.13")

_OUR_PYTHONS = ROOT / ".venv-pythons"
_OUR_PROGRAMS = ROOT / ".venv-programs"


def find(name: str) -> str | None:
    # Debian keeps servers off a user's PATH.
    servers = ["/usr/sbin", *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)]
    path = os.pathsep.join([str(_OUR_PROGRAMS / "bin"), *os.get_exec_path(), *map(str, servers)])
    found = (shutil.which(each, path=path) for each in _KNOWN_AS.get(name, [name]))
    return next(filter(None, found), None)


def find_python(version: str) -> str | None:
    name = f"python{version}"
    pyenv = Path(os.environ.get("PYENV_ROOT", "~/.pyenv")).expanduser()
    installed = [_OUR_PYTHONS / version / "bin" / name, *pyenv.glob(f"versions/*/bin/{name}")]
    for python in filter(None, [shutil.which(name), *map(shutil.which, map(str, installed))]):
        # What is on the PATH may be a shim for a version that is not switched on.
        if subprocess.run([python, "-c", ""], capture_output=True).returncode == 0:
            return python
    return None


def _has_best(name: str) -> bool:
    return find(_KNOWN_AS.get(name, [name])[0]) is not None


def _install_from_forge(conda: str, folder: Path, *packages: str) -> None:
    print(f"Installing {', '.join(packages)}.", flush=True)
    where = ["-p", str(folder), "--override-channels", "-c", "conda-forge"]
    subprocess.call([conda, "create", "-q", "-y", *where, *packages])


def install() -> list[str]:
    """Returns what is still missing."""
    wanted = [package for name, package in DEBIAN_PACKAGES.items() if not _has_best(name)]
    if sys.platform == "linux" and wanted and shutil.which("apt-get"):
        print(f"Installing {', '.join(wanted)}.", flush=True)
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        if os.geteuid() != 0:
            apt = ["sudo", *apt]
        if shutil.which(apt[0]) and subprocess.call([*apt, "update"]) == 0:
            add = [*apt, "install", "-y"]
            if subprocess.call([*add, *wanted], stdout=subprocess.DEVNULL) != 0:
                # Ubuntu lacks some of Debian's packages, and apt then installs none of the list.
                for package in wanted:
                    subprocess.call([*add, package], stdout=subprocess.DEVNULL)
    conda = shutil.which("micromamba") or shutil.which("conda")
    for version in PYTHONS:
        if conda and not find_python(version):
            _install_from_forge(conda, _OUR_PYTHONS / version, f"python={version}")
    if conda and not all(map(find, CONDA_PACKAGES)):
        _install_from_forge(conda, _OUR_PROGRAMS, *CONDA_PACKAGES)
    if conda and (wine_program := find("wine")):
        wine.prepare(wine_program, conda)
    return [
        *(() if wine.is_ready() else ["a Windows Python under Wine"]),
        *(name for name in (*DEBIAN_PACKAGES, *CONDA_PACKAGES) if not find(name)),
        *(f"python{version}" for version in PYTHONS if not find_python(version)),
    ]
