"""A Windows Python under Wine, on which some of the tests run."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from scripts.environment import ROOT, read_pyproject

FOLDER = ROOT / ".venv-wine"
PYTHON = FOLDER / "python" / "python.exe"

# Outside the project: it holds a link to /, which linters and editors would follow.
_PREFIX = Path.home() / ".cache" / "saucer-wine-prefix"

# Wine 8 cannot run Python 3.12, NumPy 2, or the compiled dependency of a newer Typer.
_VERSION = "3.11"
_FOR_WINE = ("numpy<2", "typer==0.20.*")
# pip reads markers for the system that it runs on, so Windows' own needs are spelled out.
_FOR_WINDOWS = ("colorama", "tzdata")
_FOR_TESTS = ("hypothesis", "pexpect", "psutil", "pytest", "pytest-timeout")


def environment() -> dict[str, str]:
    """With Mono and Gecko switched off, since Wine would offer to download them."""
    return {
        "WINEPREFIX": str(_PREFIX),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=",
    }


def is_ready() -> bool:
    stamp = FOLDER / "saucer.stamp"
    return stamp.exists() and stamp.read_text() == _recipe() and _PREFIX.is_dir()


def prepare(wine: str, conda: str) -> None:
    """Installs conda-forge's Windows Python, and Windows wheels of what the tests need."""
    if is_ready():
        return
    print("Installing a Windows Python for Wine.", flush=True)
    shutil.rmtree(FOLDER, ignore_errors=True)
    _PREFIX.mkdir(parents=True, exist_ok=True)
    packages = PYTHON.parent / "Lib" / "site-packages"
    create = ["create", "-q", "-y", "-p", str(PYTHON.parent), "--platform", "win-64"]
    from_forge = ["--override-channels", "-c", "conda-forge", f"python={_VERSION}"]
    install = ["-m", "pip", "install", "--quiet", "--no-compile", "--target", str(packages)]
    wheels = ["--platform", "win_amd64", "--python-version", _VERSION, "--only-binary", ":all:"]
    env = {**os.environ, **environment(), "CONDA_OVERRIDE_WIN": "10"}
    for command in (
        [conda, *create, *from_forge],
        [sys.executable, *install, *wheels, *_requirements()],
        [wine, "winecfg", "-v", "win10"],
    ):
        done = subprocess.run(command, env=env, stdin=subprocess.DEVNULL, capture_output=True)
        if done.returncode != 0:
            print(done.stderr.decode(errors="replace"), file=sys.stderr)
            return
    (packages / "saucer.pth").write_text(f"Z:{ROOT / 'src'}\n", "utf-8")
    (FOLDER / "saucer.stamp").write_text(_recipe())


def _requirements() -> list[str]:
    project = read_pyproject()["project"]
    ours = [each for each in project["dependencies"] if "!= 'win32'" not in each]
    postgres = project["optional-dependencies"]["postgres"]
    return [*ours, *postgres, *_FOR_WINE, *_FOR_WINDOWS, *_FOR_TESTS]


def _recipe() -> str:
    return hashlib.sha256(f"{ROOT} {_VERSION} {_requirements()}".encode()).hexdigest()
