"""One damaged room in thirty, as the commands and the server meet it."""

import json
import re
import time
from pathlib import Path

import pytest

from saucer.server import admin
from saucer.store import backup, backup_file, open_store
from tests.store.damage import TOKEN, change_entry, delete_entries, execute, fill, zero_page
from tests.support.rooms import run
from tests.support.server import Server, fetch
from tests.support.terminal import piped
from tests.support.wire import Wire

BAD = 17
"""The room with the code CODE17."""


def changed_letter(db, room, log):
    change_entry(db, room, 50, json.dumps({**log[50], "actions": ["thraw"]}))


def gap(db, room, log):
    delete_entries(db, room, "= 50")


def no_entries(db, room, log):
    delete_entries(db, room, ">= 0")


def not_an_object(db, room, log):
    change_entry(db, room, len(log) - 1, "[]")


def cut_short(db, room, log):
    change_entry(db, room, len(log) - 1, json.dumps(log[-1])[:30])


def not_text(db, room, log):
    execute(
        db, f"UPDATE entries SET body = CAST(x'7bff' AS TEXT) WHERE room = '{room}' AND number = 0"
    )


def zeroed_page(db, room, log):
    zero_page(db, str(log[50]["at"] // 10).encode())


def logs_in(file):
    return {room.id: room.log for room in backup_file.read(file)}


async def check_that_only_the_bad_room_is_lost(db, folder, damage, least_kept):
    logs = await fill(db)
    bad, file = [*logs][BAD], folder / "backup.jsonl"
    async with await open_store(db) as store:
        assert not (await backup.export(store, file)).problems
    damage(db, bad, logs[bad])

    for latest in (None, 20):
        listing = await admin.games(db, latest)
        assert [room.code for room in listing.damaged] == ["CODE17"]
        assert [game["room"] for game in listing.games][-19:] == [r for r in logs if r != bad][-19:]
    async with await open_store(db) as store:
        done = await backup.export(store, file)
        assert done.problems[0].startswith(f"Room CODE17 ({bad}) is damaged: ")
        assert logs_in(file) == {room: log for room, log in logs.items() if room != bad}
        assert logs_in(done.older) == logs

        [aside] = folder.glob("*.damaged-*")
        assert str(aside) in done.problems[1]
        kept = json.loads(aside.read_text())["entries"]
        stored = {json.dumps(each).replace(" ", "") for each in logs[bad]}
        assert sum(text.replace(" ", "") in stored for text in kept.values()) >= least_kept

        again = await backup.restore(store, done.older)
        assert again.rooms == {"present": 29}
        assert "CODE17" in again.problems[0]
        # SQLite cannot delete the neighbours of a corrupt page either.
        assert await store.prune(2e9, ["hotshots"]) >= (24 if damage is zeroed_page else 29)


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("damage", "kept"), [(changed_letter, 103), (gap, 103), (not_an_object, 103), (no_entries, 0)]
)
async def test_a_damaged_room_is_named_and_set_aside(db, tmp_path, damage, kept):
    await check_that_only_the_bad_room_is_lost(db, tmp_path, damage, kept)


@pytest.mark.anyio
@pytest.mark.parametrize(("damage", "kept"), [(cut_short, 103), (not_text, 103), (zeroed_page, 20)])
async def test_so_is_one_whose_bytes_are_damaged(tmp_path, damage, kept):
    await check_that_only_the_bad_room_is_lost(str(tmp_path / "games.db"), tmp_path, damage, kept)


@pytest.mark.anyio
@pytest.mark.parametrize("how", ["zeroed", "half zeroed", "cut off"])
async def test_whichever_page_is_damaged_no_room_is_lost_in_silence(tmp_path, how):
    db = tmp_path / "games.db"
    logs = await fill(db, rooms=6, moves=30)
    whole, [(size,)] = db.read_bytes(), execute(str(db), "PRAGMA page_size")
    # The first four pages are the schema and the roots of the tables.
    roots = 4 * size
    for start in range(roots if how == "cut off" else size, len(whole), size):
        kept, rest = whole[:start], whole[start + size :]
        if how == "half zeroed":
            kept = whole[: start + size // 2]
        db.write_bytes(kept if how == "cut off" else kept.ljust(start + size, b"\0") + rest)
        file = tmp_path / f"{start}.jsonl"
        async with await open_store(db, reading=True) as store:
            done = await backup.export(store, file)
        saved = logs_in(file)
        assert done.problems
        assert saved == {room: logs[room] for room in saved}
        assert all(room in "".join(done.problems) for room in logs.keys() - saved)
        if how != "cut off":
            async with await open_store(db) as store:
                assert await store.prune(2e9, ["hotshots"]) or start < roots


def test_each_command_names_the_room_carries_on_and_fails(tmp_path):
    db = str(tmp_path / "games.db")
    logs = run(fill(db))
    bad = [*logs][BAD]
    zeroed_page(db, bad, logs[bad])
    before = Path(db).read_bytes()

    def failing(*arguments):
        done = piped(tmp_path, *arguments, "--db", db)
        assert (done.returncode, f"Room CODE17 ({bad}) is damaged" in done.stderr) == (1, True)
        return done.stdout

    assert failing("games").count("Alien Hotshots") == 29
    listed = json.loads(failing("games", "--json"))
    assert (len(listed["games"]), [room["room"] for room in listed["damaged"]]) == (29, [bad])
    assert failing("games", "CODE17") == ""
    assert failing("export", "backup.jsonl").endswith(": 29\n")
    assert Path(db).read_bytes() == before
    imported = piped(tmp_path, "import", "backup.jsonl", "--db", "new.db")
    assert (imported.returncode, imported.stdout[:16]) == (0, "Rooms added: 29.")


def test_the_server_refuses_the_damaged_rooms_and_serves_the_rest(tmp_path):
    db = str(tmp_path / "games.db")
    logs = run(fill(db))
    rooms = [*logs]
    bad = rooms[20:24]
    for room, damage in zip(bad, [changed_letter, gap, cut_short, zeroed_page], strict=True):
        damage(db, room, logs[room])
    # The first ten rooms are older than this.
    days = (time.time() - logs[rooms[10]][0]["at"]) / 86400
    with Server(tmp_path, "--keep-days", days, db=db) as server:
        mine = server.ask("mine", {"rooms": [{"room": room} for room in rooms]})["rooms"]
        assert [room["room"] for room in mine] == [room for room in rooms[10:] if room not in bad]
        for room in bad:
            with Wire(server.url) as client:
                refusal = client.ask("hello", protocol=1, room=room)
            assert (refusal["code"], "thraw" in str(refusal)) == ("damaged-room", False)
        with Wire(server.url, rooms[-1], TOKEN) as client:
            assert client.ask("move", **client.next_move())["type"] == "table"
        assert fetch(f"{server.url}healthz").status == 200
        assert server.log.count("A stored room is damaged") == 1
        assert "Traceback" not in server.log


def test_games_shows_the_latest_unless_it_is_asked_for_all(tmp_path, db):
    run(fill(db, rooms=53, moves=0))

    def codes(*flags):
        listed = piped(tmp_path, "games", "--db", db, *flags).stdout
        return re.findall(r"CODE(\d\d)", listed), "not shown: 3." in listed

    everything = [f"{number:02}" for number in range(53)]
    assert codes() == (everything[3:], True)
    assert codes("--all") == codes("--json") == (everything, False)
