"""The default store: one SQLite file, written and read off the event loop."""

import asyncio
import json
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, TypeVar

from saucer.engine.errors import Refusal
from saucer.rooms.entries import Entry
from saucer.rooms.store import not_stored
from saucer.store.database import Append, Database, check_version, unusable

T = TypeVar("T")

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
_BUSY_SECONDS = 2
_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    # Checkpoint rarely: a busy room rewrites one page often, and only its last version is copied.
    "wal_autocheckpoint = 4000",
)

# One statement for a whole batch: after each call into SQLite, the thread must wait for the GIL.
_INSERT = """INSERT INTO entries
    SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]')
    FROM json_each(?)"""

_PRUNE = """DELETE FROM rooms
    WHERE ? > (
        SELECT json_extract(body, '$.at') FROM entries WHERE room = id ORDER BY number DESC LIMIT 1)
    AND (SELECT json_extract(body, '$.game') FROM entries WHERE room = id AND number = 0)
        IN (SELECT value FROM json_each(?))"""


class _Connection:
    """A connection, and the one thread that uses it."""

    def __init__(self, path: Path) -> None:
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self.db = sqlite3.connect(
            path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, self.db)
        except sqlite3.Error as error:
            raise not_stored(error) from None

    async def rows(self, query: str, *values: object) -> list[Any]:
        return await self.run(lambda db: db.execute(query, values).fetchall())

    def close(self) -> None:
        self._thread.shutdown()
        self.db.close()


class SQLite(Database):
    def __init__(self, path: Path, serving: bool) -> None:
        super().__init__()
        with ExitStack() as opened:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._writer = opened.enter_context(closing(_Connection(path)))
            _checked_version(self._writer.db, path)
            if serving:
                opened.enter_context(closing(_lock_for_serving(path)))
            _configure_and_migrate(self._writer.db, path)
            self._reader = opened.enter_context(closing(_Connection(path)))
            self._opened = opened.pop_all()

    @classmethod
    async def open(cls, path: Path, serving: bool) -> "SQLite":
        try:
            return await asyncio.to_thread(cls, path, serving)
        except (sqlite3.Error, OSError) as error:
            raise unusable(path, "it is a folder" if path.is_dir() else error) from None

    async def create(self, room: str, code: str, entries: Sequence[Entry]) -> bool:
        def insert(db: sqlite3.Connection) -> bool:
            with db:
                db.execute("BEGIN IMMEDIATE")
                made = db.execute("INSERT OR IGNORE INTO rooms VALUES (?, ?)", (room, code))
                return bool(made.rowcount) and _insert(db, [Append(room, 0, entries)])

        return await self._writer.run(insert)

    async def read(self, room: str, since: int = 0) -> list[Entry]:
        query = "SELECT body FROM entries WHERE room = ? AND number >= ? ORDER BY number"
        bodies = ",".join(body for (body,) in await self._reader.rows(query, room, since))
        entries: list[Entry] = json.loads(f"[{bodies}]")
        return entries

    async def find(self, code: str) -> str | None:
        rows = await self._reader.rows("SELECT id FROM rooms WHERE code = ?", code)
        return rows[0][0] if rows else None

    async def ping(self) -> None:
        await self._reader.rows("SELECT 1 FROM rooms LIMIT 1")

    async def prune(self, before: float, games: Sequence[str]) -> int:
        values = (before, json.dumps(games))
        return await self._writer.run(lambda db: db.execute(_PRUNE, values).rowcount)

    async def close(self) -> None:
        await super().close()
        await asyncio.to_thread(self._opened.close)

    async def _commit(self, appends: list[Append]) -> list[bool]:
        def commit(db: sqlite3.Connection) -> list[bool]:
            if _insert(db, appends):
                return [True] * len(appends)
            with db:
                db.execute("BEGIN IMMEDIATE")
                return [_insert(db, [append]) for append in appends]

        return await self._writer.run(commit)

    async def _rooms_after(self, room: str, limit: int) -> list[str]:
        query = "SELECT id FROM rooms WHERE id > ? ORDER BY id LIMIT ?"
        return [found for (found,) in await self._reader.rows(query, room, limit)]


def _insert(db: sqlite3.Connection, appends: list[Append]) -> bool:
    """Inserts all the entries, or none if a number is taken or a room is gone."""
    rows = [(room, *row) for room, first, entries in appends for row in enumerate(entries, first)]
    try:
        db.execute(_INSERT, (json.dumps(rows),))
    except sqlite3.IntegrityError:
        return False
    return True


def _checked_version(db: sqlite3.Connection, path: Path) -> int:
    """The schema's version. Refuses the file of another program, or of a newer Saucer."""
    application, version, tables = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if application != _APPLICATION_ID and (application or version or tables):
        raise unusable(path, "it is another program's database")
    check_version(path, version, len(MIGRATIONS))
    return int(version)


def _configure_and_migrate(db: sqlite3.Connection, path: Path) -> None:
    for pragma in _PRAGMAS:
        db.execute(f"PRAGMA {pragma}")
    if _checked_version(db, path) == len(MIGRATIONS):
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        for statements in MIGRATIONS[_checked_version(db, path) :]:
            for statement in statements:
                db.execute(statement)
        db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _lock_for_serving(path: Path) -> sqlite3.Connection:
    """Allows one server for each file, because two would not hear of each other's moves.

    This is SQLite's own lock on an empty file. It works on every system, and ends with the process.
    """
    lock = sqlite3.connect(f"{path.resolve()}-lock", timeout=0, check_same_thread=False)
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
