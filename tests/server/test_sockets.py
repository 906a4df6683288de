import pytest
from websockets.exceptions import InvalidStatus

from tests.support.server import PATIENCE, Server, fetch, running_first
from tests.support.wire import Wire


def test_there_is_one_socket_and_it_is_not_compressed(server):
    with pytest.raises(InvalidStatus, match="404"):
        Wire(f"{server.url}another/")
    with Wire(server.url) as wire:
        assert "Sec-WebSocket-Extensions" not in wire.socket.response.headers
        assert wire.socket.ping().wait(PATIENCE)


def test_many_messages_at_once_are_answered_in_order(server):
    room = server.ask("open", {"game": "hotshots"})["room"]
    with Wire(server.url) as wire:
        refs = [wire.send("hello", protocol=1, room=room), *(wire.send("ping") for _ in range(99))]
        wire.answer(refs[-1])
        assert [message["ref"] for message in wire.heard if "ref" in message] == refs
        assert wire.ask("ping")["type"] == "pong"


def test_it_serves_on_pythons_own_event_loop_as_it_must_on_windows(tmp_path, keep, duel):
    env = running_first(tmp_path, "import sys; sys.modules['uvloop'] = None")
    server = keep(Server(tmp_path, env=env))
    assert fetch(server.url).status == 200
    _, *wires = duel(server, "hotshots")
    for wire in wires:
        assert wire.ask("move", **wire.next_move())["events"]
    assert server.stop() == 0
    assert "ERROR" not in server.log
