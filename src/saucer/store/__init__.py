"""Where a server keeps its rooms: an SQLite file, or PostgreSQL for several servers."""

import asyncio
import sys
from collections.abc import Coroutine
from os import PathLike, fspath
from pathlib import Path
from typing import Any, TypeVar

from saucer.engine.errors import missing_extra
from saucer.store.database import Database, unusable
from saucer.store.sqlite import SQLite

__all__ = ["Database", "open_store", "run"]

T = TypeVar("T")


def run(coroutine: Coroutine[Any, Any, T], db: str) -> T:
    """`asyncio.run`, on a loop that this store can use. Psycopg refuses Windows' default loop."""
    needs_selector = sys.platform == "win32" and "://" in db
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop if needs_selector else None) as loop:
        return loop.run(coroutine)


async def open_store(
    where: str | PathLike[str], serving: bool = False, *, reading: bool = False
) -> Database:
    """Opens the store, and creates or migrates it as needed.

    A server passes `serving`. That keeps a second server off an SQLite file, and on PostgreSQL
    subscribes to the other servers' changes. A caller that writes nothing passes `reading`, and
    can then open a store that is read-only.
    """
    text = fspath(where)
    scheme, is_url, _ = text.partition("://")
    if not is_url:
        return await SQLite.open(Path(text).expanduser(), serving, reading)
    if scheme not in ("postgresql", "postgres"):
        raise unusable(f"{scheme}://…", "give the path of a file, or a postgresql:// URL")
    try:
        from saucer.store.postgres import PostgreSQL
    except ImportError:
        raise missing_extra("postgres") from None
    return await PostgreSQL.open(text, serving, reading)
