"""Listens for rooms that other servers changed, and publishes who is connected to this server."""

import asyncio
import json
import logging
import secrets
from contextlib import suppress
from typing import Any

import psycopg
from psycopg import AsyncConnection
from psycopg.errors import ReadOnlySqlTransaction

from saucer.rooms.store import NOBODY, Presence, StoreFailure, Watcher
from saucer.store.postgres.connection import Endpoint, ReconnectingConnection, deadline

_HEARTBEAT_SECONDS = 1
_HEARTBEAT_TIMEOUT = 2
_RETRY_SECONDS = 0.25

# Returns whether the row is new: at start, and after this server has been taken for dead.
_HEARTBEAT = """INSERT INTO saucer_servers VALUES (%s, now())
    ON CONFLICT (id) DO UPDATE SET seen = now() RETURNING xmax = 0"""

# Deletes the given server, and any without a recent heartbeat, along with their presence rows.
_REMOVE_SERVERS = """WITH dead AS (
        DELETE FROM saucer_servers WHERE id IN (
            SELECT id FROM saucer_servers WHERE id = %s OR seen < now() - interval '6 seconds'
            FOR UPDATE SKIP LOCKED)
        RETURNING id)
    SELECT pg_notify('saucer', room) FROM saucer_presence WHERE server IN (SELECT id FROM dead)"""

_UPDATE_PRESENCE = """WITH me AS (SELECT %s AS server),
    changes AS (
        SELECT * FROM json_to_recordset(%s) AS (room text, seats integer[], spectators integer)),
    emptied AS (
        DELETE FROM saucer_presence WHERE (room, server) IN (
            SELECT room, server FROM changes, me WHERE seats = '{}' AND spectators = 0)),
    filled AS (
        INSERT INTO saucer_presence
        SELECT room, server, seats, spectators FROM changes, me
        WHERE seats <> '{}' OR spectators > 0
        ON CONFLICT (room, server)
        DO UPDATE SET seats = excluded.seats, spectators = excluded.spectators)
    SELECT pg_notify('saucer', room) FROM changes"""

_log = logging.getLogger(__name__)


class Notifications:
    def __init__(
        self, endpoint: Endpoint, writer: ReconnectingConnection, watcher: Watcher
    ) -> None:
        self.server_id = secrets.token_hex(8)
        self._endpoint = endpoint
        self._writer = writer
        self._watcher = watcher
        self._presence: dict[str, Presence] = {}
        self._unpublished: set[str] = set()
        self._presence_changed = asyncio.Event()
        self._tasks = [
            asyncio.create_task(self._listen()),
            asyncio.create_task(self._publish_presence()),
        ]

    def set_presence(self, room: str, presence: Presence) -> None:
        if presence == NOBODY:
            self._presence.pop(room, None)
        else:
            self._presence[room] = presence
        self._unpublished.add(room)
        self._presence_changed.set()

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(StoreFailure):
            await self._writer.rows(_REMOVE_SERVERS, self.server_id)

    async def _listen(self) -> None:
        was_connected = True
        while True:
            try:
                async with await self._endpoint.connect() as connection:
                    with deadline(connection):
                        await connection.execute("LISTEN saucer")
                    was_connected = True
                    # Notifications sent while we were disconnected are lost, so reread every room.
                    self._watcher(None)
                    while True:
                        await self._heartbeat(connection)
                        async for notification in connection.notifies(timeout=_HEARTBEAT_SECONDS):
                            if notification.pid != self._writer.backend_pid:
                                self._watcher(notification.payload)
            except psycopg.Error as error:
                if isinstance(error, ReadOnlySqlTransaction):
                    self._endpoint.generation += 1
                if was_connected:
                    _log.warning("PostgreSQL is down or read-only. Trying again until it works.")
                was_connected = False
            await asyncio.sleep(_RETRY_SECONDS)

    async def _heartbeat(self, connection: AsyncConnection[Any]) -> None:
        """Marks this server as alive, and tests the connection that it listens on."""
        with deadline(connection, _HEARTBEAT_TIMEOUT):
            [(is_new,)] = await (await connection.execute(_HEARTBEAT, [self.server_id])).fetchall()
            if is_new:
                self._unpublished |= self._presence.keys()
                self._presence_changed.set()
            await connection.execute(_REMOVE_SERVERS, [None])

    async def _publish_presence(self) -> None:
        while await self._presence_changed.wait():
            self._presence_changed.clear()
            rooms, self._unpublished = self._unpublished, set()
            changes = [
                {"room": room, "seats": sorted(seats), "spectators": spectators}
                for room in rooms
                for seats, spectators in [self._presence.get(room, NOBODY)]
            ]
            try:
                await self._writer.rows(_UPDATE_PRESENCE, self.server_id, json.dumps(changes))
            except (StoreFailure, psycopg.IntegrityError):
                # The database is down, or this server's first heartbeat is not stored yet.
                self._unpublished |= rooms
                self._presence_changed.set()
                await asyncio.sleep(_RETRY_SECONDS)
