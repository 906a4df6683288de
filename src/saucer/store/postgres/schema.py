"""The tables and their migrations."""

from typing import Any, LiteralString

from psycopg import AsyncConnection

from saucer.store.database import check_version

MIGRATIONS: list[LiteralString] = [
    """
    CREATE TABLE saucer_rooms (id text COLLATE "C" PRIMARY KEY, code text NOT NULL UNIQUE);
    CREATE TABLE saucer_entries (
        room text COLLATE "C" NOT NULL REFERENCES saucer_rooms ON DELETE CASCADE,
        number integer NOT NULL,
        body json NOT NULL,
        PRIMARY KEY (room, number)
    );
    CREATE UNLOGGED TABLE saucer_servers (id text PRIMARY KEY, seen timestamptz NOT NULL);
    CREATE UNLOGGED TABLE saucer_presence (
        room text NOT NULL,
        server text NOT NULL REFERENCES saucer_servers ON DELETE CASCADE,
        seats integer[] NOT NULL,
        spectators integer NOT NULL,
        PRIMARY KEY (room, server)
    );
    """,
]
"""The SQL that makes each version of the schema from the one before. Only append here."""

_MIGRATION_LOCK = int.from_bytes(b"SAUCER")


async def migrate(connection: AsyncConnection[Any], where: str) -> None:
    """Migrates in one transaction, under a lock, so that servers may start at the same time."""
    async with connection.transaction():
        await connection.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATION_LOCK])
        version = await _version(connection)
        check_version(where, version, len(MIGRATIONS))
        if not version:
            await connection.execute("CREATE TABLE saucer_schema AS SELECT 0 AS version")
        for migration in MIGRATIONS[version:]:
            await connection.execute(migration)
            await connection.execute("UPDATE saucer_schema SET version = version + 1")


async def _version(connection: AsyncConnection[Any]) -> int:
    tables = await connection.execute(
        "SELECT FROM pg_tables WHERE tablename = 'saucer_schema'"
        " AND schemaname = ANY (current_schemas(false))"
    )
    if not tables.rowcount:
        return 0
    rows = await (await connection.execute("SELECT version FROM saucer_schema")).fetchall()
    return int(rows[0][0])
