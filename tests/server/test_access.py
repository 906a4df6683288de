import socket

import pytest
from websockets.exceptions import InvalidStatus

from saucer.server.access import AccessControl
from saucer.server.limits import ConnectionCounter
from saucer.server.settings import networks
from tests.support.server import fetch
from tests.support.wire import Wire


def socket_status(server, host, origin):
    """Connects to the server's own port, whatever name the request carries."""
    with socket.create_connection(("127.0.0.1", server.port)) as raw:
        try:
            with Wire(f"http://{host}/", sock=raw, origin=origin):
                return 101
        except InvalidStatus as error:
            return error.response.status_code


@pytest.mark.parametrize(
    ("host", "origin"),
    [
        ("127.0.0.1:7282", None),
        ("localhost:7282", "http://localhost:7282"),
        ("192.168.1.20:7282", "http://192.168.1.20:7282"),
        ("[::1]:7282", "http://[::1]:7282"),
        ("kitchen:7282", "http://kitchen:7282"),
        ("Kitchen.local.:7282", "http://kitchen.local.:7282"),
        ("saucer.test:7282", "http://saucer.test:7282"),
        ("games.example.org", "https://games.example.org"),
        ("kitchen.lan", "http://kitchen.lan:8080"),
        ("127.0.0.1:7282", "https://games.example.org"),
    ],
)
def test_our_own_hosts_and_origins_are_allowed(server, host, origin):
    headers = {"Host": host} | ({"Origin": origin} if origin else {})
    assert fetch(f"{server.url}api/about", {}, headers).status == 200
    assert socket_status(server, host, origin) == 101


@pytest.mark.parametrize(
    ("host", "origin", "code"),
    [
        ("rebound.example", "http://rebound.example", "wrong-host"),
        ("127.0.0.1.rebound.example", "http://127.0.0.1", "wrong-host"),
        ("games.example.org.rebound.example", "https://games.example.org", "wrong-host"),
        ("127.0.0.1:7282", "http://other.example", "wrong-origin"),
        ("127.0.0.1:7282", "http://127.0.0.1:7283", "wrong-origin"),
        ("127.0.0.1:7282", "http://127.0.0.1", "wrong-origin"),
        ("127.0.0.1:7282", "http://127.0.0.1:7282@other.example", "wrong-origin"),
        ("127.0.0.1:7282", "null", "wrong-origin"),
        ("games.example.org", "https://games.example.org.other.example", "wrong-origin"),
    ],
)
def test_other_hosts_and_origins_are_refused(server, host, origin, code):
    reply = fetch(f"{server.url}api/open", {"game": "hotshots"}, {"Host": host, "Origin": origin})
    assert (reply.status, reply.json["code"]) == (403, code)
    assert socket_status(server, host, origin) == 403


def test_a_page_under_a_wrong_name_says_how_to_allow_it(server):
    reply = fetch(server.url, headers={"Host": "rebound.example"})
    assert reply.status == 403
    assert b"--allow-host" in reply.body
    assert fetch(f"{server.url}healthz", headers={"Host": "balancer.example"}).status == 200


@pytest.mark.parametrize(
    ("peer", "forwarded", "counted_as"),
    [
        ("203.0.113.9", ["198.51.100.1"], "203.0.113.9"),
        ("127.0.0.1", ["198.51.100.1"], "127.0.0.1"),
        ("10.0.0.1", ["198.51.100.1"], "198.51.100.1"),
        ("10.0.0.1", ["192.0.2.7, 198.51.100.1"], "198.51.100.1"),
        ("10.0.0.1", ["192.0.2.7", "198.51.100.1, 10.0.0.2"], "198.51.100.1"),
        ("10.0.0.1", ["198.51.100.1:5000"], "198.51.100.1"),
        ("::ffff:10.0.0.1", ["198.51.100.1"], "198.51.100.1"),
        ("10.0.0.1", ["198.51.100.1, nonsense"], "10.0.0.1"),
        ("10.0.0.1", [], "10.0.0.1"),
        ("10.0.0.1", ["192.0.2.7"], None),
    ],
)
def test_forwarded_addresses_count_only_from_a_named_proxy(peer, forwarded, counted_as):
    proxies, unlimited = networks("", ["10.0.0.0/24"]), networks("", ["192.0.2.7"])
    access = AccessControl(frozenset(), proxies, unlimited, ConnectionCounter(1))
    assert access.client(peer, forwarded).address == counted_as


def test_one_ipv6_network_is_one_address():
    access = AccessControl(frozenset(), (), (), ConnectionCounter(1))
    one, same, other = map(access.client, ("2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1"))
    assert one.address == same.address != other.address
