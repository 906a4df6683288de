"""A line to PostgreSQL: one connection, which dials again when it breaks or falls silent."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, LiteralString

import psycopg
from psycopg import AsyncConnection

from saucer.rooms.store import StoreFailure, not_stored

PATIENCE = 5
"""Seconds to wait for an answer."""


async def connect(url: str) -> AsyncConnection[Any]:
    connection = await AsyncConnection.connect(
        url, autocommit=True, connect_timeout=PATIENCE, fallback_application_name="saucer"
    )
    with deadline(connection):
        # Whatever the database's own setting, a move that was acknowledged must be on disk.
        await connection.execute("SET synchronous_commit = on")
    return connection


@contextmanager
def deadline(connection: AsyncConnection[Any], seconds: float = PATIENCE) -> Iterator[None]:
    """Hangs up on a silent server. Cancelling would not do: psycopg waits for an answer to that."""

    def hang_up() -> None:
        with suppress(OSError, psycopg.Error):
            line = socket.socket(fileno=connection.fileno())
            try:
                line.shutdown(socket.SHUT_RDWR)
            finally:
                line.detach()

    timer = asyncio.get_running_loop().call_later(seconds, hang_up)
    try:
        yield
    finally:
        timer.cancel()


class Line:
    def __init__(self, url: str) -> None:
        self.process: int | None = None
        """The id of PostgreSQL's process at the other end, by which it signs notifications."""
        self._url = url
        self._connection: AsyncConnection[Any] | None = None
        self._turn = asyncio.Lock()

    async def rows(
        self, query: LiteralString, *values: object, seconds: float = PATIENCE
    ) -> list[Any]:
        """Runs one statement, again if the line was dead, so it must be safe to run twice.

        A broken constraint is the caller's to handle; any other trouble is a `StoreFailure`.
        """
        try:
            async with asyncio.timeout(2 * PATIENCE):
                await self._turn.acquire()
        except TimeoutError:
            raise not_stored("PostgreSQL does not answer") from None
        try:
            if self._connection is not None:
                with suppress(psycopg.OperationalError):
                    return await self._run(self._connection, query, values, seconds)
                await self.close()
            self._connection = await connect(self._url)
            self.process = self._connection.info.backend_pid
            return await self._run(self._connection, query, values, seconds)
        except psycopg.IntegrityError:
            raise
        except psycopg.Error as error:
            raise _failure(error) from None
        finally:
            self._turn.release()

    async def close(self) -> None:
        connection, self._connection, self.process = self._connection, None, None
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
    cause = (
        f"PostgreSQL says {type(error).__name__}"
        if error.sqlstate
        else "PostgreSQL does not answer"
    )
    return not_stored(cause)
