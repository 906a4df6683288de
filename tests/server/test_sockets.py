import asyncio
from unittest.mock import Mock

import pytest
from websockets.exceptions import InvalidStatus
from websockets.protocol import State
from websockets.server import ServerProtocol

from saucer.server.sockets.outbox import Outbox
from tests.support.server import PATIENCE, Server, fetch, running_first
from tests.support.wire import Wire


def test_there_is_one_socket_and_it_is_not_compressed(server):
    with pytest.raises(InvalidStatus, match="404"):
        Wire(f"{server.url}another/")
    with Wire(server.url) as client:
        assert "Sec-WebSocket-Extensions" not in client.socket.response.headers
        assert client.socket.ping().wait(PATIENCE)


def test_many_messages_at_once_are_answered_in_order(server):
    room = server.ask("open", {"game": "hotshots"})["room"]
    with Wire(server.url) as client:
        refs = [
            client.send("hello", protocol=1, room=room),
            *(client.send("ping") for _ in range(99)),
        ]
        client.answer(refs[-1])
        assert [message["ref"] for message in client.heard if "ref" in message] == refs
        assert client.ask("ping")["type"] == "pong"


@pytest.mark.anyio
async def test_messages_share_one_write_with_the_answer_that_is_due():
    transport = Mock(is_closing=lambda: False, get_write_buffer_size=lambda: 0)
    outbox = Outbox(transport, ServerProtocol(state=State.OPEN))
    outbox.hold()
    outbox.send({"n": 1})
    await asyncio.sleep(0)
    outbox.send({"n": 2})
    outbox.release()
    await asyncio.sleep(0)
    outbox.send({"n": 3})
    outbox.send({"n": 4})
    await asyncio.sleep(0)
    assert [call.args[0] for call in transport.write.call_args_list] == [
        b'\x81\x07{"n":1}\x81\x07{"n":2}',
        b'\x81\x07{"n":3}\x81\x07{"n":4}',
    ]


@pytest.mark.posix
def test_it_serves_on_pythons_own_event_loop_as_it_must_on_windows(tmp_path, keep, duel):
    env = running_first(tmp_path, "import sys; sys.modules['uvloop'] = None")
    server = keep(Server(tmp_path, env=env))
    assert fetch(server.url).status == 200
    _, *clients = duel(server, "hotshots")
    for client in clients:
        assert client.ask("move", **client.next_move())["events"]
    assert server.stop() == 0
    assert "ERROR" not in server.log
