"""Rooms and their logs in PostgreSQL. The primary key decides which of two appends is first."""

import json
from collections.abc import Sequence
from contextlib import suppress
from urllib.parse import urlsplit

import psycopg

from saucer.rooms.entries import Entry
from saucer.rooms.store import NOBODY, Presence, Watcher
from saucer.store.batches import Batcher
from saucer.store.database import Append, Database, unusable
from saucer.store.postgres.connection import ReconnectingConnection, connect
from saucer.store.postgres.notifications import Notifications
from saucer.store.postgres.schema import migrate

_PRUNE_TIMEOUT = 600

_CREATE = """WITH room AS (INSERT INTO saucer_rooms VALUES (%s, %s) RETURNING id)
    INSERT INTO saucer_entries SELECT id, place - 1, body
    FROM room, json_array_elements(%s) WITH ORDINALITY AS log (body, place)"""

# Only an append's first entry can conflict. A log has no gaps, so the later numbers are then free.
_APPEND = """WITH asked AS (
        SELECT item ->> 0 AS room, (item ->> 1)::integer AS number, item -> 2 AS entries
        FROM json_array_elements(%s) AS item),
    won AS (
        INSERT INTO saucer_entries SELECT room, number, entries -> 0 FROM asked
        ON CONFLICT DO NOTHING RETURNING room),
    rest AS (
        INSERT INTO saucer_entries SELECT room, number + place - 1, body
        FROM asked JOIN won USING (room),
            json_array_elements(entries) WITH ORDINALITY AS log (body, place)
        WHERE place > 1)
    SELECT room, pg_notify('saucer', room) FROM won"""

_READ = """SELECT (
        SELECT json_agg(body ORDER BY number) FROM saucer_entries
        WHERE room = item ->> 0 AND number >= (item ->> 1)::integer)
    FROM json_array_elements(%s) WITH ORDINALITY AS asked (item, place) ORDER BY place"""

_REMOTE_PRESENCE = """SELECT room, seats, spectators FROM saucer_presence
    WHERE room = ANY(%s) AND server <> %s"""

_PRUNE = """WITH gone AS (
        DELETE FROM saucer_rooms WHERE %s > (
            SELECT (body ->> 'at')::bigint FROM saucer_entries WHERE room = id
            ORDER BY number DESC LIMIT 1)
        AND (SELECT body ->> 'game' FROM saucer_entries WHERE room = id AND number = 0) = ANY(%s)
        RETURNING id)
    SELECT count(*) FROM gone"""


class PostgreSQL(Database):
    def __init__(self, url: str, serving: bool) -> None:
        super().__init__()
        self._url = url
        self._serving = serving
        self._writer = ReconnectingConnection(url)
        self._reader = ReconnectingConnection(url)
        self._reads = Batcher(self._read)
        self._presences = Batcher(self._read_remote_presence)
        self._notifications: Notifications | None = None

    @classmethod
    async def open(cls, url: str, serving: bool) -> "PostgreSQL":
        where = _without_credentials(url)
        try:
            async with await connect(url) as connection:
                await migrate(connection, where)
        except psycopg.ProgrammingError as error:
            # libpq's own message would quote the whole URL, with its password.
            problem = error.diag.message_primary or "that is not a URL which PostgreSQL can read"
            raise unusable(where, problem) from None
        except psycopg.Error as error:
            raise unusable(where, str(error).splitlines()[0].rstrip(".")) from None
        return cls(url, serving)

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

    def watch(self, watcher: Watcher) -> None:
        if self._serving:
            self._notifications = Notifications(self._url, self._writer, watcher)

    def set_presence(self, room: str, presence: Presence) -> None:
        if self._notifications is not None:
            self._notifications.set_presence(room, presence)

    async def remote_presence(self, room: str) -> Presence:
        return await self._presences.submit(room)

    async def ping(self) -> None:
        await self._reader.rows("SELECT version FROM saucer_schema")

    async def prune(self, before: float, games: Sequence[str]) -> int:
        # This may take long, so it has its own connection and no move waits for it.
        connection = ReconnectingConnection(self._url)
        try:
            [(count,)] = await connection.rows(_PRUNE, before, [*games], seconds=_PRUNE_TIMEOUT)
        finally:
            await connection.close()
        return int(count)

    async def close(self) -> None:
        await super().close()
        await self._reads.finish()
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
        return [entries or [] for (entries,) in await self._reader.rows(_READ, json.dumps(reads))]

    async def _read_remote_presence(self, rooms: list[str]) -> list[Presence]:
        server_id = self._notifications.server_id if self._notifications else ""
        found = dict.fromkeys(rooms, NOBODY)
        for room, seats, spectators in await self._reader.rows(_REMOTE_PRESENCE, rooms, server_id):
            found[room] = found[room].plus(Presence(frozenset(seats), spectators))
        return [found[room] for room in rooms]

    async def _rooms_after(self, room: str, limit: int) -> list[str]:
        query = "SELECT id FROM saucer_rooms WHERE id > %s ORDER BY id LIMIT %s"
        return [found for (found,) in await self._reader.rows(query, room, limit)]


def _without_credentials(url: str) -> str:
    try:
        parts = urlsplit("//" + url.partition("://")[2].rpartition("@")[2])
    except ValueError:
        return "that database"
    return f"postgresql://{parts.netloc}{parts.path}"
