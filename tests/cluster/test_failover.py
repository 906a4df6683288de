"""A real standby of PostgreSQL that takes over, and a database that becomes read-only."""

import pytest

from saucer import client
from tests.support.postgres import Postgres, sql
from tests.support.rooms import stored_room
from tests.support.server import PATIENCE, Server, fetch, until
from tests.support.terminal import piped


def hidden(seat):
    return [zone for zone, _ in seat.view["seats"][seat.seat]["hidden"]]


def test_play_goes_on_from_a_standby_that_lacks_the_last_commit(tmp_path, keep):
    primary = keep(Postgres())
    primary.empty_database()
    standby = Postgres(copy_of=primary)
    db = f"postgresql://saucer@127.0.0.1:{standby.port},127.0.0.1:{primary.port}/postgres"
    one, two = (keep(Server(tmp_path, db=db)) for _ in range(2))
    room = client.create(one.url, "impact-zone").rpartition("/")[2]
    ana, ben = (keep(client.join(f"{each.url}#/room/{room}", "Ana")) for each in (one, two))
    ana.wait(PATIENCE)
    ana.play("hide 1")
    keep(standby)
    ana.play("hide 2")
    events = [*ana.events]
    primary.crash()
    assert fetch(f"{one.url}healthz").status == 503
    assert piped(tmp_path, "export", "backup.jsonl", "--db", db).stdout.endswith(": 1\n")

    standby.promote()
    until(lambda: hidden(ana) == [1], "the room to go back")
    until(lambda: "was reloaded" in two.log, "the other server to go back")
    assert ana.events == events
    ben.play("hide 5")
    ana.play("hide 3")
    assert [seat.current for seat in stored_room(db, room).moves] == [
        [["hide 1"], ["hide 3"]],
        [["hide 5"]],
    ]
    assert fetch(f"{one.url}healthz").status == 200
    assert "Traceback" not in one.log + two.log


def test_a_read_only_connection_is_unhealthy_and_is_not_kept(tmp_path, keep):
    postgres = keep(Postgres())
    db = postgres.empty_database()
    server = keep(Server(tmp_path, db=db))
    link = client.create(server.url, "impact-zone")
    ana, _ = (keep(client.join(link, "Ana")) for _ in range(2))
    ana.wait(PATIENCE)

    def set_read_only(value):
        sql(db, f"ALTER SYSTEM SET default_transaction_read_only = {value}")
        sql(db, "SELECT pg_reload_conf()")

    set_read_only("on")
    until(lambda: fetch(f"{server.url}healthz").status == 503, "the health check to fail")
    with pytest.raises(client.Refused, match="read-only") as refusal:
        ana.play("hide 1")
    assert refusal.value.code == "not-stored"
    assert "read-only" in piped(tmp_path, "serve", "--no-browser", "--port", 0, "--db", db).stderr

    set_read_only("off")
    until(lambda: fetch(f"{server.url}healthz").status == 200, "the health check to pass")
    ana.play("hide 1")
    assert hidden(ana) == [1]
