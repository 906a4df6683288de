"""Whoever started the server, and nobody else, may share it and quit it."""

import json
import socket
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from saucer.client import create, join
from saucer.server import address_file
from tests.support.home import Home
from tests.support.server import PATIENCE, Server, fetch, until

ELSEWHERE = "127.0.0.2"
"""On loopback, but like an address on the network it is served only while the server is shared."""

has_elsewhere = pytest.mark.skipif(sys.platform == "darwin", reason="A Mac has only 127.0.0.1.")


@pytest.fixture
def home(tmp_path):
    home = Home(tmp_path)
    yield home
    home.stop()


def key_of(server):
    return json.loads(Path(f"{server.db}-owner").read_text())["key"]


def redeem(link, headers=None):
    url, _, ticket = link.partition("#/start/")
    return fetch(f"{url}api/owner-key", {"ticket": ticket}, headers)


def is_open_elsewhere(server):
    with socket.socket() as probe:
        return probe.connect_ex((ELSEWHERE, server.port)) == 0


def reason_for_closing(web_socket):
    with pytest.raises(ConnectionClosed) as closed:
        web_socket.recv(PATIENCE)
    return closed.value.rcvd.code, closed.value.rcvd.reason


@pytest.mark.posix
def test_the_right_comes_from_a_link_that_works_once_and_from_nothing_else(home):
    output, url = home.start("--port", "0")
    (link,) = until(home.opened)
    proxied = {"X-Forwarded-For": "192.0.2.9"}
    assert redeem(link, proxied).status == 403
    key = redeem(link).json["key"]
    assert redeem(link).status == 403
    assert key not in link
    assert "#" not in output

    attempts = [({"key": wrong}, None) for wrong in (None, "", "é", 7, key[:-1], link[-32:])]
    for body, headers in [*attempts, ({"key": key}, proxied)]:
        for name in ("ticket", "share", "playing", "quit"):
            refused = fetch(f"{url}api/owner-{name}", {**body, "on": True}, headers)
            assert (refused.status, refused.json["code"]) == (403, "not-owner")
        assert fetch(f"{url}api/about", body, headers).json["owner"] is False
    about = fetch(f"{url}api/about", {"key": key}).json
    assert (about["owner"], about["shared"]) == (True, False)

    (holder,) = (file for file in home.db.parent.iterdir() if key.encode() in file.read_bytes())
    assert stat.S_IMODE(holder.stat().st_mode) == 0o600

    assert home.run("--lan").returncode == 0
    assert redeem(home.opened()[1]).json["key"] == key
    assert fetch(f"{url}api/about", {}).json["shared"] is True


@pytest.mark.posix
def test_behind_a_proxy_nobody_is_the_owner(home):
    _, url = home.start("--port", "0", "--proxy", "127.0.0.1")
    assert home.run().returncode == 0
    until(lambda: home.opened() == [url, url])
    assert fetch(f"{url}api/owner-quit", {"key": ""}).json["code"] == "no-such-question"
    assert key_of(home) == ""


@pytest.mark.posix
def test_starts_in_the_same_instant_make_one_server_and_each_gets_the_right(home, server):
    # Somebody else's Saucer has the port that these games had last.
    home.db.parent.mkdir(parents=True)
    address_file.write(str(home.db), address_file.LastAddress(server.port, server.url))
    for _ in range(3):
        started = subprocess.Popen(home.program, env=home.env, stdout=subprocess.DEVNULL)
        home.running.append(started)
    until(lambda: len(home.opened()) == 3)
    assert not any(link.startswith(server.url) for link in home.opened())
    assert len({redeem(link).json["key"] for link in home.opened()}) == 1
    until(lambda: [each.poll() for each in home.running].count(0) == 2)


@has_elsewhere
def test_the_switch_opens_and_shuts_the_door_while_a_game_goes_on(tmp_path, keep):
    server = keep(Server(tmp_path))
    key = key_of(server)
    link = create(server.url, "impact-zone")
    host = keep(join(link, "Ana"))
    here = keep(connect(f"ws://127.0.0.1:{server.port}/socket", proxy=None))
    assert not is_open_elsewhere(server)

    for on in (True, True):
        server.ask("owner-share", {"key": key, "on": on})
    guest = keep(join(link.replace("127.0.0.1", ELSEWHERE), "Ben"))
    there = keep(connect(f"ws://{ELSEWHERE}:{server.port}/socket", proxy=None))
    idle = keep(socket.create_connection((ELSEWHERE, server.port), PATIENCE))
    (table,) = server.ask("owner-playing", {"key": key})["tables"]
    assert [table["seats"][seat]["name"] for seat in table["connected"]] == ["Ana", "Ben"]

    server.ask("owner-share", {"key": key, "on": False})
    assert reason_for_closing(there) == (1001, "not-shared")
    assert idle.recv(1) == b""
    assert not is_open_elsewhere(server)
    host.wait(PATIENCE)
    host.play("hide 9")

    server.ask("owner-share", {"key": key, "on": True})
    guest.wait(PATIENCE)
    guest.play("hide 4")

    server.ask("owner-quit", {"key": key})
    assert reason_for_closing(here) == (1001, "quit")
    assert server.process.wait(PATIENCE) == 0
    assert not Path(f"{server.db}-owner").exists()
    assert key not in server.log
    assert "ERROR" not in server.log

    server.start()
    assert server.ask("about", {"key": key})["owner"] is False
    server.ask("owner-share", {"key": key_of(server), "on": True})
    guest.play("hide 5")
    assert [zone for zone, _ in guest.view["seats"][1]["hidden"]] == [4, 5]


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems let two programs share a port.")
def test_if_the_port_is_taken_on_the_network_the_server_goes_on_as_it_was(tmp_path):
    with Server(tmp_path) as server, socket.create_server((ELSEWHERE, server.port)):
        refused = fetch(f"{server.url}api/owner-share", {"key": key_of(server), "on": True})
        assert refused.json["code"] == "cannot-share"
        assert server.ask("about")["shared"] is False
