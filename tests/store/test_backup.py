import json
import re
import shutil
import sys
from pathlib import Path

import pytest

from saucer.engine.errors import Refusal
from saucer.rooms.create import Plan
from saucer.rooms.manager import RoomManager
from saucer.store import backup, backup_file, open_store
from tests.store.damage import execute, table
from tests.support.terminal import piped

BACKUP = Path(__file__).parents[1] / "fixtures" / "stored" / "backup-1.jsonl"


def test_games_move_from_sqlite_to_postgresql_and_come_out_the_same(tmp_path, postgres):
    source, copy = BACKUP, tmp_path / "copy.jsonl"
    for db in (tmp_path / "games.db", postgres.empty_database()):
        assert "Rooms added: 3." in piped(tmp_path, "import", source, "--db", db).stdout
        assert piped(tmp_path, "export", copy, "--db", db).stdout.endswith(": 3\n")
        assert copy.read_text() == BACKUP.read_text()
        source = copy
    assert copy.stat().st_mode & 0o077 == 0 or sys.platform == "win32"


@pytest.mark.anyio
async def test_an_import_adds_what_is_missing_and_changes_nothing_else(db):
    (behind, first, _), (other, second, _), (_, third, _) = backup_file.read(BACKUP)
    elsewhere = [second[0], {"type": "bot", "at": 1, "seat": 0, "level": "easy", "memory": None}]
    async with await open_store(db) as store:
        await store.create(behind, first[0]["code"], first[:3])
        await store.create(other, second[0]["code"], elsewhere)
        await store.create("f" * 24, third[0]["code"], third[:1])
        done = await backup.restore(store, BACKUP)
        assert done.rooms == {"continued": 1, "different": 1, "added": 1}
        assert "play went another way" in done.problems[0]
        assert (await backup.restore(store, BACKUP)).rooms == {"present": 2, "different": 1}
        assert (await store.read(behind), await store.read(other)) == (first, elsewhere)
        assert await store.find(third[0]["code"]) == "f" * 24


async def restored(file):
    async with await open_store(file.with_name("restored.db")) as store:
        done = await backup.restore(store, file)
        assert len(await store.rooms()) == done.rooms["added"]
    return done


def replacing(old, new):
    return lambda text: text.replace(old, new, 1)


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("damage", "added", "cause"),
    [
        (lambda text: text[: text.rindex('"at"')], 2, "it is cut off"),
        (lambda text: text[: text.rindex("{")], 3, "not whole: it ends after 3 rooms"),
        (lambda text: re.sub(r"\n.*", "", text, count=1), 2, "should hold 3 rooms, but has 2"),
        (replacing('["throw"]', '["juggle"]'), 2, "'juggle' is not legal"),
        (replacing('"seat":', '"chair":'), 2, "Line 2: Room KV9NW7 .* no proper 'seat'"),
        (replacing('"seat": 0', '"seat": -1'), 2, "for seat -1"),
        (replacing('"number": 0', '"number": 1'), 2, "move 0 was due"),
        (replacing('"type": "react"', '"type": "reacd"'), 2, "unknown type 'reacd'"),
        (replacing('"level": "', '"level": "x'), 2, "unknown bot"),
        (replacing('"at": ', '"at": 99'), 2, "no proper time"),
        (replacing('}, {"type": "back"', ', "type": "back"'), 2, "not a room's JSON"),
        (replacing("Player 1", r"Player \u0000"), 2, "null character"),
        (replacing("Player 1", "Player \udcf1"), 2, "not text"),
        (replacing("\n", "\nSent from my phone\n"), 3, "Line 2: This is no line"),
    ],
)
async def test_a_damaged_backup_gives_its_whole_rooms(tmp_path, damage, added, cause):
    file = tmp_path / "backup.jsonl"
    file.write_text(damage(BACKUP.read_text()), "utf-8", "surrogateescape")
    done = await restored(file)
    assert done.rooms == {"added": added}
    assert re.search(cause, done.problems[0])


@pytest.mark.anyio
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_a_backup_that_windows_has_saved_again_restores(tmp_path, encoding):
    file = tmp_path / "backup.jsonl"
    file.write_text(BACKUP.read_text(), encoding, newline="\r\n")
    assert await restored(file) == backup.Restored({"added": 3})


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"saucer-backup": 2}\n', "line 1: .* newer Saucer"), ("card,count\n7,5\n", "not a backup")],
)
def test_a_file_of_another_format_is_refused_whole(tmp_path, text, cause):
    (tmp_path / "file").write_text(text)
    with pytest.raises(Refusal, match=cause):
        backup_file.check_header(tmp_path / "file")


