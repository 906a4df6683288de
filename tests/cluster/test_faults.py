"""Several real servers on one real PostgreSQL, and what can go wrong with them."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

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
def stack():
    with ExitStack() as opened:
        yield opened


@pytest.fixture
def start(stack, tmp_path):
    """Starts a server for each URL of a database, all at the same moment."""

    def start_servers(*urls):
        servers = [Server(tmp_path, *FLAGS, db=url) for url in urls]
        with ThreadPoolExecutor() as threads:
            return list(threads.map(stack.enter_context, servers))

    return start_servers


class Table:
    """A game of Impact Zone whose two players move only when told, and remember what counted."""

    def __init__(self, stack, *urls):
        self.room = client.create(urls[0], "impact-zone").rpartition("/")[2]
        self.seats = [
            stack.enter_context(client.join(f"{url}#/room/{self.room}", "Ana")) for url in urls
        ]
        self.acknowledged = []

    @property
    def over(self):
        return all(seat.over for seat in self.seats)

    def move(self):
        seat = until(lambda: next((seat for seat in self.seats if seat.legal), None), "a turn")
        # From the far end, so that a game lasts.
        action = seat.legal[0 if seat.view["phase"] == "hide" else -1]
        seat.play(action)
        self.acknowledged.append([seat.seat, action])
        return seat

    def play(self, moves):
        for _ in range(moves):
            self.move()

    def finish(self, db):
        while not self.move().over:
            pass
        until(lambda: self.over, "both to hear of the end")
        match = stored_room(db, self.room).match
        assert match.record()["actions"] == self.acknowledged
        assert [seat.view for seat in self.seats] == [match.view(0), match.view(1)]


def test_servers_that_start_together_migrate_an_empty_database_once(postgres, start, stack):
    db = postgres.empty_database()
    # They queue at the lock until both are there, and then really do race.
    with ThreadPoolExecutor(1) as thread, psycopg.connect(db, autocommit=True) as access:
        access.execute("SELECT pg_advisory_lock(%s)", [int.from_bytes(b"SAUCER")])
        starting = thread.submit(start, db, db)
        until(lambda: len(sql(db, BLOCKED)) == 2, "both servers")
        access.close()
        one, two = starting.result()
    assert sql(db, "SELECT version FROM saucer_schema") == [(1,)]
    Table(stack, one.url, two.url).finish(db)


def test_a_move_whose_server_is_killed_as_it_commits_is_played_once(
    postgres, start, stack, tmp_path
):
    db = postgres.empty_database()
    servers = start(db, db)
    nginx = stack.enter_context(Nginx(tmp_path, *servers))
    table = Table(stack, nginx.url, nginx.url)
    table.play(30)
    with psycopg.connect(db, autocommit=True) as access, ThreadPoolExecutor(1) as thread:
        with access.transaction():
            access.execute("LOCK saucer_entries IN EXCLUSIVE MODE")
            moving = thread.submit(table.move)
            [(port,)] = until(lambda: sql(db, BLOCKED), "the move to reach the database")
            next(server for server in servers if port in ports_of(server)).kill()
        moving.result()
    table.finish(db)


def ports_of(server):
    return [link.laddr.port for link in psutil.Process(server.process.pid).net_connections()]


def test_the_players_of_a_dead_server_are_shown_as_gone(postgres, start, stack):
    db = postgres.empty_database()
    one, two = start(db, db)
    ana, _ = Table(stack, one.url, two.url).seats
    until(lambda: ana.room["seats"][1]["connected"])
    two.kill()
    until(lambda: not ana.room["seats"][1]["connected"])
    two.start()
    assert until(lambda: ana.room["seats"][1]["connected"])


def test_players_catch_up_when_the_listening_line_is_cut_silently(postgres, start, stack):
    db = postgres.empty_database()
    relay = stack.enter_context(Relay(postgres.port))
    one, two = start(db, db.replace(str(postgres.port), str(relay.port)))
    table = Table(stack, one.url, two.url)
    ana, ben = table.seats
    table.play(26)
    until(lambda: ana.legal and ben.view["phase"] == "call")
    assert relay.silence(b"LISTEN") >= 1
    table.move()
    assert ben.view["seats"][0]["called"] == []
    relay.admit()
    until(lambda: ben.view["seats"][0]["called"], "the move that went unheard")
    table.finish(db)


def test_a_restart_of_postgresql_refuses_moves_for_a_while_and_loses_none(start, stack):
    postgres = stack.enter_context(Postgres())
    db = postgres.empty_database()
    one, two = start(db, db)
    table = Table(stack, one.url, two.url)
    table.play(31)
    until(lambda: any(seat.legal for seat in table.seats))
    postgres.crash()
    with pytest.raises(client.Refused) as refusal:
        table.move()
    assert (refusal.value.code, fetch(f"{one.url}healthz").status) == ("not-stored", 503)
    postgres.start()
    table.finish(db)
    until(lambda: all(seat["connected"] for seat in table.seats[0].room["seats"]))
    assert fetch(f"{one.url}healthz").status == 200


def test_play_goes_on_through_a_rolling_restart(postgres, start, stack, tmp_path):
    db = postgres.empty_database()
    servers = start(db, db)
    nginx = stack.enter_context(Nginx(tmp_path, *servers))
    table = Table(stack, nginx.url, nginx.url)
    for server in servers:
        with ThreadPoolExecutor(1) as thread:
            table.play(5)
            stopping = thread.submit(server.stop)
            table.play(15)
            assert stopping.result() == 0
            starting = thread.submit(server.start)
            table.play(15)
            starting.result()
    table.finish(db)
    assert not any("Traceback" in server.log for server in servers)
