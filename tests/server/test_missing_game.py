"""A stored room whose game is not installed is kept, and plays on when the game is back."""

import json
import re
from pathlib import Path
from typing import NamedTuple

import pytest

from saucer.client import Refused, create, join
from tests.support.plugins import PIG, installed
from tests.support.server import Server, fetch, until
from tests.support.terminal import piped
from tests.support.wire import Wire

REASON = "This room needs a game that is not installed: there is no game called 'pig' here."


class Played(NamedTuple):
    backup: Path
    room: str
    code: str
    tokens: list
    view: dict


def play_a_move(seats):
    mover = until(lambda: next((seat for seat in seats if seat.legal), None), "a turn")
    mover.play("roll")
    for seat in seats:
        until(lambda seat=seat: seat.events == mover.events, "both to see the move")


@pytest.fixture(scope="module")
def with_pig(tmp_path_factory):
    return installed(tmp_path_factory.mktemp("pig"), {"pig": PIG})


@pytest.fixture(scope="module")
def played(tmp_path_factory, with_pig):
    """A backup, made without Pig, of a game of Pig in progress and a room of Hotshots."""
    folder = tmp_path_factory.mktemp("played")
    with Server(folder, env=with_pig) as server:
        create(server.url, "hotshots")
        link = create(server.url, "pig")
        with join(link, "Ana") as ana, join(link, "Ben") as ben:
            play_a_move([ana, ben])
    backup = folder / "backup.jsonl"
    assert piped(folder, "export", backup, "--db", server.db).stdout.endswith(": 2\n")
    return Played(backup, ana.room["room"], ana.room["code"], [ana.token, ben.token], ana.view)


def rooms_in(backup):
    """The line of each room, by its game."""
    lines = backup.read_text().splitlines()[1:-1]
    return {json.loads(line)["log"][0]["game"]: line for line in lines}


def check_that_commands_say_why(saucer, played):
    listing = saucer("games")
    assert listing.returncode == 0
    assert re.search(rf"^{played.code} +pig .* unavailable +{REASON}$", listing.stdout, re.M)
    assert "Alien Hotshots" in listing.stdout
    links = saucer("games", played.code, "--url", "https://games.example.org/")
    assert (links.returncode, links.stderr) == (1, f"saucer: {REASON}\n")


def check_that_the_server_says_why(server, played):
    expected = {"code": "game-not-installed", "message": REASON, "facts": {"game": "pig"}}
    for name, body in [("find", {"code": played.code}), ("saved", {"room": played.room})]:
        reply = fetch(f"{server.url}api/{name}", body)
        assert (reply.status, reply.json) == (400, expected)
    with Wire(server.url) as client:
        answer = client.ask("hello", protocol=1, room=played.room, token=played.tokens[0])
        assert answer.items() >= expected.items()
    for route in (f"room/{played.room}", f"join/{played.code}"):
        with pytest.raises(Refused, match=REASON) as refusal:
            join(f"{server.url}#/{route}", "Ana", played.tokens[0])
        assert refusal.value.code == "game-not-installed"


def test_a_room_outlives_its_game_and_plays_on_when_it_is_back(
    db, played, with_pig, tmp_path, keep
):
    def saucer(*arguments):
        return piped(tmp_path, *arguments, "--db", db)

    imported = saucer("import", played.backup)
    assert imported.returncode == 0
    assert imported.stdout.splitlines() == [
        "Rooms added: 2. Brought up to date: 0. There already: 0.",
        "Rooms not replayed, because they need the game 'pig', which is not installed: 1.",
    ]
    check_that_commands_say_why(saucer, played)

    # Every room is older than this, so the one of Hotshots is deleted.
    with Server(tmp_path, "--keep-days", 1e-9, db=db) as server:
        check_that_the_server_says_why(server, played)
    saucer("export", tmp_path / "after.jsonl")
    assert rooms_in(tmp_path / "after.jsonl") == {"pig": rooms_in(played.backup)["pig"]}
    (listed,) = json.loads(saucer("games", "--json").stdout)["games"]
    assert (listed["status"], listed["reason"], listed["seats"]) == ("unavailable", REASON, [])

    server = keep(Server(tmp_path, db=db, env=with_pig))
    link = f"{server.url}#/join/{played.code}"
    seats = [keep(join(link, "Whoever", token)) for token in played.tokens]
    assert seats[0].view == played.view
    events = len(seats[0].events)
    play_a_move(seats)
    assert len(seats[0].events) > events