def test_import_names_a_damaged_room_and_sets_its_line_aside(tmp_path):
    file = tmp_path / "backup.jsonl"
    file.write_text(BACKUP.read_text().replace('["throw"]', '["thraw"]', 1))
    done = piped(tmp_path, "import", file, "--db", "games.db")
    assert (done.returncode, done.stdout[:15]) == (1, "Rooms added: 2.")
    [aside] = tmp_path.glob("backup.jsonl.damaged-*")
    assert "Room KV9NW7" in done.stderr
    assert str(aside) in done.stderr
    assert json.loads(aside.read_text()) == {
        "line": 2,
        "text": file.read_text().splitlines(True)[1],
    }


def test_an_import_that_fails_half_way_says_what_it_added(tmp_path, db):
    empty = tmp_path / "empty.jsonl"
    empty.write_text('{"saucer-backup": 1}\n{"rooms": 0}\n')
    assert piped(tmp_path, "import", empty, "--db", db).returncode == 0
    last = json.loads(BACKUP.read_text().splitlines()[3])["room"]
    if "://" in db:
        body = "'BEGIN RAISE disk_full; END' LANGUAGE plpgsql"
        execute(db, f"CREATE FUNCTION fail() RETURNS trigger AS {body}")
        fail = f"FOR EACH ROW WHEN (new.id = '{last}') EXECUTE FUNCTION fail()"
    else:
        fail = f"WHEN new.id = '{last}' BEGIN SELECT abs(-9223372036854775808); END"
    execute(db, f"CREATE TRIGGER fail BEFORE INSERT ON {table(db, 'rooms')} {fail}")
    done = piped(tmp_path, "import", BACKUP, "--db", db)
    assert (done.returncode, done.stdout[:15]) == (1, "Rooms added: 2.")
    assert "Run it again" in done.stderr
    assert "nothing changed" not in done.stderr


@pytest.mark.anyio
async def test_an_emptied_database_does_not_cost_the_good_backup(tmp_path, db):
    file = Path(shutil.copyfile(BACKUP, tmp_path / "backup.jsonl"))
    async with await open_store(db) as store:
        with pytest.raises(Refusal, match="has 3, so it was not replaced"):
            await backup.export(store, file)
        assert file.read_bytes() == BACKUP.read_bytes()
        assert await backup.export(store, tmp_path / "new.jsonl") == backup.Exported()

        await RoomManager(store).open(Plan("hotshots", {}))
        done = await backup.export(store, file)
        assert (len(done.rooms), done.older.read_bytes()) == (1, BACKUP.read_bytes())
        assert (await backup.export(store, file)).older is None


def without_hotshots(tmp_path, old="", new=""):
    """The fixture as if its Hotshots rooms were of another game, with an optional edit to them."""
    lines = [
        line.replace('"hotshots"', '"chess"').replace(old, new, 1) if "hotshots" in line else line
        for line in BACKUP.read_text().splitlines(keepends=True)
    ]
    file = tmp_path / "backup.jsonl"
    file.write_text("".join(lines))
    return file


@pytest.mark.anyio
async def test_an_import_counts_the_rooms_of_each_game_that_is_not_installed(tmp_path):
    count = BACKUP.read_text().count('"game": "hotshots"')
    assert await restored(without_hotshots(tmp_path)) == backup.Restored(
        {"added": 3}, {"chess": count}
    )


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"chess"', '["chess"]', "no proper 'game'"),
        ('"version": 1', '"version": 2', "newer Saucer"),
        ('"options":', '"choices":', "no proper 'options'"),
        ('"at": ', '"at": 0.', "no proper time"),
        ('"seat": 0', '"seat": 9', "for seat 9"),
        ('["throw"]', "[7]", "no proper 'actions'"),
        ('"actions":', '"deeds":', "not whole"),
    ],
)
async def test_a_room_that_cannot_be_replayed_is_checked_for_its_form(tmp_path, old, new, cause):
    assert cause in (await restored(without_hotshots(tmp_path, old, new))).problems[0]


def test_mistakes_lose_nothing(tmp_path):
    db, essay = tmp_path / "games.db", tmp_path / "essay.txt"
    essay.write_text("My holidays")
    assert "not a backup" in piped(tmp_path, "import", essay, "--db", db).stderr
    assert "no database" in piped(tmp_path, "export", tmp_path / "backup.jsonl", "--db", db).stderr
    assert [*tmp_path.iterdir()] == [essay]
    db.touch()
    refused = piped(tmp_path, "export", essay, "--db", db)
    assert (refused.returncode, essay.read_text()) == (1, "My holidays")
    assert "no backup to be replaced" in refused.stderr
