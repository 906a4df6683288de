"""Several real servers on one real PostgreSQL, and what can go wrong with them."""

from concurrent.futures import ThreadPoolExecutor

import psutil
import psycopg
import pytest

from saucer import client
from tests.cluster.relay import Relay
from tests.support.nginx import Nginx
from tests.support.postgres import Postgres, sql
from tests.support.rooms import stored_room
from tests.support.server import Server, fetch, until

FLAGS = ("--unlimited", "127.0.0.1")

BLOCKED = """SELECT client_port FROM pg_stat_activity
    WHERE datname = current_database() AND wait_event_type = 'Lock'"""


@pytest.fixture
def start(keep, tmp_path):
    """Starts a server for each URL of a database, all at the same moment."""

    def start_servers(*urls):
        servers = [Server(tmp_path, *FLAGS, db=url) for url in urls]
        with ThreadPoolExecutor() as threads:
            return list(threads.map(keep, servers))

    return start_servers


class Duel:
    """A game of Impact Zone that is played move by move, and records each acknowledged move."""

    def __init__(self, keep, *urls, zones=42):
        self.room = client.create(urls[0], "impact-zone", zones=zones).rpartition("/")[2]
        self.seats = [keep(client.join(f"{url}#/room/{self.room}", "Ana")) for url in urls]
        self.acknowledged = []

    def move(self):
        seat = until(lambda: next((seat for seat in self.seats if seat.legal), None), "a turn")
        # Both hide in the first zones and call the last ones, so that the game lasts.
        action = seat.legal[0 if seat.view["phase"] == "hide" else -1]
        seat.play(action)
        self.acknowledged.append([seat.seat, action])
        return seat

    def play(self, moves):
        for _ in range(moves):
            self.move()

    def check_against_store(self, db):
        """Each acknowledged move is stored once, and both players see the stored position."""
        match = stored_room(db, self.room).match
        assert match.record()["actions"] == self.acknowledged
        views = [match.view(0), match.view(1)]
        until(lambda: [seat.view for seat in self.seats] == views, "both to see the last move")


def test_servers_that_start_together_migrate_an_empty_database_once(postgres, start, keep):
    db = postgres.empty_database()
    # Hold the migration lock until both servers wait for it, so that they really do race.
    with ThreadPoolExecutor(1) as thread, psycopg.connect(db, autocommit=True) as blocker:
        blocker.execute("SELECT pg_advisory_lock(%s)", [int.from_bytes(b"SAUCER")])
        starting = thread.submit(start, db, db)
        until(lambda: len(sql(db, BLOCKED)) == 2, "both servers")
        blocker.close()
        one, two = starting.result()
    assert sql(db, "SELECT version FROM saucer_schema") == [(1,)]
    game = Duel(keep, one.url, two.url, zones=13)
    while not game.move().over:
        pass
    until(lambda: all(seat.over for seat in game.seats), "both to hear of the end")
    game.check_against_store(db)


def test_a_move_whose_server_is_killed_as_it_commits_is_played_once(
    postgres, start, keep, tmp_path
):
    db = postgres.empty_database()
    servers = start(db, db)
    nginx = keep(Nginx(tmp_path, *servers))
    game = Duel(keep, nginx.url, nginx.url)
    game.play(30)
    with psycopg.connect(db, autocommit=True) as blocker, ThreadPoolExecutor(1) as thread:
        with blocker.transaction():
            blocker.execute("LOCK saucer_entries IN EXCLUSIVE MODE")
            moving = thread.submit(game.move)
            [(port,)] = until(lambda: sql(db, BLOCKED), "the move to reach the database")
            next(server for server in servers if port in ports_of(server)).kill()
        moving.result()
    game.play(4)
    game.check_against_store(db)


def ports_of(server):
    return [
        connection.laddr.port for connection in psutil.Process(server.process.pid).net_connections()
    ]


def test_the_players_of_a_dead_server_are_shown_as_gone(postgres, start, keep):
    db = postgres.empty_database()
    one, two = start(db, db)
    ana, _ = Duel(keep, one.url, two.url).seats
    until(lambda: ana.room["seats"][1]["connected"])
    two.kill()
    # Instead of waiting six seconds. The live server renews its own row before it looks.
    sql(db, "UPDATE saucer_servers SET seen = seen - interval '6 seconds'")
    until(lambda: not ana.room["seats"][1]["connected"])
    two.start()
    assert until(lambda: ana.room["seats"][1]["connected"])


def test_players_catch_up_when_the_listening_connection_is_cut_silently(postgres, start, keep):
    db = postgres.empty_database()
    relay = keep(Relay(postgres.port))
    one, two = start(db, db.replace(str(postgres.port), str(relay.port)))
    game = Duel(keep, one.url, two.url)
    ana, ben = game.seats
    game.play(26)
    until(lambda: ana.legal and ben.view["phase"] == "call")
    assert relay.silence(b"LISTEN") >= 1
    game.move()
    assert ben.view["seats"][0]["called"] == []
    relay.resume()
    until(lambda: ben.view["seats"][0]["called"], "the move whose notification was lost")
    game.play(4)
    game.check_against_store(db)


def test_a_restart_of_postgresql_refuses_moves_for_a_while_and_loses_none(start, keep):
    postgres = keep(Postgres())
    db = postgres.empty_database()
    one, two = start(db, db)
    game = Duel(keep, one.url, two.url)
    game.play(31)
    until(lambda: any(seat.legal for seat in game.seats))
    postgres.crash()
    with pytest.raises(client.Refused) as refusal:
        game.move()
    assert (refusal.value.code, fetch(f"{one.url}healthz").status) == ("not-stored", 503)
    postgres.start()
    game.play(4)
    game.check_against_store(db)
    until(lambda: all(seat["connected"] for seat in game.seats[0].room["seats"]))
    assert fetch(f"{one.url}healthz").status == 200


def test_play_goes_on_through_a_rolling_restart(postgres, start, keep, tmp_path):
    db = postgres.empty_database()
    servers = start(db, db)
    nginx = keep(Nginx(tmp_path, *servers))
    game = Duel(keep, nginx.url, nginx.url)
    for server in servers:
        with ThreadPoolExecutor(1) as thread:
            game.play(5)
            stopping = thread.submit(server.stop)
            game.play(10)
            assert stopping.result() == 0
            starting = thread.submit(server.start)
            game.play(10)
            starting.result()
    game.play(4)
    game.check_against_store(db)
    assert not any("Traceback" in server.log for server in servers)
