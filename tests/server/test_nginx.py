"""Behind real nginx, under a sub-path, configured as the hosting page says."""

import gzip

import pytest
from websockets.exceptions import ConnectionClosed

import saucer.client
from tests.support.nginx import Nginx
from tests.support.server import PATIENCE, Server, fetch
from tests.support.wire import Wire

pytestmark = pytest.mark.posix


def test_the_page_and_its_files_come_with_and_without_the_last_slash(tmp_path, server):
    with Nginx(tmp_path, server) as nginx:
        bare = fetch(nginx.url.rstrip("/"))
        assert (bare.status, bare.headers["location"]) == (301, "/saucer/")
        assert fetch(nginx.url).body == fetch(server.url).body
        script = fetch(f"{nginx.url}words/en.json", headers={"Accept-Encoding": "gzip"})
        assert gzip.decompress(script.body) == fetch(f"{server.url}words/en.json").body
        assert "default-src" in script.headers["content-security-policy"]
        page = f"http://127.0.0.1:{nginx.port}"
        with Wire(nginx.url, origin=page) as client:
            assert client.ask("ping")["type"] == "pong"
        assert fetch(f"{nginx.url}api/about", {}, {"Origin": page}).status == 200


def test_heartbeats_outlast_the_idle_time_out_and_without_them_a_seat_reconnects(
    tmp_path, server, keep
):
    pinging = keep(Server(tmp_path, "--heartbeat", 1))
    pinged = keep(Wire(keep(Nginx(tmp_path, pinging, idle=4)).url))

    nginx = keep(Nginx(tmp_path, server, idle=4))
    link = saucer.client.create(nginx.url.rstrip("/"), "hotshots")
    assert link.startswith(f"{nginx.url}#/room/")
    seats = [keep(saucer.client.join(link, name)) for name in "AB"]
    # This socket is the youngest, so when it times out the others have been idle for longer.
    with Wire(nginx.url) as youngest, pytest.raises(ConnectionClosed):
        youngest.read()

    assert pinged.ask("ping")["type"] == "pong"
    for seat in seats:
        seat.wait(PATIENCE)
        seat.play("throw")
    assert [event["seat"] for event in seats[1].events if "card" in event] == [0, 1]


def test_with_several_upstreams_a_dead_one_is_skipped(tmp_path, server, keep):
    dead = keep(Server(tmp_path))
    dead.kill()
    nginx = keep(Nginx(tmp_path, dead, server))
    for _ in range(4):
        keep(saucer.client.join(saucer.client.create(nginx.url, "hotshots"), "A"))
    assert "refused" in nginx.log
