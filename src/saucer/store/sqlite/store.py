"""Rooms and their logs in an SQLite file."""

import asyncio
import json
import logging
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from saucer.engine.errors import Refusal
from saucer.rooms.entries import Entry
from saucer.rooms.store import Damage, is_stored_as, not_stored
from saucer.store.database import Append, Database, Row, decode, unusable
from saucer.store.sqlite import files, salvage, schema
from saucer.store.sqlite.connection import Connection, result_code

T = TypeVar("T")

_PRAGMAS = (
    # On macOS, a plain fsync leaves the data in the drive's cache.
    "fullfsync = ON",
    "checkpoint_fullfsync = ON",
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    "secure_delete = ON",
    # Checkpoint rarely: a busy room rewrites one page often, and only its last version is copied.
    "wal_autocheckpoint = 4000",
)

# One statement for a whole batch: after each call into SQLite, the thread must wait for the GIL.
# A row is [room, number, entry], and then perhaps the entry that must be stored before it. If that
# is not there, the body is NULL, and the whole statement fails.
_INSERT = """INSERT INTO entries
    SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'),
        CASE WHEN json_array_length(value) = 3 OR json_extract(value, '$[3]') = (
            SELECT body FROM entries
            WHERE room = json_extract(value, '$[0]') AND number = json_extract(value, '$[1]') - 1)
        THEN json_extract(value, '$[2]') END
    FROM json_each(?)"""

# The last number is looked up by itself, because a damaged key can end the scan early.
_READ = """SELECT number, CAST(body AS BLOB), (SELECT max(number) FROM entries WHERE room = ?)
    FROM entries WHERE room = ? AND number >= ? ORDER BY number"""

_FIRST_ROW_FROM = """SELECT number, coalesce(CAST(body AS BLOB), x'') FROM entries
    WHERE room = ? AND number >= ? ORDER BY number LIMIT 1"""

_ROOMS_WITH_ENTRIES = "SELECT DISTINCT room, NULL FROM entries"

_LAST_TIME = """(SELECT CASE WHEN json_valid(body) THEN json_extract(body, '$.at') END
    FROM entries WHERE room = id ORDER BY number DESC LIMIT 1)"""

_PRUNE = f"""DELETE FROM rooms WHERE id BETWEEN ? AND ? AND ? > {_LAST_TIME}
    AND (SELECT CASE WHEN json_valid(body) THEN json_extract(body, '$.game') END
        FROM entries WHERE room = id AND number = 0) IN (SELECT value FROM json_each(?))"""

_CORRUPT = "it is corrupt. `saucer export` backs up the rooms that can still be read"

_log = logging.getLogger(__name__)


