"""The database's files on disk: whether they can be written, and whether they are still there."""

import os
import shutil
import sqlite3
import sys
from pathlib import Path

from saucer.engine.errors import Refusal

_PAGE_COUNT_OFFSET = 28


def _beside(path: Path, suffix: str) -> Path:
    return Path(f"{path.resolve()}{suffix}")


def find_read_only(path: Path) -> Path | None:
    """The first of the database's files, or its folder, that this user cannot write.

    SQLite would open such a database without complaint, and leave read-only files beside it.
    """
    needed = (path, _beside(path, "-wal"), _beside(path, "-shm"), path.resolve().parent)
    return next((each for each in needed if each.exists() and not os.access(each, os.W_OK)), None)


def has_side_files(path: Path) -> bool:
    """True while a server has the database open. SQLite can then read it without writing."""
    return _beside(path, "-wal").exists() and _beside(path, "-shm").exists()


def copy_into(folder: Path, path: Path) -> Path:
    """Copies a database that nobody has open, with any moves that are still in its log."""
    copy = Path(shutil.copyfile(path, folder / "copy.db"))
    if copy.stat().st_size:
        # SQLite refuses a file that is shorter than its header says, unless the header says 0.
        with copy.open("r+b") as file:
            file.seek(_PAGE_COUNT_OFFSET)
            file.write(bytes(4))
    if (log := _beside(path, "-wal")).exists():
        shutil.copyfile(log, _beside(copy, "-wal"))
    return copy


class OpenFiles:
    """Notices if the database or its write-ahead log is deleted, moved or replaced while open.

    SQLite goes on writing to such a file without an error, though no restart will find it.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._identity = path.stat()
        self._log_path = _beside(path, "-wal")
        # On some file systems an empty file gets a new inode number when it is first written, so
        # the log is identified by a descriptor. The database cannot be: closing one would drop
        # SQLite's locks. Windows lets nobody delete or replace a file that SQLite has open.
        watched = sys.platform != "win32" and self._log_path.exists()
        self._log = os.open(self._log_path, os.O_RDONLY) if watched else None

    def are_in_place(self) -> bool:
        try:
            found = self._path.stat()
            return self._log is None or (
                os.path.samestat(found, self._identity)
                and os.path.samestat(self._log_path.stat(), os.fstat(self._log))
            )
        except OSError:
            return False

    def close(self) -> None:
        if self._log is not None:
            os.close(self._log)


def lock_for_serving(path: Path) -> sqlite3.Connection:
    """Allows one server for each file, because two would not hear of each other's moves.

    This is SQLite's own lock on an empty file. It works on every system, and ends with the process.
    """
    lock = sqlite3.connect(_beside(path, "-lock"), timeout=0, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        lock.close()
        raise Refusal(
            "store-in-use",
            f"Another Saucer is serving {path}. Use that one, give this one its own --db, "
            "or let both share a PostgreSQL database.",
        ) from None
    return lock
