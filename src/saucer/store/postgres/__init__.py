"""The store that several servers share. PostgreSQL orders their moves and notifies them."""

from saucer.store.postgres.store import PostgreSQL

__all__ = ["PostgreSQL"]
