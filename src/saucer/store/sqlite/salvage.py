"""Finds the rooms of a database that has corrupt pages.

A scan stops at the first corrupt page, but a search by key reaches any page that is whole.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any

from saucer.store.sqlite.connection import result_code

# The keys at which a search starts again. Ids are random hex digits, so these part them evenly.
_ID_BOUNDS = ["", *(f"{prefix:03x}" for prefix in range(1, 16**3)), "\U0010ffff"]


def rooms(db: sqlite3.Connection) -> dict[str, str | None]:
    """Every room that the entries, the table of rooms or its index of codes still names."""
    found: dict[str, str | None] = {}
    for columns, key in (("room, NULL FROM entries", "room"), ("id, code FROM rooms", "id")):
        for low, high in pairwise(_ID_BOUNDS):
            found.update((room, code) for _, room, code in _between(db, columns, key, low, high))
    by_code = _between(db, "id, code FROM rooms", "code", "", _ID_BOUNDS[-1])
    found.update((room, code) for _, room, code in by_code)
    return found


class _CorruptPage(Exception):
    pass


def _one(db: sqlite3.Connection, query: str, *values: object) -> Any:
    try:
        return db.execute(query, values).fetchone()
    except sqlite3.Error as error:
        if result_code(error) == sqlite3.SQLITE_CORRUPT:
            raise _CorruptPage from None
        raise


def _between(db: sqlite3.Connection, columns: str, key: str, low: str, high: str) -> Iterator[Any]:
    """A row for each key in the range: upwards, and after a corrupt page, downwards to it."""
    query = f"SELECT {key}, {columns} WHERE {key} > ? AND {key} < ? ORDER BY {key} {{}} LIMIT 1"
    with suppress(_CorruptPage):
        while (row := _one(db, query.format("ASC"), low, high)) and str(row[0]) > low:
            yield row
            low = str(row[0])
        return
    with suppress(_CorruptPage):
        while (row := _one(db, query.format("DESC"), low, high)) and str(row[0]) < high:
            yield row
            high = str(row[0])
