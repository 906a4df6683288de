"""The folder in which Saucer keeps a user's games and the bots' memories."""

import shutil
import sys
import tempfile
from pathlib import Path

from platformdirs import user_data_path

_STORE_PACKAGES = "Packages/PythonSoftwareFoundation.*/LocalCache/Local"


def data_folder() -> Path:
    usual = user_data_path("saucer", appauthor=False)
    if sys.platform == "win32":
        return windows_folder(usual, Path.home() / ".saucer", sys.base_prefix)
    return usual


def windows_folder(usual: Path, in_home: Path, python_folder: str) -> Path:
    """The usual folder in AppData, unless a Python from the Microsoft Store is or was in use.

    Windows gives each version of that Python a private copy of AppData, and deletes it with that
    version. The user's home folder is not redirected, so the games are copied there once.
    """
    if in_home.is_dir():
        return in_home
    private_copies = [*usual.parent.glob(f"{_STORE_PACKAGES}/{usual.name}")]
    from_store = "PythonSoftwareFoundation." in python_folder
    if not from_store and (usual.is_dir() or not private_copies):
        return usual
    # This Python's own view of `usual` has what its user saw last.
    earlier = [usual] if usual.is_dir() else sorted(private_copies, key=_last_change, reverse=True)
    if earlier:
        _copy_whole(earlier[0], in_home)
    return in_home


def _last_change(folder: Path) -> float:
    return max((file.stat().st_mtime for file in folder.rglob("*")), default=0)


def _copy_whole(source: Path, target: Path) -> None:
    # SQLite makes these two again, and a running server has them locked.
    transient = shutil.ignore_patterns("*-shm", "*-lock")
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".saucer-") as work:
        Path(shutil.copytree(source, Path(work, "copy"), ignore=transient)).rename(target)
    print(f"Your games are now kept in {target}, which outlasts this Python.", file=sys.stderr)
