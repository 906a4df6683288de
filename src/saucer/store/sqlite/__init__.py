"""The default store: one SQLite file, written and read off the event loop."""

from saucer.store.sqlite.store import SQLite

__all__ = ["SQLite"]
