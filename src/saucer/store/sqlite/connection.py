"""A connection to SQLite, and the one thread that uses it."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from saucer.rooms.store import Damage, not_stored

T = TypeVar("T")

_BUSY_SECONDS = 2


def result_code(error: sqlite3.Error) -> int:
    """SQLite's primary code for the error, such as `sqlite3.SQLITE_BUSY`."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


class Connection:
    def __init__(self, path: Path) -> None:
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self.db = sqlite3.connect(
            path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        self.db.text_factory = _text

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, self.db)
        except sqlite3.Error as error:
            if result_code(error) == sqlite3.SQLITE_CORRUPT:
                raise Damage("a page of the database that holds it is corrupt") from None
            raise not_stored(error) from None

    async def rows(self, query: str, *values: object) -> list[Any]:
        return await self.run(lambda db: db.execute(query, values).fetchall())

    def close(self) -> None:
        self._thread.shutdown()
        self.db.close()


def _text(stored: bytes) -> str:
    """One damaged id or code must not fail a query about all rooms."""
    return stored.decode(errors="replace")
