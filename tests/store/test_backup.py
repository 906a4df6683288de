from pathlib import Path

import pytest

from saucer.engine.errors import Refusal
from saucer.store import backup, open_store
from tests.support.terminal import piped

BACKUP = Path(__file__).parents[1] / "fixtures" / "stored" / "backup-1.jsonl"


def test_games_move_from_sqlite_to_postgresql_and_come_out_the_same(tmp_path, postgres):
    source, copy = BACKUP, tmp_path / "copy.jsonl"
    for db in (tmp_path / "games.db", postgres.empty_database()):
        assert "Rooms added: 3." in piped(tmp_path, "import", source, "--db", db).stdout
        assert piped(tmp_path, "export", copy, "--db", db).stdout.endswith(": 3\n")
        assert copy.read_text() == BACKUP.read_text()
        source = copy
    assert copy.stat().st_mode & 0o077 == 0


@pytest.mark.anyio
async def test_an_import_adds_what_is_missing_and_changes_nothing_else(db):
    (_, behind, first), (_, other, second), (_, _, third) = backup._rooms(BACKUP)
    elsewhere = [second[0], {"type": "bot", "at": 1, "seat": 0, "level": "easy"}]
    async with await open_store(db) as store:
        await store.create(behind, first[0]["code"], first[:3])
        await store.create(other, second[0]["code"], elsewhere)
        await store.create("f" * 24, third[0]["code"], third[:1])
        assert await backup.restore(store, BACKUP) == {
            "continued": 1,
            "different": 1,
            "added": 1,
        }
        assert await backup.restore(store, BACKUP) == {"present": 2, "different": 1}
        assert (await store.read(behind), await store.read(other)) == (first, elsewhere)
        assert await store.find(third[0]["code"]) == "f" * 24


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[: len(text) // 2], r"line \d: it is cut off"),
        (lambda text: text[: text.rindex("{")], "not whole: it ends after 3 rooms"),
        (lambda text: text.replace('backup": 1', 'backup": 2'), "line 1: .* newer Saucer"),
        (lambda text: text.replace('["throw"]', '["juggle"]', 1), "'juggle' is not legal"),
        (lambda text: text.replace('"seat":', '"chair":', 1), "line 2: .* not whole"),
        (lambda text: "card,count\n7,5\n", "not a backup"),
    ],
)
def test_a_damaged_backup_is_refused(tmp_path, damage, cause):
    file = tmp_path / "backup.jsonl"
    file.write_text(damage(BACKUP.read_text()))
    with pytest.raises(Refusal, match=cause):
        backup.check(file)


def without_hotshots(tmp_path, old="", new=""):
    """The fixture as if its Hotshots rooms were of another game, with an optional edit to them."""
    lines = [
        line.replace('"hotshots"', '"chess"').replace(old, new, 1) if "hotshots" in line else line
        for line in BACKUP.read_text().splitlines(keepends=True)
    ]
    file = tmp_path / "backup.jsonl"
    file.write_text("".join(lines))
    return file


def test_checking_counts_the_rooms_of_each_game_that_is_not_installed(tmp_path):
    assert backup.check(BACKUP) == {}
    count = BACKUP.read_text().count('"game": "hotshots"')
    assert backup.check(without_hotshots(tmp_path)) == {"chess": count}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"chess"', '["chess"]', "game is not a name"),
        ('"version": 1', '"version": 2', "newer Saucer"),
        ('"options":', '"choices":', "does not open a room"),
        ('"at": ', '"at": 0.', "time is not a whole number"),
        ('"seat": 0', '"seat": 9', "no seat 9"),
        ('["throw"]', "[7]", "action is not text"),
        ('"actions":', '"deeds":', "not whole"),
    ],
)
def test_a_room_that_cannot_be_replayed_is_still_checked_for_its_form(tmp_path, old, new, cause):
    with pytest.raises(Refusal, match=cause):
        backup.check(without_hotshots(tmp_path, old, new))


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
