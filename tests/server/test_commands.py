"""`saucer`, `saucer serve` and `saucer games`, as a host types them."""

import io
import json
import re
import socket
import sqlite3
import sys
from contextlib import closing

import pytest

from saucer.client import Refused, create, join
from saucer.server import address_file, banner
from tests.support.home import Home
from tests.support.rooms import stacked_room
from tests.support.server import (
    PATIENCE,
    Server,
    fetch,
    reserve_port,
    running_first,
    until,
)
from tests.support.wire import Wire, new_token


@pytest.fixture
def home(tmp_path):
    home = Home(tmp_path)
    yield home
    home.stop()


@pytest.mark.posix
def test_saucer_opens_the_browser_and_a_second_one_opens_the_first(home):
    _, url = home.start()
    assert url.startswith("http://127.0.0.1:")
    (first,) = until(home.opened)
    assert first.startswith(f"{url}#/start/")
    assert fetch(url).status == 200
    assert home.db.exists()

    second = home.run()
    assert (second.returncode, second.stdout) == (0, f"Saucer is already running at {url}\n")
    assert home.opened()[1].startswith(f"{url}#/start/")
    refused = home.run("--port", 1)
    assert refused.returncode == 1
    assert f"Another Saucer is serving {home.db}, at {url}" in refused.stderr


@pytest.mark.posix
def test_it_leaves_a_taken_port_and_remembers_the_new_one(home):
    home.db.parent.mkdir(parents=True)
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        address_file.write(str(home.db), address_file.LastAddress(taken))
        output, url = home.start("--no-browser")
        assert f"Port {taken} is in use" in output
    home.stop()
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", address_file.read(str(home.db)).port))
        assert home.start("--no-browser")[1] == url != f"http://127.0.0.1:{taken}/"
    assert home.opened() == []


@pytest.mark.parametrize("content", [b"", b"\xff", b"[]", b'{"version": 2}', b'{"port": -1}'])
def test_a_damaged_address_file_is_ignored(tmp_path, content):
    (tmp_path / "a.db-address").write_bytes(content)
    assert address_file.read(str(tmp_path / "a.db")).port == address_file.DEFAULT_PORT


def test_lan_prints_the_address_and_its_code(home, tmp_path):
    wifi = """import ifaddr
ifaddr.get_adapters = lambda: [ifaddr.Adapter("w", "w", [ifaddr.IP("192.168.1.20", 24, "w")])]"""
    home.env |= running_first(tmp_path, wifi)
    output, url = home.start("--lan", "--port", "0", "--no-browser")
    lan = url.replace("127.0.0.1", "192.168.1.20")
    assert f"open {lan} or scan" in output
    assert output.count("▄") > 50
    assert fetch(f"{url}api/about", {}).json["lan"] == lan


def test_a_pipe_that_cannot_draw_the_code_gets_the_address_alone(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    banner.show("http://127.0.0.1/", ["http://192.168.1.20/"], shared=True)
    assert b"open http://192.168.1.20/" in sys.stdout.buffer.getvalue()
    assert b"scan" not in sys.stdout.buffer.getvalue()


@pytest.mark.posix
def test_settings_come_from_the_environment_too(home, tmp_path):
    with reserve_port() as holder:
        port = holder.getsockname()[1]
        home.env |= {
            "SAUCER_PORT": str(port),
            "SAUCER_DB": str(tmp_path / "new folder" / "ours.db"),
            "SAUCER_NO_BROWSER": "1",
            "SAUCER_ALLOW_HOST": "a.example,B.example",
        }
        _, url = home.start("serve")
    assert url == f"http://127.0.0.1:{port}/"
    assert fetch(url, headers={"Host": "b.example"}).status == 200
    assert (tmp_path / "new folder" / "ours.db").exists()
    assert home.opened() == []


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--port 70000", "--port"),
        ("--port {taken}", "is in use"),
        ("--keep-days 0", "--keep-days"),
        ("--proxy nginx", "--proxy"),
        ("--allow-host https://a.example/", "bare name"),
        ("--db {folder}", "folder"),
    ],
)
def test_a_bad_setting_gets_one_line_that_names_it(home, tmp_path, flags, message):
    with socket.create_server(("127.0.0.1", 0)) as other:
        done = home.run(
            "serve", *flags.format(taken=other.getsockname()[1], folder=tmp_path).split()
        )
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert message in line


def test_games_are_kept_for_ever_unless_the_host_sets_a_number_of_days(tmp_path):
    db = tmp_path / "saucer.db"
    old, new = (stacked_room(db, "hotshots") for _ in range(2))
    with closing(sqlite3.connect(db)) as store, store:
        age = "json_set(body, '$.at', json_extract(body, '$.at') - 8 * 86400)"
        store.execute(f"UPDATE entries SET body = {age} WHERE room = ?", (old,))

    def rooms(*flags):
        with Server(tmp_path, *flags) as server:
            found = server.ask("mine", {"rooms": [{"room": old}, {"room": new}]})
            return [room["room"] for room in found["rooms"]]

    assert rooms() == [old, new]
    assert rooms("--keep-days", 7) == [new]


def test_games_lists_what_is_stored_and_gives_a_seat_back_while_the_server_runs(home, keep):
    assert home.run("games").stdout == "No games are stored yet.\n"
    assert not home.db.exists()
    _, url = home.start("--port", "0", "--no-browser")
    link = create(url, "impact-zone")
    forgetful, _ = (keep(join(link, name)) for name in ("[bold]Zoë", "Rival"))
    forgetful.wait(PATIENCE)
    forgetful.play("hide 9")
    code = forgetful.room["code"]

    row = home.run("games").stdout.splitlines()[1]
    assert re.fullmatch(rf"{code} +Impact Zone .* playing +\[bold\]Zoë, Rival", row)
    back = re.search(r"Zoë\n +(\S+)", home.run("games", code.lower()).stdout)[1]
    assert back.startswith(link)
    with join(back, "Zoë") as seat:
        assert seat.view["seats"][0]["hidden"] == [[9, "piece-1"]]
    with pytest.raises(Refused, match="used already"):
        join(back, "Copycat")
    until(lambda: not forgetful.room["yours"])
    with pytest.raises(Refused, match="somebody else's"):
        forgetful.wait(PATIENCE)


def test_people_who_shared_a_device_share_a_link(home, server):
    seats = [{"kind": "person", "name": name} for name in "AB"]
    opened = server.ask("open", {"game": "hotshots", "seats": seats, "token": new_token()})
    flags = ("--db", server.db, "--url", "https://games.example.org/saucer", "--json")
    (device,) = json.loads(home.run("games", opened["code"], *flags).stdout)["seats"]
    base, _, key = device["links"][0].rpartition("/claim/")
    assert base == f"https://games.example.org/saucer/#/room/{opened['room']}"
    with Wire(server.url, opened["room"], new_token()) as client:
        client.ask("claim", key=key)
        assert client.room["yours"] == [0, 1]


def test_games_names_a_wrong_code_or_database(home, tmp_path):
    for arguments, cause in [(["NOPE"], "NOPE"), (["--db", tmp_path / "typo.db"], "typo.db")]:
        done = home.run("games", *arguments)
        assert done.returncode == 1
        assert cause in done.stderr
    assert not (tmp_path / "typo.db").exists()
