"""Where a server keeps its rooms: an SQLite file, or PostgreSQL for several servers."""

from os import PathLike, fspath
from pathlib import Path

from saucer.engine.errors import missing_extra
from saucer.store.database import Database, unusable
from saucer.store.sqlite import SQLite

__all__ = ["Database", "open_store"]


async def open_store(where: str | PathLike[str], serving: bool = False) -> Database:
    """Opens the store, and creates or migrates it as needed.

    A server passes `serving`. That keeps a second server off an SQLite file, and on PostgreSQL
    subscribes to the other servers' changes.
    """
    text = fspath(where)
    scheme, is_url, _ = text.partition("://")
    if not is_url:
        return await SQLite.open(Path(text).expanduser(), serving)
    if scheme not in ("postgresql", "postgres"):
        raise unusable(f"{scheme}://…", "give the path of a file, or a postgresql:// URL")
    try:
        from saucer.store.postgres import PostgreSQL
    except ImportError:
        raise missing_extra("postgres") from None
    return await PostgreSQL.open(text, serving)