class SQLite(Database):
    def __init__(self, path: Path, serving: bool) -> None:
        super().__init__()
        self._path = path
        self._misplaced = False
        with ExitStack() as opened:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._writer = opened.enter_context(closing(Connection(path)))
            schema.checked_version(self._writer.db, path)
            if serving:
                opened.enter_context(closing(files.lock_for_serving(path)))
            for pragma in _PRAGMAS:
                self._writer.db.execute(f"PRAGMA {pragma}")
            schema.migrate(self._writer.db, path)
            if serving:
                _try_writing(self._writer.db)
            self._files = opened.enter_context(closing(files.OpenFiles(path)))
            self._reader = opened.enter_context(closing(Connection(path)))
            self._opened = opened.pop_all()

    @classmethod
    async def open(cls, path: Path, serving: bool, reading: bool) -> "SQLite":
        try:
            if reading:
                return await asyncio.to_thread(cls._open_for_reading, path)
            if not path.is_dir() and (read_only := files.find_read_only(path)):
                problem = f"{'it' if read_only == path else read_only} is read-only"
                raise unusable(path, problem, "unwritable")
            return await asyncio.to_thread(cls, path, serving)
        except (sqlite3.Error, OSError) as error:
            problem = "it is a folder" if path.is_dir() else str(error)
            code = result_code(error) if isinstance(error, sqlite3.Error) else None
            if code == sqlite3.SQLITE_CORRUPT:
                problem = "it is corrupt" if reading else _CORRUPT
            is_damaged = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
            raise unusable(path, problem, "damaged" if is_damaged else "unwritable") from None

    @classmethod
    def _open_for_reading(cls, path: Path) -> "SQLite":
        """Reads a copy if the file is cut off, or if SQLite cannot make its files beside it."""
        if files.has_side_files(path) or not files.find_read_only(path):
            try:
                return cls(path, serving=False)
            except sqlite3.Error as error:
                if result_code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_NOTADB):
                    raise
        with ExitStack() as opened:
            folder = Path(opened.enter_context(TemporaryDirectory(prefix="saucer-")))
            store = cls(files.copy_into(folder, path), serving=False)
            opened.push(store._opened)
            store._opened = opened.pop_all()
        return store

    async def create(self, room: str, code: str, entries: Sequence[Entry]) -> bool:
        def insert(db: sqlite3.Connection) -> bool:
            with db:
                db.execute("BEGIN IMMEDIATE")
                made = db.execute("INSERT OR IGNORE INTO rooms VALUES (?, ?)", (room, code))
                if made.rowcount and _insert(db, [Append(room, 0, entries, None)]):
                    return True
                db.rollback()
                return False

        return await self._write(insert)

    async def read(self, room: str, since: int = 0) -> list[Entry]:
        rows = await self._rows(_READ, room, room, since)
        entries = decode([row[:2] for row in rows], since)
        if rows and rows[-1][0] != rows[-1][2]:
            raise Damage(f"entry {since + len(rows)} is missing")
        return entries

    async def find(self, code: str) -> str | None:
        rows = await self._rows("SELECT id FROM rooms WHERE code = ?", code)
        return rows[0][0] if rows else None

    async def erase(self, logs: Sequence[str]) -> None:
        """Rewrites the file, since its pages may keep old copies of rows that have moved."""

        def erase(db: sqlite3.Connection) -> bool:
            query = "DELETE FROM rooms WHERE id IN (SELECT value FROM json_each(?))"
            db.execute(query, (json.dumps(logs),))
            try:
                db.execute("VACUUM")
                return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
            except sqlite3.Error:
                return False

        if not await self._write(erase):
            _log.warning(
                "A class is deleted, but %s is busy or its disk is full, so traces of the class "
                "may stay in its files until another is deleted.",
                self._path,
            )

    async def ping(self) -> None:
        await self._rows("SELECT 1 FROM rooms LIMIT 1")

    async def rooms(self, thorough: bool = False) -> dict[str, str | None]:
        try:
            found = dict(await self._rows(_ROOMS_WITH_ENTRIES)) if thorough else {}
            found.update(await self._rows("SELECT id, code FROM rooms"))
        except Damage:
            found = await self._reader.run(salvage.rooms)
        return {room: found[room] for room in sorted(key for key in found if isinstance(key, str))}

    async def check_integrity(self) -> str | None:
        with suppress(Damage):
            if await self._rows("PRAGMA integrity_check(1)") == [("ok",)]:
                return None
        return "The database file is corrupt"

    async def close(self) -> None:
        await super().close()
        if not self._files.are_in_place():
            await self._empty_the_log()
        await asyncio.to_thread(self._opened.close)

    async def _commit(self, appends: list[Append]) -> list[bool]:
        def commit(db: sqlite3.Connection) -> list[bool]:
            if all(append.previous for append in appends) and _insert(db, appends):
                return [True] * len(appends)
            with db:
                db.execute("BEGIN IMMEDIATE")
                return [
                    _follows(db, append) and _insert(db, [append._replace(previous=None)])
                    for append in appends
                ]

        return await self._write(commit)

    async def _first_row_from(self, room: str, number: int) -> list[Row]:
        return await self._rows(_FIRST_ROW_FROM, room, number)

    async def _last_times(self, first: str, last: str) -> list[tuple[str, object]]:
        query = f"SELECT id, {_LAST_TIME} FROM rooms WHERE id BETWEEN ? AND ?"
        return await self._rows(query, first, last)

    async def _prune(self, first: str, last: str, before: float, games: Sequence[str]) -> int:
        def delete(db: sqlite3.Connection) -> int:
            try:
                return db.execute(_PRUNE, (first, last, before, json.dumps(games))).rowcount
            except sqlite3.IntegrityError:
                raise Damage("some of its entries are out of place") from None

        return await self._write(delete)

    async def _rows(self, query: str, *values: object) -> list[Any]:
        await self._require_files()
        return await self._reader.rows(query, *values)

    async def _write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        await self._require_files()
        result = await self._writer.run(work)
        await self._require_files()
        return result

    async def _require_files(self) -> None:
        was_misplaced, self._misplaced = self._misplaced, not self._files.are_in_place()
        if not self._misplaced:
            return
        if not was_misplaced:
            _log.error(
                "The database %s, or its -wal file, was deleted, moved or replaced. "
                "Nothing can be stored until it is back, or Saucer is restarted.",
                self._path,
            )
            await self._empty_the_log()
        raise not_stored("the database was deleted, moved or replaced")

    async def _empty_the_log(self) -> None:
        """Moves the write-ahead log into the open database, wherever either of them is now.

        Then a database that was moved has all its games, and one that has taken its place is not
        corrupted by a log that is not its own.
        """
        with suppress(Refusal):
            await self._writer.rows("PRAGMA wal_checkpoint(TRUNCATE)")


def _insert(db: sqlite3.Connection, appends: list[Append]) -> bool:
    """Inserts all the entries, or none if a number is taken or a previous entry is not found."""
    rows = [
        (room, number, entry, previous) if previous and number == first else (room, number, entry)
        for room, first, entries, previous in appends
        for number, entry in enumerate(entries, first)
    ]
    try:
        db.execute(_INSERT, (json.dumps(rows),))
    except sqlite3.IntegrityError:
        return False
    return True


def _follows(db: sqlite3.Connection, append: Append) -> bool:
    """Whether the entry before this append is stored. It compares values, and not their text."""
    query = "SELECT number, CAST(body AS BLOB) FROM entries WHERE room = ? AND number = ?"
    before = append.number - 1
    found = decode(db.execute(query, (append.room, before)).fetchall(), before)
    return bool(found) and (append.previous is None or is_stored_as(append.previous, found[0]))


def _try_writing(db: sqlite3.Connection) -> None:
    """Finds a read-only database that its permissions do not show, as with Windows' ACLs."""
    try:
        db.execute("DELETE FROM rooms WHERE 0")
    except sqlite3.Error as error:
        if result_code(error) == sqlite3.SQLITE_READONLY:
            raise
