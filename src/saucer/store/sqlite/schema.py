"""The tables and their migrations."""

import itertools
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from saucer.store.database import check_version, unusable

MIGRATIONS: list[tuple[str, ...]] = [
    (
        "CREATE TABLE rooms (id TEXT PRIMARY KEY, code TEXT NOT NULL UNIQUE) WITHOUT ROWID",
        """CREATE TABLE entries (
            room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
            number INTEGER NOT NULL,
            body TEXT NOT NULL,
            PRIMARY KEY (room, number)
        ) WITHOUT ROWID""",
    ),
]
"""The statements that make each version of the schema from the one before. Only append here."""

_APPLICATION_ID = int.from_bytes(b"SAUC")


def checked_version(db: sqlite3.Connection, path: Path) -> int:
    """The schema's version. Refuses the file of another program, or of a newer Saucer."""
    application, version, tables = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if application != _APPLICATION_ID and (application or version or tables):
        raise unusable(path, "it is another program's database", "damaged")
    check_version(path, version, len(MIGRATIONS))
    return int(version)


def migrate(db: sqlite3.Connection, path: Path) -> None:
    """Migrates in one transaction, after copying the file. Without a copy, it changes nothing."""
    if checked_version(db, path) == len(MIGRATIONS):
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        version = checked_version(db, path)
        copy = _keep_copy(path, version) if 0 < version < len(MIGRATIONS) else None
        try:
            for statement in itertools.chain(*MIGRATIONS[version:]):
                db.execute(statement)
        except sqlite3.Error:
            # The file is rolled back, and a service that restarts must not fill the disk.
            if copy is not None:
                copy.unlink()
            raise
        db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _keep_copy(path: Path, version: int) -> Path:
    """Copies with SQLite's own backup, which includes what is still in the write-ahead log."""
    suffixes = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    names = (Path(f"{path}.schema-{version}{suffix}") for suffix in suffixes)
    copy = next(name for name in names if not name.exists())
    partial = Path(f"{copy}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(0o600)
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(partial)) as target:
            target.execute("PRAGMA fullfsync = ON")
            source.backup(target)
        return partial.replace(copy)
    except (sqlite3.Error, OSError) as error:
        problem = f"it must be copied before it is upgraded, but {error}"
        raise unusable(path, problem, "unwritable") from None
    finally:
        with suppress(OSError):
            partial.unlink()
