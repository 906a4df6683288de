"""Schemas, their migration, and what is refused."""

import json
import sys
from pathlib import Path

import pytest

from saucer import api
from saucer.engine.errors import Refusal
from saucer.rooms.manager import RoomManager
from saucer.store import open_store
from saucer.store.postgres import schema
from saucer.store.sqlite import schema as sqlite
from tests.store.damage import execute
from tests.support.guests import Guest
from tests.support.postgres import sql
from tests.support.server import reserve_port

pytestmark = pytest.mark.anyio

STORED = Path(__file__).parents[1] / "fixtures" / "stored"


def migrations(db):
    return schema.MIGRATIONS if "://" in db else sqlite.MIGRATIONS


def load_fixture(db, version):
    if "://" in db:
        sql(db, (STORED / f"postgresql-{version}.sql").read_text("utf-8"))
    else:
        Path(db).write_bytes((STORED / f"sqlite-{version}.sqlite").read_bytes())


async def check_fixture(db):
    """Every room is as it was, and one that was being played can be played on."""
    expected = json.loads((STORED / "rooms.json").read_text("utf-8"))
    async with await open_store(db) as store:
        manager = RoomManager(store)
        [*rooms] = (await api.answer(manager, "mine", {"rooms": expected}))["rooms"]
        for room, was in zip(rooms, expected, strict=True):
            stored = await manager.load(room["room"])
            assert {key: room[key] for key in was["message"]} == was["message"]
            assert [seat["name"] for seat in room["seats"]] == was["names"]
            assert len(stored.match.record()["actions"]) == was["actions"]
        guest = await Guest(manager, expected[0]["room"], expected[0]["token"]).hello()
        await guest.play_to_the_end()
        await manager.close()


@pytest.mark.parametrize("version", range(1, len(sqlite.MIGRATIONS) + 1))
async def test_a_database_of_every_version_opens_whole(db, version):
    load_fixture(db, version)
    await check_fixture(db)


def add_migration(db, monkeypatch, *statements):
    module, step = (schema, ";".join(statements)) if "://" in db else (sqlite, statements)
    monkeypatch.setattr(module, "MIGRATIONS", [*module.MIGRATIONS, step])


async def test_a_migration_runs_once_and_keeps_the_games(db, monkeypatch):
    load_fixture(db, 1)
    add_migration(db, monkeypatch, "CREATE TABLE later (n integer)", "INSERT INTO later VALUES (7)")
    await (await open_store(db)).close()
    await check_fixture(db)
    assert execute(db, "SELECT n FROM later") == [(7,)]


async def test_an_sqlite_file_is_copied_before_each_migration(tmp_path, monkeypatch):
    db = str(tmp_path / "games.db")
    load_fixture(db, 1)
    (tmp_path / "games.db.schema-1").write_text("An earlier copy")
    async with await open_store(db) as running:
        await running.create("a", "ONLY-IN-THE-WAL", [{"at": 1}])
        with monkeypatch.context() as patch:
            add_migration(db, patch, "DELETE FROM rooms")
            for _ in range(2):
                await (await open_store(db)).close()
    assert execute(db, "SELECT * FROM rooms") == []
    earlier, copy = sorted(tmp_path.glob("*schema*"))
    assert (earlier.read_text(), copy.name) == ("An earlier copy", "games.db.schema-1-2")
    assert execute(str(copy), "SELECT code FROM rooms WHERE id = 'a'") == [("ONLY-IN-THE-WAL",)]
    await check_fixture(str(copy))


async def test_without_a_copy_an_sqlite_file_is_not_migrated(tmp_path, monkeypatch):
    db = str(tmp_path / "games.db")
    load_fixture(db, 1)
    (tmp_path / "games.db.schema-1.partial").mkdir()
    with monkeypatch.context() as patch:
        add_migration(db, patch, "DELETE FROM rooms")
        with pytest.raises(Refusal, match="must be copied before"):
            await open_store(db)
    await check_fixture(db)


async def test_sqlite_asks_for_the_sync_that_reaches_a_macs_disk(tmp_path):
    async with await open_store(tmp_path / "games.db") as store:
        for pragma, value in [("fullfsync", 1), ("checkpoint_fullfsync", 1), ("synchronous", 2)]:
            assert await store._writer.rows(f"PRAGMA {pragma}") == [(value,)]


async def test_a_migration_that_fails_leaves_the_database_as_it_was(db, monkeypatch):
    load_fixture(db, 1)
    entries = "saucer_entries" if "://" in db else "entries"
    with monkeypatch.context() as patch:
        add_migration(db, patch, f"DELETE FROM {entries}", "SELECT * FROM nowhere")
        with pytest.raises(Refusal, match="nowhere"):
            await open_store(db)
    await check_fixture(db)


async def test_a_newer_database_is_refused_untouched(db, monkeypatch):
    load_fixture(db, 1)
    with monkeypatch.context() as patch:
        add_migration(db, patch, "CREATE TABLE later (n integer)")
        await (await open_store(db)).close()

    def contents():
        if "://" in db:
            return sql(db, "SELECT xmin::text, version FROM saucer_schema")
        return {file.name: file.read_bytes() for file in Path(db).parent.iterdir()}

    before = contents()
    with pytest.raises(Refusal, match=f"newer Saucer made it .schema {len(migrations(db)) + 1}"):
        await open_store(db, serving=True)
    assert contents() == before


@pytest.mark.posix
async def test_a_second_server_on_one_file_is_refused_until_the_first_has_gone(tmp_path):
    (tmp_path / "alias.db").symlink_to(tmp_path / "games.db")
    async with await open_store(tmp_path / "games.db", serving=True):
        with pytest.raises(Refusal, match="Another Saucer is serving"):
            await open_store(tmp_path / "alias.db", serving=True)
    await (await open_store(tmp_path / "games.db", serving=True)).close()


async def test_a_file_that_is_not_ours_is_refused_untouched(tmp_path):
    execute(str(tmp_path / "other.db"), "CREATE TABLE recipes (name)")
    (tmp_path / "essay.txt").write_text("My holidays. " * 100)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    for name, cause in [
        ("other.db", "another program"),
        ("essay.txt", "not a data"),
        ("", "folder"),
    ]:
        with pytest.raises(Refusal, match=cause):
            await open_store(tmp_path / name, serving=True)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://ana:hunter2@127.0.0.1:{port}/games", "Connection refused"),
        ("postgresql://127.0.0.1:{port}/games?password=hunter2&colour=red", "not a URL"),
        ("mysql://ana:hunter2@127.0.0.1:{port}/games", "postgresql:// URL"),
    ],
)
@pytest.mark.posix
async def test_a_bad_url_is_explained_without_its_password(url, cause):
    with reserve_port() as closed, pytest.raises(Refusal, match=cause) as refusal:
        await open_store(url.format(port=closed.getsockname()[1]))
    assert "hunter2" not in str(refusal.value)


async def test_without_its_extra_postgresql_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "saucer.store.postgres", None)
    with pytest.raises(Refusal, match=r"\[postgres\]"):
        await open_store("postgresql:///games")
