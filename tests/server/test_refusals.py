"""Each limit, reached on a running server."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from saucer.server import limits
from tests.support.server import PATIENCE, Server, fetch, running_first, until
from tests.support.wire import Wire, seated

HOTSHOTS = {"game": "hotshots"}


def first_refusal(server, name, body, headers, most=5000):
    """Repeats a request until it gets a 429. Returns how many came before, and that reply."""
    for count in range(most):
        if (reply := fetch(f"{server.url}api/{name}", body, headers)).status == 429:
            return count, reply
    raise AssertionError("There was no limit.")


def read_to_end(raw):
    """All that a raw socket gets until it is closed or reset."""
    raw.settimeout(PATIENCE)
    data = b""
    with suppress(ConnectionError):
        while chunk := raw.recv(65536):
            data += chunk
    return data


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (json.dumps({"type": "ping", "pad": "x" * limits.MESSAGE_BYTES}), "too-big"),
        ('{"type":"ping","a":' + "[" * 20 + "]" * 20 + "}", "bad-message"),
        ("[" * 60_000, "bad-message"),
        ('{"type":"ping","a":' + "9" * 9000 + "}", "bad-message"),
        ('{"type":"\\ud800"}', "bad-message"),
        ('{"type":"ping","a":NaN}', "bad-message"),
        (b'{"type":"\xff"}', "bad-message"),
        ("[]", "bad-message"),
        ("", "bad-message"),
    ],
    ids=["big", "deep", "very-deep", "digits", "surrogate", "nan", "bytes", "list", "empty"],
)
def test_a_bad_message_is_refused_with_a_reason_and_the_socket_goes_on(server, data, code):
    with Wire(server.url) as client:
        client.socket.send(data)
        assert client.read()["code"] == code
        assert client.ask("ping")["type"] == "pong"
    reply = fetch(f"{server.url}api/about", data if isinstance(data, bytes) else data.encode())
    assert (reply.status, reply.json["code"]) == (413 if code == "too-big" else 400, code)


def test_a_message_may_come_in_fragments_but_not_without_end(server):
    with Wire(server.url) as client:
        client.socket.send(['{"type":', '"pi', 'ng"}'])
        assert client.read()["type"] == "pong"
        with suppress(ConnectionClosed):
            client.socket.send(" " * limits.MESSAGE_BYTES for _ in range(5))
        with pytest.raises(ConnectionClosed):
            client.read()


def test_an_upload_is_refused_before_it_is_read(server):
    headers = {"Content-Length": str(limits.LARGE_BODY_BYTES + 1)}
    assert fetch(f"{server.url}api/replay", b"", headers).status == 413


def test_a_body_of_unstated_length_has_the_same_limit(server):
    chunks = iter([b" " * limits.MESSAGE_BYTES, b"{}"])
    assert fetch(f"{server.url}api/about", chunks).status == 413


@pytest.mark.parametrize(
    "start",
    [
        b"GET / HTTP/1.1\r\nX: ",
        b"POST /api/about HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n0\r\nX: ",
    ],
    ids=["headers", "trailers"],
)
def test_endless_headers_are_cut_off(server, start):
    with socket.create_connection(("127.0.0.1", server.port)) as raw:
        raw.sendall(start)
        with pytest.raises(ConnectionError):  # noqa: PT012
            for _ in range(4000):
                raw.sendall(b"x" * 8192)


@pytest.mark.parametrize(
    ("size", "status"),
    [(limits.HEADER_BYTES, b"200"), (limits.HEADER_BYTES + 1, b"431"), (70_000, b"431")],
)
def test_headers_that_arrive_at_once_have_the_same_limit(server, size, status):
    start = b"GET /healthz HTTP/1.1\r\nConnection: close\r\nX: "
    with socket.create_connection(("127.0.0.1", server.port)) as raw:
        raw.sendall(start.ljust(size - 4, b"x") + b"\r\n\r\n")
        assert read_to_end(raw).split()[1] == status


def test_messages_beyond_the_rate_are_refused_each_by_its_ref(server):
    with Wire(server.url) as client:
        refs = [client.send("ping") for _ in range(limits.FRAMES.burst - 1)]
        answers = [client.read() for _ in refs]
    assert sorted(answer["ref"] for answer in answers) == refs
    refused = [answer for answer in answers if answer["type"] == "refused"]
    assert {answer["code"] for answer in refused} == {"too-fast"}
    assert min(answer["ref"] for answer in refused) > limits.MESSAGES.burst
    assert all(0 < answer["facts"]["retry"] < 1 for answer in refused)


def test_a_flood_closes_the_socket(server):
    with Wire(server.url) as client, pytest.raises(ConnectionClosed):  # noqa: PT012
        for _ in range(20 * limits.FRAMES.burst):
            client.socket.pong()
        client.read()


def test_guessing_codes_is_stopped_and_tells_nothing_more(server, address):
    right = {"code": server.ask("open", HOTSHOTS)["code"]}
    count, reply = first_refusal(server, "find", {"code": "AAAAAA"}, address)
    assert count >= limits.WRONG_CODES.burst
    assert int(reply.headers["retry-after"]) >= reply.json["facts"]["retry"] > 0

    def right_code_is_refused():
        fetch(f"{server.url}api/find", {"code": "AAAAAA"}, address)
        return fetch(f"{server.url}api/find", right, address).status == 429

    until(right_code_is_refused)
    assert server.ask("find", right)


def test_right_codes_cost_nothing(server, address):
    right = {"code": server.ask("open", HOTSHOTS)["code"]}
    for _ in range(limits.WRONG_CODES.burst + 50):
        assert fetch(f"{server.url}api/find", right, address).status == 200


def test_new_rooms_are_limited_however_they_are_asked_for(server, address):
    count, _ = first_refusal(server, "class", HOTSHOTS | {"tables": 40}, address, most=30)
    assert count >= limits.NEW_ROOMS.burst // 40
    assert first_refusal(server, "open", HOTSHOTS, address, most=300)


def test_costly_requests_are_limited(server, address):
    count, reply = first_refusal(server, "replay", {}, address)
    assert count >= limits.COSTLY.burst
    assert "replays" in reply.json["message"]


def test_hints_are_limited_across_the_sockets_of_an_address(server, address, keep):
    clients = [keep(Wire(server.url, headers=address)) for _ in range(10)]
    asked = [client for client in clients for _ in range(150) if client.send("hint", seat=0)]
    assert any("Too many hints" in client.read()["message"] for client in asked)


def test_a_forged_forwarded_header_escapes_no_limit(tmp_path):
    with Server(tmp_path) as server:
        replies = (
            fetch(f"{server.url}api/find", {"code": "A"}, {"X-Forwarded-For": f"2001:db8:{n}::1"})
            for n in range(2000)
        )
        assert any(reply.status == 429 for reply in replies)


def test_connections_are_limited_and_a_silent_one_is_closed(tmp_path, address, keep):
    smaller = """from saucer.server import limits
