"""Live classes on a real server."""

import pytest

from tests.support.server import Server, fetch
from tests.support.terminal import answer, piped
from tests.support.wire import Wire, new_token


def connect(server, class_id, **secret):
    wire = Wire(server.url, path="socket?class")
    assert wire.ask("hello", **secret, **{"class": class_id})["type"] == "done"
    return wire


def test_a_class_survives_a_kill_and_the_host_recovers_its_key(tmp_path):
    key, token = new_token(), new_token()
    with Server(tmp_path) as server:
        started = server.ask("start-class", {"key": key})
        class_id, code = started["class"], started["code"]
        assert server.ask("find", {"code": code.lower(), "classes": True}) == {"class": class_id}
        assert fetch(f"{server.url}api/find", {"code": code}).json["code"] == "no-such-code"
        with connect(server, class_id, token=token) as device:
            assert device.ask("join", name="Ana")["type"] == "done"
            server.kill()
        server.start()

        assert f"{code}" in piped(tmp_path, "games", "--db", server.db).stdout
        [link] = answer(tmp_path, "games", code, "--db", server.db)["teacher"]
        new_key = link.removeprefix(f"{server.url}#/teach/{class_id}/")
        asked = [{"class": class_id, "key": each} for each in (key, token, new_key)]
        [listed] = server.ask("my-classes", {"classes": asked})["classes"]
        assert (listed["code"], listed["pupils"]) == (code, 1)
        with connect(server, class_id, key=new_key) as teacher:
            assert teacher.heard[0]["pupils"][0]["name"] == "Ana"


@pytest.mark.parametrize(
    ("flags", "headers", "status"),
    [
        (["--proxy", "127.0.0.1"], {}, 403),
        ([], {"X-Forwarded-For": "192.0.2.1"}, 403),
        (["--proxy", "127.0.0.1", "--classes"], {"X-Forwarded-For": "192.0.2.1"}, 200),
    ],
)
def test_behind_a_proxy_classes_are_off_until_the_host_turns_them_on(
    tmp_path, flags, headers, status
):
    with Server(tmp_path, *flags) as server:
        assert fetch(f"{server.url}api/start-class", {"key": new_token()}, headers).status == status
        assert fetch(f"{server.url}api/about", {}, headers).json["classes"] == (status == 200)
        assert (
            fetch(f"{server.url}api/class", {"game": "hotshots", "tables": 1}, headers).status
            == 200
        )
        with Wire(server.url, headers=headers, path="socket?class") as wire:
            first = wire.ask("ping") if status == 200 else wire.read()
            assert first.get("code") == (None if status == 200 else "classes-off")
