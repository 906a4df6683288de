"""The store that several servers share. PostgreSQL orders their moves, and wakes the others."""

from saucer.store.postgres.store import PostgreSQL

__all__ = ["PostgreSQL"]
