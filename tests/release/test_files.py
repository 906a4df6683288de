"""The files that release 1 wrote still open whole."""

import json
import shutil
import subprocess
import sys

import pytest

import saucer
from tests.release.compare import RELEASE_1, assert_covers
from tests.support.server import SAUCER, Server, reserve_port
from tests.support.terminal import answer, environment, piped
from tests.support.wire import Wire

FILES = RELEASE_1 / "files"
STORED = RELEASE_1.parent / "stored"
ROOMS = json.loads((STORED / "rooms.json").read_bytes())
DECK = {"1": 2, "7": 5, "99": 1, "odd-eater": 3, "even-eater": 1, "germ": 2, "black-hole": 1}
DECK |= {"+2": 4, "-9": 1}


def read(path):
    return json.loads(path.read_bytes())


def import_the_backup(home):
    imported = piped(home, "import", STORED / "backup-1.jsonl", "--db", "saucer.db")
    assert imported.returncode == 0, imported.stderr


@pytest.mark.parametrize(("writer", "winners"), [("terminal", []), ("browser", [0])])
def test_a_saved_game_loads_and_replays(tmp_path, writer, winners):
    path = FILES / f"saved-by-{writer}.json"
    saved = read(path)
    match = saucer.load(saved)
    assert_covers(match.record(), {key: saved[key] for key in ("options", "seed", "actions")})
    seating = {key: saved[key] for key in ("game", "names", "bots", "resigned")}
    expected = {**seating, "over": bool(winners), "winners": winners, "events": match.events(None)}
    assert_covers(answer(tmp_path, "replay", path), expected)


def test_a_saved_game_resumes_to_its_end(tmp_path):
    path = tmp_path / "game.json"
    before = read(shutil.copyfile(FILES / "saved-by-terminal.json", path))
    piped(tmp_path, "play", "--resume", path, "--save", path, typed="\n" * 100)
    after = read(path)
    assert after["actions"][: len(before["actions"])] == before["actions"]
    assert (after["names"], after["bots"]) == (before["names"], before["bots"])
    assert saucer.load(after).over


def test_every_bot_takes_its_memory_back():
    for game, bots in read(FILES / "bot-memories.json").items():
        for name, memory in bots.items():
            kept = saucer.bot(game, name, memory=memory).memory()
            assert_covers(kept, {**memory, "version": "<any>"})


def test_the_terminals_hard_bot_adds_to_what_it_remembered(tmp_path):
    folder = shutil.copytree(FILES / "memories", tmp_path / "data" / "saucer" / "memories")
    [before] = map(read, folder.iterdir())
    flags = "--bots", "hard", "--zones", 13, "--names", "Iñaki"
    piped(tmp_path, "play", "impact-zone", *flags, typed="\n" * 20)
    [after] = map(read, folder.iterdir())
    assert_covers(after["games"], [*before["games"], {"zones": 13}])


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("kind", ["csv", "tsv", "xlsx"])
def test_a_deck_file_gives_the_same_cards(tmp_path, language, kind):
    deck = answer(tmp_path, "deck", FILES / f"deck-{language}.{kind}")
    assert (deck["cards"], deck["size"]) == (DECK, 20)


def test_logs_with_every_type_of_entry_are_listed_served_and_exported(tmp_path):
    import_the_backup(tmp_path)
    listed = {
        game["room"]: game for game in answer(tmp_path, "games", "--db", "saucer.db")["games"]
    }
    for room in ROOMS:
        summary = {key: room["message"][key] for key in ("code", "game", "status")}
        seats = [{"kind": "<text>", "name": name, "level": "<any>"} for name in room["names"]]
        assert_covers(listed[room["room"]], {**summary, "updated": "<any>", "seats": seats})

    piped(tmp_path, "export", "backup.jsonl", "--db", "saucer.db")
    before, after = (
        {line["room"]: line["log"] for line in map(json.loads, path.read_text().splitlines()[1:-1])}
        for path in (STORED / "backup-1.jsonl", tmp_path / "backup.jsonl")
    )
    assert after == before

    with Server(tmp_path) as server:
        for room in ROOMS:
            with Wire(server.url, room["room"], room["token"]) as player:
                assert_covers(player.room, room["message"])


def test_the_address_file_gives_seat_links_and_the_next_server_its_port(tmp_path):
    import_the_backup(tmp_path)
    with reserve_port() as reserved:
        port = str(reserved.getsockname()[1])
        address = (FILES / "database-address.json").read_text().replace("7283", port)
        (tmp_path / "saucer.db-address").write_text(address)
        url, room = f"http://127.0.0.1:{port}/", ROOMS[0]

        [seat] = answer(tmp_path, "games", room["message"]["code"], "--db", "saucer.db")["seats"]
        assert_covers(seat, {"seats": [0], "names": ["Iñaki"], "links": ["<text>"]})
        assert seat["links"][0].startswith(f"{url}#/room/{room['room']}/claim/")

        if sys.platform == "win32":
            reserved.close()  # A server on Windows shares its port with no other socket.
        command = [*SAUCER, "serve", "--no-browser", "--db", "saucer.db"]
        options = {"cwd": tmp_path, "env": environment(tmp_path), "encoding": "utf-8"}
        with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as server:
            try:
                assert url in next(line for line in server.stdout if "http://" in line)
            finally:
                server.kill()