limits.CONNECTIONS_PER_ADDRESS, limits.REQUEST_SECONDS = 2, 3"""
    server = keep(Server(tmp_path, "--proxy", "127.0.0.1", env=running_first(tmp_path, smaller)))
    silent = keep(socket.create_connection(("127.0.0.1", server.port)))
    first, second, third = (keep(Wire(server.url, headers=address)) for _ in range(3))
    assert third.read()["code"] == "too-crowded"
    assert keep(Wire(server.url)).ask("ping")["type"] == "pong"
    first.socket.close()

    def gets_in():
        with Wire(server.url, headers=address) as client, suppress(ConnectionClosed):
            return client.ask("ping")

    until(gets_in)
    assert read_to_end(silent) == b""
    assert second.ask("ping")["type"] == "pong"


def test_a_class_of_35_behind_one_address_meets_no_limit(server, address, keep):
    """All the requests of a lesson, without the pauses between them."""

    def ask(name, body):
        reply = fetch(f"{server.url}api/{name}", body, address)
        assert reply.status != 429, reply.body
        return reply.json

    tables = ask("class", HOTSHOTS | {"tables": 40, "options": {"rounds": 8}})["rooms"]
    for table in tables:
        ask("qr", {"text": table["room"]})

    def child(number):
        ask("mine", {"rooms": []})
        for _ in range(4):
            ask("find", {"code": "TYPO"})
        ask("open", HOTSHOTS)
        room = ask("find", tables[number // 2])["room"]
        with seated(server.url, room, headers=address) as client:
            if number == 34:
                client.ask("bot", seat=1, level="easy")
            client.read_until(lambda: client.table)
            for _ in range(4):
                client.ask("hint", seat=client.room["yours"][0])
            while client.room["status"] == "playing":
                if client.table["turns"]:
                    client.ask("move", **client.next_move())
                else:
                    client.read()
            assert "too-fast" not in [message.get("code") for message in client.heard]
        assert ask("replay", {"room": room})["over"]
        assert ask("saved", {"room": room})["names"]

    with ThreadPoolExecutor(35) as children:
        list(children.map(child, range(35)))


def test_a_slow_request_holds_up_no_other_address(server, address):
    head = "POST /api/deck HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\nExpect: 100-continue\r\n"
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as slow:
        slow.sendall(f"{head}X-Forwarded-For: {address['X-Forwarded-For']}\r\n\r\n".encode())
        assert b"100 Continue" in slow.recv(1000)
        assert server.ask("deck")["cards"]
        slow.sendall(b"{}")
        assert b"200 OK" in slow.recv(1000)
