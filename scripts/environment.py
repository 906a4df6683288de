"""A private Python environment beside the project, so that nothing touches the system's Python.

This runs before anything is installed, and on a Python too old for Saucer, to say so.
"""

from __future__ import annotations

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent

_OLDEST_PYTHON = (3, 11)


def require_python() -> None:
    if sys.version_info[:2] < _OLDEST_PYTHON:
        sys.exit(f"Saucer needs Python 3.11 or later, and this is {sys.version.split()[0]}.")


def read_pyproject() -> dict[str, Any]:
    require_python()
    import tomllib

    return tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def prepare_to_play() -> Path:
    """A Python with the libraries that Saucer needs. Saucer itself runs from the source."""
    return prepare(".venv-play", read_pyproject()["project"]["dependencies"])


def prepare_to_build_app() -> Path:
    """A Python with PyInstaller. It lacks uvloop, which is large, and pays only on a big server."""
    project = read_pyproject()
    ours = [each for each in project["project"]["dependencies"] if not each.startswith("uvloop")]
    return prepare(".venv-app", [*ours, *project["dependency-groups"]["app"]])


def prepare(name: str, requirements: Sequence[str]) -> Path:
    """The Python of the environment in this folder, which is made anew if the project changed."""
    folder = ROOT / name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    recipe = (
        f"{sys.version} {ROOT} {requirements}".encode() + (ROOT / "pyproject.toml").read_bytes()
    )
    stamp, wanted = folder / "saucer.stamp", hashlib.sha256(recipe).hexdigest()
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return python

    print(f"Setting Saucer up in {folder}. This happens once, and needs the internet.", flush=True)
    try:
        install = _create(folder, python)
        subprocess.run([*install, "--quiet", *requirements], cwd=ROOT, check=True)
    except subprocess.CalledProcessError:
        sys.exit("The set-up failed, for the reason above. Is this computer online?")
    except OSError as error:
        sys.exit(f"The set-up failed: {error}")
    stamp.write_text(wanted)
    return python


def _create(folder: Path, python: Path) -> list[str]:
    """Makes an empty environment, and returns the command that installs into it."""
    # Debian and Ubuntu split `ensurepip` off from Python. Any other installer can stand in.
    has_own_pip = importlib.util.find_spec("ensurepip") is not None
    venv.create(folder, clear=True, symlinks=os.name != "nt", with_pip=has_own_pip)
    quietly = "--disable-pip-version-check"
    if has_own_pip:
        return [str(python), "-m", "pip", "install", quietly]
    if importlib.util.find_spec("pip") is not None:
        return [sys.executable, "-m", "pip", "--python", str(python), "install", quietly]
    if uv := shutil.which("uv"):
        return [uv, "pip", "install", "--python", str(python)]
    sys.exit(
        "This Python came without its installer. On Debian or Ubuntu, get it with\n"
        "    sudo apt install python3-venv\n"
        "and then run this again."
    )
