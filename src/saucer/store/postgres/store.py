"""Rooms and their logs in PostgreSQL. The key on room and number decides whose move came first."""

import json
from collections.abc import Sequence
from urllib.parse import urlsplit

import psycopg

from saucer.rooms.entries import Entry
from saucer.rooms.store import NOBODY, Presence, Watcher
from saucer.store.database import Append, Database, numbered, unusable
from saucer.store.postgres.line import Line, connect
from saucer.store.postgres.neighbours import Neighbours
from saucer.store.postgres.schema import migrate

_PRUNE_SECONDS = 600

_CREATE = """WITH room AS (INSERT INTO saucer_rooms VALUES (%s, %s) RETURNING id)
    INSERT INTO saucer_entries SELECT id, place - 1, body
    FROM room, json_array_elements(%s) WITH ORDINALITY AS log (body, place)"""

_APPEND = """WITH written AS (
        INSERT INTO saucer_entries SELECT item ->> 0, (item ->> 1)::integer, item -> 2
        FROM json_array_elements(%s) AS item RETURNING room)
    SELECT pg_notify('saucer', room) FROM written"""

_READ = "SELECT json_agg(body ORDER BY number) FROM saucer_entries WHERE room = %s AND number >= %s"

_PRUNE = """WITH gone AS (
        DELETE FROM saucer_rooms WHERE %s > (
            SELECT (body ->> 'at')::bigint FROM saucer_entries WHERE room = id
            ORDER BY number DESC LIMIT 1)
        RETURNING id)
    SELECT count(*) FROM gone"""


class PostgreSQL(Database):
    def __init__(self, url: str, serving: bool) -> None:
        super().__init__()
        self._url = url
        self._serving = serving
        self._writer = Line(url)
        self._reader = Line(url)
        self._neighbours: Neighbours | None = None

    @classmethod
    async def open(cls, url: str, serving: bool) -> "PostgreSQL":
        where = _without_secrets(url)
        try:
            async with await connect(url) as connection:
                await migrate(connection, where)
        except psycopg.ProgrammingError as error:
            # Of a URL that it cannot read, libpq quotes the whole.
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
        [(entries,)] = await self._reader.rows(_READ, room, since)
        return entries or []

    async def find(self, code: str) -> str | None:
        rows = await self._reader.rows("SELECT id FROM saucer_rooms WHERE code = %s", code)
        return rows[0][0] if rows else None

    def watch(self, watcher: Watcher) -> None:
        if self._serving:
            self._neighbours = Neighbours(self._url, self._writer, watcher)

    def attend(self, room: str, presence: Presence) -> None:
        if self._neighbours is not None:
            self._neighbours.attend(room, presence)

    async def elsewhere(self, room: str) -> Presence:
        query = "SELECT seats, spectators FROM saucer_presence WHERE room = %s AND server <> %s"
        me = self._neighbours.me if self._neighbours else ""
        presence = NOBODY
        for seats, spectators in await self._reader.rows(query, room, me):
            presence = presence.plus(Presence(frozenset(seats), spectators))
        return presence

    async def ping(self) -> None:
        await self._reader.rows("SELECT version FROM saucer_schema")

    async def prune(self, before: float) -> int:
        # On a line of its own, since it may take long and no move should wait for it.
        line = Line(self._url)
        try:
            [(count,)] = await line.rows(_PRUNE, before, seconds=_PRUNE_SECONDS)
        finally:
            await line.close()
        return int(count)

    async def close(self) -> None:
        await super().close()
        if self._neighbours is not None:
            await self._neighbours.close()
        await self._writer.close()
        await self._reader.close()

    async def _commit(self, appends: list[Append]) -> list[bool]:
        # Every server takes its rooms in the same order, so that two batches cannot deadlock.
        rows = numbered(sorted(appends, key=lambda append: (append.room, append.number)))
        try:
            await self._writer.rows(_APPEND, json.dumps(rows))
        except psycopg.IntegrityError:
            if len(appends) == 1:
                return [False]
            half = len(appends) // 2
            return await self._commit(appends[:half]) + await self._commit(appends[half:])
        return [True] * len(appends)

    async def _rooms_after(self, room: str, most: int) -> list[str]:
        query = "SELECT id FROM saucer_rooms WHERE id > %s ORDER BY id LIMIT %s"
        return [found for (found,) in await self._reader.rows(query, room, most)]


def _without_secrets(url: str) -> str:
    try:
        parts = urlsplit("//" + url.partition("://")[2].rpartition("@")[2])
    except ValueError:
        return "that database"
    return f"postgresql://{parts.netloc}{parts.path}"
