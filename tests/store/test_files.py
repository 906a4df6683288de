"""An SQLite file that is read-only, or that is taken away from a running server."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.store.damage import TOKEN, fill
from tests.support.programs import need
from tests.support.rooms import run, stored_room
from tests.support.server import PATIENCE, SAUCER, Server, environment, fetch
from tests.support.wire import Wire

pytestmark = pytest.mark.posix


@pytest.fixture
def db(tmp_path):
    return tmp_path / "data" / "games.db"


@pytest.fixture
def playing(tmp_path, keep, db):
    """A server, and a player whose one move is so far only in the write-ahead log."""
    [room] = run(fill(db, rooms=1, moves=0))
    server = keep(Server(tmp_path, db=db))
    player = keep(Wire(server.url, room, TOKEN))
    assert player.ask("move", **player.next_move())["events"]
    return server, player


def replace_with_a_copy(db):
    Path(shutil.copy(db, db.with_name("copy"))).replace(db)


@pytest.mark.parametrize(
    "remove",
    [
        Path.unlink,
        lambda db: shutil.rmtree(db.parent),
        lambda db: Path(f"{db}-wal").unlink(),
        replace_with_a_copy,
    ],
    ids=["file", "folder", "log", "replaced"],
)
def test_no_move_is_acknowledged_once_the_database_is_gone(playing, db, remove):
    server, player = playing
    remove(db)
    assert player.ask("move", **player.next_move())["code"] == "not-stored"
    assert fetch(f"{server.url}healthz").status == 503
    assert fetch(f"{server.url}api/open", {"game": "hotshots"}).status == 503
    assert server.log.count("Nothing can be stored") == 1
    assert server.stop() == 0
    assert "Traceback" not in server.log


def test_the_moves_of_a_deleted_log_are_saved(playing, db):
    server, player = playing
    Path(f"{db}-wal").unlink()
    assert fetch(f"{server.url}healthz").status == 503
    server.kill()
    assert stored_room(db, player.room["room"]).played == [1, 0]


def test_a_database_that_is_moved_is_whole_and_plays_on_when_it_is_back(playing, db, tmp_path):
    server, player = playing
    room, moved = player.room["room"], db.rename(tmp_path / "moved.db")
    assert player.ask("move", **player.next_move())["code"] == "not-stored"
    assert stored_room(shutil.copy(moved, tmp_path / "copy.db"), room).played == [1, 0]
    moved.rename(db)
    assert player.ask("move", **player.next_move())["events"]
    assert fetch(f"{server.url}healthz").status == 200
    server.kill()
    assert stored_room(db, room).played == [1, 1]


def saucer(*arguments):
    """Runs a command that permissions apply to, even if the tests are run by root."""
    drop = "--bounding-set=-dac_override,-dac_read_search"
    prefix = [need("setpriv"), drop] if os.geteuid() == 0 else []
    command = [*prefix, *SAUCER, *map(str, arguments)]
    return subprocess.run(
        command, env=environment(), capture_output=True, text=True, timeout=PATIENCE
    )


@pytest.mark.parametrize("part", ["games.db", "."], ids=["file", "folder"])
def test_a_read_only_database_is_read_but_not_served(db, tmp_path, part):
    run(fill(db, rooms=2, moves=0))
    file = tmp_path / "backup.jsonl"
    (db.parent / part).chmod(0o555)
    assert saucer("export", file, "--db", db).stdout.endswith(": 2\n")
    assert "CODE01" in saucer("games", "--db", db).stdout
    for arguments in (["serve", "--no-browser", "--port", 0], ["import", file]):
        done = saucer(*arguments, "--db", db)
        assert (done.returncode, done.stderr[-15:]) == (1, " is read-only.\n")
    assert [*db.parent.iterdir()] == [db]


@pytest.mark.parametrize("left", [["-wal"], ["-wal", "-shm"]])
def test_a_read_only_folder_is_exported_with_the_moves_in_its_log(playing, db, tmp_path, left):
    server, _ = playing
    server.kill()
    folder = tmp_path / "disc"
    folder.mkdir()
    for suffix in ["", *left]:
        Path(shutil.copy(f"{db}{suffix}", folder)).chmod(0o444)
    folder.chmod(0o555)
    assert saucer("export", tmp_path / "backup.jsonl", "--db", folder / db.name).returncode == 0
    assert '"type": "move"' in (tmp_path / "backup.jsonl").read_text()


def test_an_export_to_a_full_disk_leaves_the_older_backup(db, tmp_path):
    run(fill(db, rooms=30))
    file = tmp_path / "backup.jsonl"
    saucer("export", file, "--db", db)
    before = file.read_bytes()
    command = ["sh", "-c", 'ulimit -f 100; exec "$@"', "sh", *SAUCER, "export", file, "--db", db]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (1, f"saucer: {file}: File too large\n")
    assert (file.read_bytes(), sorted(tmp_path.iterdir())) == (before, [file, db.parent])
