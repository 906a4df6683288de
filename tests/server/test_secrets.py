"""Nothing that the server sends, logs or stores gives a secret away."""

import json
from pathlib import Path

import pytest

from tests.support.rooms import stacked_room, stored_room
from tests.support.server import Server, fetch, running_first
from tests.support.wire import Wire, new_token, seated


def hide(client, zones):
    move = client.next_move() | {"actions": [f"hide {zone}" for zone in zones]}
    assert client.ask("move", **move)["type"] == "table"


def all_that_others_learn(server, keep, seed, zones):
    """Seat 0 hides in `zones`; returns all that seat 1 and a spectator then get, by any route."""
    room = stacked_room(server.db, "impact-zone", {"first": 1}, seed=seed)
    hider, rival = (keep(seated(server.url, room)) for _ in range(2))
    spectator = keep(Wire(server.url, room))
    hider.catch_up()
    hide(hider, zones)
    hide(rival, range(1, 14))
    for actions in (["call 1", "call 1"], ["call 42", "call 99"], ["hide 1"], ["call 42"]):
        rival.ask("move", **rival.next_move() | {"actions": actions})
    rival.ask("move", seat=0, number=0, actions=[f"hide {zone}" for zone in range(1, 14)])
    rival.ask("hint", seat=0)
    spectator.catch_up()
    late = [keep(Wire(server.url, room, token)) for token in (rival.token, None)]
    downloads = [
        fetch(f"{server.url}api/{name}", {"room": room}).json for name in ("saved", "replay")
    ]
    (listed,) = server.ask("mine", {"rooms": [{"room": room, "token": rival.token}]})["rooms"]
    text = json.dumps(
        [[w.heard for w in (rival, spectator, *late)], downloads, listed | {"updated": 0}]
    )
    return text.replace(room, "").replace(listed["code"], "")


def test_two_games_that_differ_in_a_secret_look_the_same_to_everybody_else(server, keep):
    one = all_that_others_learn(server, keep, 1, range(1, 14))
    assert '"called"' in one
    assert one == all_that_others_learn(server, keep, 2, range(20, 33))


def test_the_seed_leaves_the_server_only_when_the_game_is_over(server, duel):
    room, first, second = duel(server, "hotshots")
    for client in (first, second):
        client.ask("move", **client.next_move())
    seed = str(stored_room(server.db, room).seed)
    assert len(seed) > 20
    early = [fetch(f"{server.url}api/{name}", {"room": room}).json for name in ("saved", "replay")]
    assert [answer["code"] for answer in early] == ["not-over", "not-over"]
    assert seed not in json.dumps([first.heard, second.heard, early])
    first.ask("resign", seat=0)
    assert seed in json.dumps(server.ask("saved", {"room": room}))


@pytest.mark.parametrize("secret", [{"seed": 1}, {"piles": [["7"], ["5"]]}])
@pytest.mark.parametrize("name", ["open", "class"])
def test_a_client_cannot_choose_the_shuffle(server, name, secret):
    reply = fetch(f"{server.url}api/{name}", {"game": "hotshots", "tables": 1, "options": secret})
    assert reply.status == 400
    assert next(iter(secret)) in reply.json["message"]


def test_nobody_acts_for_anothers_seat(server, duel, keep):
    room, first, second = duel(server, "hotshots")
    before = stored_room(server.db, room).length
    for client in (second, keep(Wire(server.url, room)), keep(Wire(server.url, room, new_token()))):
        for kind in ("move", "resign", "leave", "hand-over", "hint", "react"):
            assert client.ask(kind, **first.next_move(), reaction="wow")["code"] == "not-your-seat"
    assert stored_room(server.db, room).length == before


@pytest.mark.posix
def test_the_log_has_no_name_token_or_room_even_after_a_fault(tmp_path, keep):
    faulty = """from saucer.api import rooms
from saucer.rooms import requests
def fail(*given): raise KeyError(given)
requests.hand_over = rooms.plan_from_request = fail"""
    server = keep(Server(tmp_path, env=running_first(tmp_path, faulty)))
    room = stacked_room(server.db, "hotshots")
    client = keep(seated(server.url, room, "Zebedee"))
    client.send("hand-over", seat=0)
    assert client.read()["code"] == "server-fault"
    reply = fetch(f"{server.url}api/open?{room}", {"name": "Zebedee", "token": client.token})
    assert (reply.status, reply.json["code"]) == (500, "server-fault")
    assert server.stop() == 0

    assert server.log.count("KeyError") >= 2
    for private in ("Zebedee", client.token, room, client.room["code"]):
        assert private not in server.log
    assert client.token.encode() not in Path(server.db).read_bytes()
