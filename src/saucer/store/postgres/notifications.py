"""The other servers: hearing which rooms they changed, and telling them who is here."""

import asyncio
import json
import logging
import secrets
from contextlib import suppress
from typing import Any

import psycopg
from psycopg import AsyncConnection

from saucer.rooms.store import NOBODY, Presence, StoreFailure, Watcher
from saucer.store.postgres.connection import Line, connect, deadline

_BEAT_SECONDS = 1
_SILENCE_SECONDS = 2
_REDIAL_SECONDS = 0.25

_BEAT = """INSERT INTO saucer_servers VALUES (%s, now())
    ON CONFLICT (id) DO UPDATE SET seen = now() RETURNING xmax = 0"""

# Those who were connected to a server that has died are not present any more.
_BURY = """WITH dead AS (
        DELETE FROM saucer_servers WHERE id IN (
            SELECT id FROM saucer_servers WHERE id = %s OR seen < now() - interval '6 seconds'
            FOR UPDATE SKIP LOCKED)
        RETURNING id)
    SELECT pg_notify('saucer', room) FROM saucer_presence WHERE server IN (SELECT id FROM dead)"""

_ATTEND = """WITH me AS (SELECT %s AS server),
    news AS (
        SELECT * FROM json_to_recordset(%s) AS (room text, seats integer[], spectators integer)),
    emptied AS (
        DELETE FROM saucer_presence WHERE (room, server) IN (
            SELECT room, server FROM news, me WHERE seats = '{}' AND spectators = 0)),
    filled AS (
        INSERT INTO saucer_presence
        SELECT room, server, seats, spectators FROM news, me WHERE seats <> '{}' OR spectators > 0
        ON CONFLICT (room, server)
        DO UPDATE SET seats = excluded.seats, spectators = excluded.spectators)
    SELECT pg_notify('saucer', room) FROM news"""

_log = logging.getLogger(__name__)


class Neighbours:
    def __init__(self, url: str, writer: Line, watcher: Watcher) -> None:
        self.me = secrets.token_hex(8)
        self._url = url
        self._writer = writer
        self._watcher = watcher
        self._here: dict[str, Presence] = {}
        self._untold: set[str] = set()
        self._news = asyncio.Event()
        self._tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._tell())]

    def set_presence(self, room: str, presence: Presence) -> None:
        if presence == NOBODY:
            self._here.pop(room, None)
        else:
            self._here[room] = presence
        self._untold.add(room)
        self._news.set()

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(StoreFailure):
            await self._writer.rows(_BURY, self.me)

    async def _listen(self) -> None:
        heard = True
        while True:
            try:
                async with await connect(self._url) as connection:
                    with deadline(connection):
                        await connection.execute("LISTEN saucer")
                    heard = True
                    # Whatever was said while nobody listened is lost, so every room has to look.
                    self._watcher(None)
                    while True:
                        await self._beat(connection)
                        async for note in connection.notifies(timeout=_BEAT_SECONDS):
                            if note.pid != self._writer.process:
                                self._watcher(note.payload)
            except psycopg.Error:
                if heard:
                    _log.warning("The line to PostgreSQL is down. Trying again until it answers.")
                heard = False
            await asyncio.sleep(_REDIAL_SECONDS)

    async def _beat(self, connection: AsyncConnection[Any]) -> None:
        """Shows that this server is alive, and that the line it listens on is."""
        with deadline(connection, _SILENCE_SECONDS):
            [(is_new,)] = await (await connection.execute(_BEAT, [self.me])).fetchall()
            if is_new:
                self._untold |= self._here.keys()
                self._news.set()
            await connection.execute(_BURY, [None])

    async def _tell(self) -> None:
        while await self._news.wait():
            self._news.clear()
            rooms, self._untold = self._untold, set()
            news = [
                {"room": room, "seats": sorted(seats), "spectators": spectators}
                for room in rooms
                for seats, spectators in [self._here.get(room, NOBODY)]
            ]
            try:
                await self._writer.rows(_ATTEND, self.me, json.dumps(news))
            except (StoreFailure, psycopg.IntegrityError):
                # The database is away, or has yet to hear this server's first beat.
                self._untold |= rooms
                self._news.set()
                await asyncio.sleep(_REDIAL_SECONDS)
