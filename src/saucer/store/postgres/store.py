"""Rooms and their logs in PostgreSQL. The primary key decides which of two appends is first."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, LiteralString
from urllib.parse import urlsplit

import psycopg

from saucer.rooms.entries import Entry
from saucer.rooms.store import NOBODY, Damage, Presence, Watcher
from saucer.store.batches import Batcher
from saucer.store.database import Append, Database, Row, decode, unusable
from saucer.store.postgres.connection import Endpoint, ReconnectingConnection
from saucer.store.postgres.notifications import Notifications
from saucer.store.postgres.schema import migrate

_SLOW_TIMEOUT = 600

_CREATE = """WITH room AS (INSERT INTO saucer_rooms VALUES (%s, %s) RETURNING id)
    INSERT INTO saucer_entries SELECT id, place - 1, body
    FROM room, json_array_elements(%s) WITH ORDINALITY AS log (body, place)"""

# An append must follow the entry that its server last saw, which a failover may have lost or
# replaced. Only its first entry can conflict: a log has no gaps, so the later numbers are free.
_APPEND = """WITH asked AS (
        SELECT item ->> 0 AS room, (item ->> 1)::integer AS number, item -> 2 AS entries,
            (item ->> 3)::jsonb AS previous
        FROM json_array_elements(%s) AS item),
    won AS (
        INSERT INTO saucer_entries SELECT room, number, entries -> 0 FROM asked
        WHERE (
            SELECT previous IS NULL OR previous = body::jsonb FROM saucer_entries AS stored
            WHERE stored.room = asked.room AND stored.number = asked.number - 1)
        ON CONFLICT DO NOTHING RETURNING room),
    rest AS (
        INSERT INTO saucer_entries SELECT room, number + place - 1, body
        FROM asked JOIN won USING (room),
            json_array_elements(entries) WITH ORDINALITY AS log (body, place)
        WHERE place > 1)
    SELECT room, pg_notify('saucer', room) FROM won"""

_READ = """SELECT numbers, bodies
    FROM json_array_elements(%s) WITH ORDINALITY AS asked (item, place), LATERAL (
        SELECT array_agg(number ORDER BY number) AS numbers,
            string_agg(body::text, chr(30) ORDER BY number) AS bodies
        FROM saucer_entries
        WHERE room = item ->> 0 AND number >= (item ->> 1)::integer) AS log
    ORDER BY place"""
_SEPARATOR = b"\x1e"  # chr(30) above. JSON cannot hold it.

_FIRST_ROW_FROM = """SELECT number, convert_to(body::text, current_setting('server_encoding'))
    FROM saucer_entries WHERE room = %s AND number >= %s ORDER BY number LIMIT 1"""

_ROOMS_WITH_ENTRIES = "SELECT DISTINCT room, NULL FROM saucer_entries"

_LAST_TIMES = """SELECT id, (
        SELECT (body ->> 'at')::bigint FROM saucer_entries WHERE room = id
        ORDER BY number DESC LIMIT 1)
    FROM saucer_rooms WHERE id BETWEEN %s AND %s"""

# It changes nothing, but fails wherever a write would.
_PING = "UPDATE saucer_schema SET version = version WHERE false"

_REMOTE_PRESENCE = """SELECT room, seats, spectators FROM saucer_presence
    WHERE room = ANY(%s) AND server <> %s"""

_PRUNE = """WITH gone AS (
        DELETE FROM saucer_rooms WHERE id BETWEEN %s AND %s AND %s > (
            SELECT (body ->> 'at')::bigint FROM saucer_entries WHERE room = id
            ORDER BY number DESC LIMIT 1)
        AND (SELECT body ->> 'game' FROM saucer_entries WHERE room = id AND number = 0) = ANY(%s)
        RETURNING id)
    SELECT count(*) FROM gone"""

_ERASE = """WITH gone AS (DELETE FROM saucer_rooms WHERE id = ANY(%s) RETURNING id)
    SELECT pg_notify('saucer', id) FROM gone"""


class PostgreSQL(Database):
    def __init__(self, endpoint: Endpoint, serving: bool) -> None:
        super().__init__()
        self._endpoint = endpoint
        self._serving = serving
        self._writer = ReconnectingConnection(endpoint)
        self._reader = ReconnectingConnection(endpoint)
        self._pings = Batcher(self._ping)
        self._reads = Batcher(self._read)
        self._presences = Batcher(self._read_remote_presence)
        self._notifications: Notifications | None = None

    @classmethod
    async def open(cls, url: str, serving: bool, reading: bool) -> "PostgreSQL":
        where, endpoint = _without_credentials(url), Endpoint(url, writable=not reading)
        try:
            async with await endpoint.connect() as connection:
                await migrate(connection, where)
        except psycopg.ProgrammingError as error:
            # libpq's own message would quote the whole URL, with its password.
            problem = error.diag.message_primary or "that is not a URL which PostgreSQL can read"
            raise unusable(where, problem) from None
        except psycopg.Error as error:
            raise unusable(where, str(error).splitlines()[0].rstrip(".")) from None
        return cls(endpoint, serving)

    async def create(self, room: str, code: str, entries: Sequence[Entry]) -> bool:
        try:
            await self._writer.rows(_CREATE, room, code, json.dumps(entries))
        except psycopg.IntegrityError:
            return False
        return True

    async def read(self, room: str, since: int = 0) -> list[Entry]:
        return await self._reads.submit((room, since))

    async def find(self, code: str) -> str | None:
        rows = await self._reader.rows("SELECT id FROM saucer_rooms WHERE code = %s", code)
        return rows[0][0] if rows else None

    async def erase(self, logs: Sequence[str]) -> None:
        await self._slow_rows(_ERASE, [*logs])

    def watch(self, watcher: Watcher) -> None:
        if self._serving:
            self._notifications = Notifications(self._endpoint, self._writer, watcher)

    def set_presence(self, room: str, presence: Presence) -> None:
        if self._notifications is not None:
            self._notifications.set_presence(room, presence)

    async def remote_presence(self, room: str) -> Presence:
        return await self._presences.submit(room)

    async def ping(self) -> None:
        await self._pings.submit(None)

    async def rooms(self, thorough: bool = False) -> dict[str, str | None]:
        found: dict[str, str | None] = {}
        if thorough:
            with suppress(Damage):
                found.update(await self._slow_rows(_ROOMS_WITH_ENTRIES))
        try:
            found.update(await self._slow_rows("SELECT id, code FROM saucer_rooms"))
        except Damage:
            if not found:
                raise unusable("PostgreSQL", "its list of rooms is corrupt") from None
        return dict(sorted(found.items()))

    async def close(self) -> None:
        await super().close()
        await self._reads.finish()
        await self._pings.finish()
        await self._presences.finish()
        if self._notifications is not None:
            await self._notifications.close()
        await self._writer.close()
        await self._reader.close()

    async def _commit(self, appends: list[Append]) -> list[bool]:
        if len({append.room for append in appends}) == len(appends):
            # Sorted, so that all servers lock rooms in the same order and cannot deadlock.
            with suppress(psycopg.IntegrityError):
                won = dict(await self._writer.rows(_APPEND, json.dumps(sorted(appends))))
                return [append.room in won for append in appends]
        # A room is gone, or is in the batch twice. Commit each half by itself.
        if len(appends) == 1:
            return [False]
        half = len(appends) // 2
        return await self._commit(appends[:half]) + await self._commit(appends[half:])

    async def _read(self, reads: list[tuple[str, int]]) -> list[list[Entry]]:
        found = await self._reader.rows(_READ, json.dumps(reads))
        return [
            decode([*zip(numbers, bodies.encode().split(_SEPARATOR), strict=False)], since)
            if numbers
            else []
            for (_, since), (numbers, bodies) in zip(reads, found, strict=True)
        ]

    async def _ping(self, pings: list[None]) -> list[None]:
        await self._writer.rows(_PING)
        await self._reader.rows(_PING)
        return pings

    async def _read_remote_presence(self, rooms: list[str]) -> list[Presence]:
        server_id = self._notifications.server_id if self._notifications else ""
        found = dict.fromkeys(rooms, NOBODY)
        for room, seats, spectators in await self._reader.rows(_REMOTE_PRESENCE, rooms, server_id):
            found[room] = found[room].plus(Presence(frozenset(seats), spectators))
        return [found[room] for room in rooms]

    async def _first_row_from(self, room: str, number: int) -> list[Row]:
        return await self._reader.rows(_FIRST_ROW_FROM, room, number)

    async def _last_times(self, first: str, last: str) -> list[tuple[str, object]]:
        return await self._slow_rows(_LAST_TIMES, first, last)

    async def _prune(self, first: str, last: str, before: float, games: Sequence[str]) -> int:
        [(count,)] = await self._slow_rows(_PRUNE, first, last, before, [*games])
        return int(count)

    async def _slow_rows(self, query: LiteralString, *values: object) -> list[Any]:
        """Runs a statement about all rooms on its own connection, so that no move waits for it."""
        connection = ReconnectingConnection(self._endpoint)
        try:
            return await connection.rows(query, *values, seconds=_SLOW_TIMEOUT)
        finally:
            await connection.close()


def _without_credentials(url: str) -> str:
    try:
        parts = urlsplit("//" + url.partition("://")[2].rpartition("@")[2])
    except ValueError:
        return "that database"
    return f"postgresql://{parts.netloc}{parts.path}"
