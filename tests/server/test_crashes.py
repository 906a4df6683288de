"""A server that is killed or stopped, and a store that fails."""

import random
import signal
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

import saucer.client
from tests.support.rooms import stacked_room, stored_room
from tests.support.server import PATIENCE, Server, fetch, running_first, until
from tests.support.wire import Wire, new_token

ENDLESS = {"deck": {str(number): 15 for number in range(1, 11)}}


def test_every_acknowledged_move_survives_kill_after_kill(tmp_path, keep):
    server = keep(Server(tmp_path, "--unlimited", "127.0.0.1"))
    links = [saucer.client.create(server.url, "hotshots", **ENDLESS) for _ in range(3)]
    seats = [keep(saucer.client.join(link, "Player")) for link in links for _ in range(2)]
    played = {seat: [] for seat in seats}
    enough = threading.Event()

    def play(seat):
        while not (enough.is_set() or seat.over):
            if legal := seat.legal:
                seat.play(legal[0])
                played[seat].append(legal[:1])
            else:
                with suppress(TimeoutError):
                    seat.wait(0.1)

    def moves():
        return sum(map(len, played.values()))

    rng = random.Random(6)
    with ThreadPoolExecutor(len(seats)) as pool:
        players = [pool.submit(play, seat) for seat in seats]
        try:
            for _ in range(3):
                goal = moves() + rng.randrange(1, 40)
                until(lambda goal=goal: moves() >= goal, "more moves")
                server.kill()
                acknowledged = {seat: list(made) for seat, made in played.items()}
                for seat, made in acknowledged.items():
                    stored = stored_room(server.db, seat.room["room"]).moves[seat.seat].current
                    assert stored[: len(made)] == made
                server.start()
        finally:
            enough.set()
        for player in players:
            player.result(PATIENCE)

    for seat, made in played.items():
        assert stored_room(server.db, seat.room["room"]).moves[seat.seat].current == made


def test_a_bot_that_was_thinking_at_the_kill_carries_on(tmp_path, keep):
    slow_bot = """import os, time
from saucer.rooms import auto_actions
if not os.path.exists({0!r}):
    auto_actions.bot_move = lambda *_: lambda: (open({0!r}, "x"), time.sleep(600))"""
    thinking = tmp_path / "thinking"
    server = keep(Server(tmp_path, env=running_first(tmp_path, slow_bot.format(str(thinking)))))
    token, seats = new_token(), [{"kind": "person", "name": "A"}, {"kind": "bot", "level": "easy"}]
    room = stacked_room(server.db, "impact-zone", {"first": 0}, seats, token)
    seat = keep(saucer.client.join(f"{server.url}#/room/{room}", "A", token))
    for _ in range(13):
        seat.play(seat.legal[0])
    until(thinking.exists, "the bot to think")
    server.kill()
    server.start()
    seat.wait(PATIENCE)
    assert seat.view["phase"] == "call"
    assert stored_room(server.db, room).played == [13, 13]


def check_that_a_move_is_refused_and_nobody_sees_it(server, room, mover, rival):
    refusal = mover.ask("move", **mover.next_move())
    assert refusal["code"] == "not-stored"
    rival.catch_up()
    assert not rival.table["events"]
    with Wire(server.url, room, mover.token) as fresh:
        assert fresh.table["view"] == mover.table["view"]
    return refusal


def check_that_the_move_now_counts_once(server, room, mover):
    assert mover.ask("move", **mover.next_move())["events"]
    server.kill()
    assert "Moves are being refused" in server.log
    assert [seat.current for seat in stored_room(server.db, room).moves] == [[["throw"]], []]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")
@pytest.mark.posix
def test_a_full_disk_refuses_the_move_and_says_so(tmp_path, keep, duel):
    server = keep(Server(tmp_path))
    room, mover, rival = duel(server, "hotshots")
    # A little is left, so that the write fails half-way.
    full = Path(f"{server.db}-wal").stat().st_size + 1000
    import resource

    soft, hard = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (full, hard))
    refusal = check_that_a_move_is_refused_and_nobody_sees_it(server, room, mover, rival)
    assert "disk" in refusal["message"]
    assert fetch(f"{server.url}api/open", {"game": "hotshots"}).status == 503

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (soft, hard))
    check_that_the_move_now_counts_once(server, room, mover)


def test_a_locked_database_refuses_the_move_and_says_so(tmp_path, keep, duel):
    server = keep(Server(tmp_path))
    room, mover, rival = duel(server, "hotshots")
    with closing(sqlite3.connect(server.db)) as other:
        other.execute("BEGIN EXCLUSIVE")
        refusal = check_that_a_move_is_refused_and_nobody_sees_it(server, room, mover, rival)
        assert "locked" in refusal["message"]
    check_that_the_move_now_counts_once(server, room, mover)


def test_health_tells_whether_the_store_answers(tmp_path):
    with Server(tmp_path) as server, closing(sqlite3.connect(server.db)) as other:
        assert fetch(f"{server.url}healthz").status == 200
        other.execute("ALTER TABLE rooms RENAME TO mislaid")
        assert fetch(f"{server.url}healthz").status == 503
        other.execute("ALTER TABLE mislaid RENAME TO rooms")
        assert fetch(f"{server.url}healthz").status == 200


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
@pytest.mark.posix
def test_a_clean_stop_tells_the_players_and_leaves_one_whole_file(tmp_path, keep, duel, how):
    server = keep(Server(tmp_path))
    room, mover, _ = duel(server, "hotshots")
    mover.ask("move", **mover.next_move())
    assert server.stop(how) == 0
    with pytest.raises(ConnectionClosed, match="1012"):
        mover.read_until(lambda: False)
    assert "Traceback" not in server.log
    assert not Path(f"{server.db}-wal").exists()
    assert stored_room(server.db, room).played == [1, 0]
