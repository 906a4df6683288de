"""Seeded fuzzing, from nearly valid to not JSON. Every input gets an answer, and none a fault."""

import json
import random
from collections import Counter

import pytest

from tests.support.rooms import stored_room
from tests.support.server import Server, fetch
from tests.support.wire import Wire, new_token

ODD_VALUES = [
    *(None, True, False, 0, 1, 2, -1, 13, 41, 2**31, 2**64, -(10**30), 0.5, -0.0, 1e308),
    *("", " ", "0", "throw", "hide 1", "easy", "7+2", "hotshots", "impact-zone", "person", "xlsx"),
    *(
        "\x00",
        "\x1b[2J",
        "\u202e",
        "<b>",
        "'; --",
        "{seat}",
        "%s",
        "é" * 300,
        "\U0001f47d",
        "0" * 24,
    ),
    *([], [[]], [None], ["throw"] * 14, [0, 1], {}, {"": {}}, {"version": 1, "games": [[1]]}),
]
KEYS = [
    "seed",
    "piles",
    "deck",
    "players",
    "zones",
    "memory",
    "seat",
    "lesson",
    "match",
    "language",
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("fuzz"), "--unlimited", "127.0.0.1") as server:
        yield server


def mutate(value, rng):
    """A copy with one part, at any depth, replaced, dropped or added."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        return rng.choice(ODD_VALUES)
    copy = value.copy()
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    match rng.randrange(6):
        case 0:
            del copy[key]
        case 1 if isinstance(value, dict):
            copy[rng.choice(KEYS)] = rng.choice(ODD_VALUES)
        case _:
            copy[key] = mutate(value[key], rng)
    return copy


def fuzzed_bytes(value, rng):
    for _ in range(rng.choice((0, 1, 1, 1, 2, 4))):
        value = mutate(value, rng)
    data = bytearray(json.dumps(value).encode())
    if rng.random() < 0.1:
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data)


def random_message(client, room, rng, may_end_the_game):
    if client.table and client.table["turns"] and rng.random() < 0.5:
        turn = client.table["turns"][0]
        return {"type": "move", **client.next_move(), "actions": [rng.choice(turn["legal"])]}
    seat = rng.randrange(2)
    if may_end_the_game and rng.random() < 0.05:
        kind = rng.choice(("resign", "leave", "forfeit", "remove", "reset"))
        return {"type": kind, "seat": seat, "match": 1, "bot": False}
    return {"ref": -1} | rng.choice(
        [
            {"type": "hello", "protocol": 1, "room": room, "token": client.token},
            {"type": "join", "name": "Player", "seat": seat},
            {"type": "bot", "seat": seat, "level": "hard", "memory": {"version": 1, "games": []}},
            {"type": "react", "seat": seat, "reaction": "wow"},
            {"type": "claim", "key": client.token},
            {"type": "pace", "seconds": 0},
            {"type": "again"},
            {"type": "memory", "seat": seat, "memory": {"version": 1, "games": []}},
            *({"type": kind, "seat": seat} for kind in ("stand-in", "hand-over", "hint")),
        ]
    )


@pytest.mark.parametrize(("game", "seed"), [("hotshots", 1), ("impact-zone", 2)])
def test_the_socket_answers_nonsense_and_the_room_stays_whole(server, keep, game, seed):
    rng = random.Random(seed)
    room = server.ask("open", {"game": game})["room"]
    clients = [keep(Wire(server.url, token=new_token())) for _ in range(3)]
    for client in clients[:2]:
        client.ask("hello", protocol=1, room=room, token=client.token)
        client.ask("join", name="Player")
    for sent in range(1500):
        client = rng.choice(clients)
        data = fuzzed_bytes(random_message(client, room, rng, may_end_the_game=sent > 1000), rng)
        client.socket.send(data)
        client.socket.send('{"type":"ping","ref":777777}')
        assert client.answer(777777)["type"] == "pong", data

    kinds = Counter(
        message.get("code") for w in clients for message in w.heard if "facts" in message
    )
    assert "server-fault" not in kinds
    assert kinds["bad-message"] > 100
    assert sum(map(stored_room(server.db, room).next_move, (0, 1))) > 10
    assert "Traceback" not in server.log


def valid_requests(server):
    token = new_token()
    seats = [{"kind": "person", "name": "A"}, {"kind": "bot", "level": "hard", "memory": None}]
    options = {"deck": {"7": 5, "odd-eater": 3, "+2": 1}, "rounds": 3, "powers": "number"}
    opening = {"game": "hotshots", "options": options, "token": token, "seats": seats}
    opened = server.ask("open", opening)
    with Wire(server.url, opened["room"], token) as client:
        client.ask("move", **client.next_move())
        client.ask("resign", seat=0)
    return [
        ("open", opening),
        ("open", {"game": "impact-zone", "lesson": "first", "token": token, "seats": seats[:1]}),
        ("class", {"game": "impact-zone", "options": {"zones": 20, "first": 1}, "tables": 2}),
        ("find", opened),
        ("mine", {"rooms": [{"room": opened["room"], "token": token}]}),
        ("saved", {"room": opened["room"], "match": 1}),
        ("replay", {"room": opened["room"]}),
        ("replay", {"file": server.ask("saved", opened)}),
        ("judge", {"cards": ["7+2", "odd-eater"], "powers": "printed"}),
        ("deck", {"cards": options["deck"]}),
        ("deck", {"name": "deck.csv", "file": "Y2FyZCxjb3VudAo3LDUKNCw1Cg=="}),
        ("deck-file", {"cards": options["deck"], "format": "csv", "language": "es"}),
        ("qr", {"text": "a link"}),
    ]


def test_the_api_answers_nonsense_without_a_fault(server):
    rng, statuses = random.Random(3), Counter()
    for name, body in valid_requests(server) * 120:
        if isinstance(body.get("file"), dict):
            body = {"file": fuzzed_bytes(body["file"], rng).decode(errors="replace")}
        data = fuzzed_bytes(body, rng)
        reply = fetch(f"{server.url}api/{name}", data)
        assert reply.status in (200, 400, 404), (name, data, server.log)
        assert reply.status == 200 or reply.json.keys() == {"code", "message", "facts"}
        statuses[reply.status] += 1
    assert min(statuses[200], statuses[400]) > 200
