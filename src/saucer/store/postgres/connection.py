"""A connection to PostgreSQL that reconnects when it breaks, hangs or becomes read-only."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, LiteralString

import psycopg
from psycopg import AsyncConnection
from psycopg.errors import DataCorrupted, IndexCorrupted, ReadOnlySqlTransaction

from saucer.rooms.store import Damage, StoreFailure, not_stored

TIMEOUT = 5
"""Seconds to wait for an answer."""


class Endpoint:
    """Makes the connections to one database, whose URL may name several hosts."""

    def __init__(self, url: str, writable: bool) -> None:
        self.generation = 0
        """Goes up when a host turns out to be read-only. Older connections are then replaced."""
        self._url = url
        self._wanted: dict[str, Any] = {"target_session_attrs": "read-write"} if writable else {}

    async def connect(self) -> AsyncConnection[Any]:
        connection = await AsyncConnection.connect(
            self._url,
            autocommit=True,
            connect_timeout=TIMEOUT,
            fallback_application_name="saucer",
            **self._wanted,
        )
        with deadline(connection):
            # Whatever the database's own setting, a move that was acknowledged must be on disk.
            await connection.execute("SET synchronous_commit = on")
        return connection


@contextmanager
def deadline(connection: AsyncConnection[Any], seconds: float = TIMEOUT) -> Iterator[None]:
    """Shuts the socket down if the block takes longer than `seconds`.

    Cancelling the task is not enough, because psycopg then waits for the server to confirm it.
    """

    def shut_down() -> None:
        with suppress(OSError, psycopg.Error):
            raw = socket.socket(fileno=connection.fileno())
            try:
                raw.shutdown(socket.SHUT_RDWR)
            finally:
                raw.detach()

    timer = asyncio.get_running_loop().call_later(seconds, shut_down)
    try:
        yield
    finally:
        timer.cancel()


class ReconnectingConnection:
    def __init__(self, endpoint: Endpoint) -> None:
        self.backend_pid: int | None = None
        """The id of PostgreSQL's process. Notifications sent on this connection carry it."""
        self._endpoint = endpoint
        self._generation = endpoint.generation
        self._connection: AsyncConnection[Any] | None = None
        self._lock = asyncio.Lock()

    async def rows(
        self, query: LiteralString, *values: object, seconds: float = TIMEOUT
    ) -> list[Any]:
        """Runs one statement. It must be safe to run twice: a dead connection causes a retry.

        A violated constraint raises `IntegrityError`, and data that cannot be read `Damage`.
        Any other error raises `StoreFailure`.
        """
        try:
            async with asyncio.timeout(2 * TIMEOUT):
                await self._lock.acquire()
        except TimeoutError:
            raise not_stored("PostgreSQL does not answer") from None
        try:
            if self._connection is not None and self._generation == self._endpoint.generation:
                try:
                    return await self._run(self._connection, query, values, seconds)
                except ReadOnlySqlTransaction:
                    self._endpoint.generation += 1
                except psycopg.OperationalError:
                    pass
            await self.close()
            self._generation = self._endpoint.generation
            self._connection = await self._endpoint.connect()
            self.backend_pid = self._connection.info.backend_pid
            return await self._run(self._connection, query, values, seconds)
        except psycopg.IntegrityError:
            raise
        except (DataCorrupted, IndexCorrupted, psycopg.DataError, UnicodeDecodeError) as error:
            raise Damage(f"PostgreSQL cannot read it ({type(error).__name__})") from None
        except psycopg.Error as error:
            raise _failure(error) from None
        finally:
            self._lock.release()

    async def close(self) -> None:
        connection, self._connection, self.backend_pid = self._connection, None, None
        if connection is not None:
            await connection.close()

    @staticmethod
    async def _run(
        connection: AsyncConnection[Any],
        query: LiteralString,
        values: tuple[object, ...],
        seconds: float,
    ) -> list[Any]:
        with deadline(connection, seconds):
            cursor = await connection.execute(query, values)
        return await cursor.fetchall() if cursor.description else []


def _failure(error: psycopg.Error) -> StoreFailure:
    # Players read this. The error's own text names hosts and users, and may quote a row.
    if isinstance(error, ReadOnlySqlTransaction) or "read-only" in str(error):
        return not_stored("PostgreSQL is read-only")
    if error.sqlstate:
        return not_stored(f"PostgreSQL says {type(error).__name__}")
    return not_stored("PostgreSQL does not answer")
