"""Clients that sleep, stop reading, or go away for good."""

import json
import signal
import socket

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.relay import Relay
from tests.support.server import Server, fetch, running_first, until
from tests.support.wire import Wire, new_token, seated

PER_ROOM = {"WebSocket", "Inbox", "Outbox", "Heartbeat", "Session", "LiveRoom", "Room"}

OBJECT_COUNTER = """
import collections, gc, json, pathlib, signal, sys

def count(*_):
    gc.collect()
    sys._clear_type_cache()
    kinds = collections.Counter(type(thing).__name__ for thing in gc.get_objects())
    draft = pathlib.Path({path!r} + ".draft")
    draft.write_text(json.dumps(kinds | collections.Counter(blocks=sys.getallocatedblocks())))
    draft.rename({path!r})

signal.signal(signal.SIGUSR1, count)
"""


def test_a_phone_that_wakes_has_its_seat_while_its_old_socket_still_hangs(server, keep):
    room = server.ask("open", {"game": "hotshots"})["room"]
    relay = keep(Relay(server))
    phone, rival = keep(seated(relay.url, room)), keep(seated(server.url, room))
    relay.stall()
    rival.ask("move", **rival.next_move())

    woken = keep(Wire(relay.url, room, phone.token))
    assert woken.room["yours"] == [0]
    assert woken.table["fresh"]
    assert woken.table["view"]["seats"] == rival.table["view"]["seats"]
    assert woken.ask("move", **woken.next_move())["events"]


def test_a_dead_socket_is_dropped_and_an_idle_one_is_kept(tmp_path, keep):
    server = keep(Server(tmp_path, "--heartbeat", 1, "--patience", 0.1))
    room = server.ask("open", {"game": "hotshots"})["room"]
    relay = keep(Relay(server))
    quiet = keep(seated(server.url, room))
    keep(seated(relay.url, room))
    quiet.read_until(lambda: quiet.table)
    relay.stall()
    quiet.read_until(lambda: quiet.room["seats"][1]["away"])
    assert [seat["connected"] for seat in quiet.room["seats"]] == [True, False]
    assert quiet.ask("stand-in", seat=1)["type"] == "done"


def test_a_client_that_stops_reading_is_dropped_and_the_others_play_on(tmp_path, keep, duel):
    server = keep(Server(tmp_path, "--unlimited", "127.0.0.1", "--heartbeat", 3600))
    room, *players = duel(server, "hotshots")
    narrow = keep(socket.socket())
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    non_reader = keep(Wire(server.url, room, sock=narrow, max_queue=4))

    players[0].read_until(lambda: players[0].room["spectators"])
    for _ in range(3000):
        for player in players:
            player.catch_up()
            if player.room["status"] == "over":
                player.ask("again")
            elif player.table["turns"]:
                assert player.ask("move", **player.next_move())["type"] == "table"
        if not players[0].room["spectators"]:
            break
    assert not players[0].room["spectators"]
    with pytest.raises(ConnectionClosed):
        non_reader.read_until(lambda: False)


@pytest.mark.posix
def test_abandoned_rooms_leak_no_memory(tmp_path, keep):
    report = tmp_path / "objects.json"
    probe = running_first(tmp_path, OBJECT_COUNTER.format(path=str(report)))
    server = keep(Server(tmp_path, "--unlimited", "127.0.0.1", env=probe))

    def count_objects():
        report.unlink(missing_ok=True)
        server.process.send_signal(signal.SIGUSR1)
        until(report.exists)
        return json.loads(report.read_text())

    def counts_once_idle():
        kinds = count_objects()
        return not PER_ROOM & kinds.keys() and kinds

    def abandon(count):
        """Half are left while a bot is thinking, and half with a timer on an absent player."""
        for number in range(count):
            token, bot = new_token(), {"kind": "bot", "level": "easy"}
            seats = [{"kind": "person", "name": "Player"}, bot]
            room = server.ask("open", {"game": "hotshots", "token": token, "seats": seats})["room"]
            with Wire(server.url, room, token if number % 2 else None) as client:
                if client.token:
                    client.send("move", **client.next_move())
        return room

    with Wire(server.url, abandon(30)):
        assert count_objects().keys() >= {
            "WebSocket",
            "Inbox",
            "Outbox",
            "Session",
            "LiveRoom",
            "Room",
            "TimerHandle",
            "Task",
        }
    before = until(counts_once_idle, "the rooms to be freed")
    last = abandon(300)
    after = until(counts_once_idle, "the rooms to be freed")

    for kind in ("Task", "TimerHandle", "Future"):
        assert after.get(kind, 0) <= before.get(kind, 0) + 1
    # sqlite3 keeps a weak reference to each cursor, and sweeps out the dead ones after 200.
    weak_references = after["ReferenceType"] - before["ReferenceType"]
    assert weak_references <= 200
    # One small object kept for each room would be 300 blocks.
    assert after["blocks"] - before["blocks"] - weak_references < 150
    assert keep(Wire(server.url, last)).room["status"] == "playing"


def test_a_link_to_a_room_that_is_gone_says_so(server):
    with Wire(server.url) as client:
        assert client.ask("hello", protocol=1, room="0" * 24)["code"] == "no-such-room"
    assert fetch(f"{server.url}api/replay", {"room": "0" * 24}).status == 404
