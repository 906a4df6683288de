import socket

import pytest
import segno
from ifaddr import IP, Adapter

from saucer.server import network, qr


def adapter(name, *addresses):
    return Adapter(name, name, [IP(address, 24, name) for address in addresses])


def test_the_home_networks_address_comes_before_containers_and_vpns():
    adapters = [
        adapter("lo", "127.0.0.1", ("::1", 0, 0)),
        adapter("docker0", "172.17.0.1"),
        adapter("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        adapter("utun3", "10.8.0.2"),
        adapter("eth0", "169.254.3.4"),
        adapter("en0", ("fe80::1", 0, 2), "10.0.0.23"),
    ]
    assert network.lan_addresses(adapters) == [
        "10.0.0.23",
        "192.168.56.1",
        "10.8.0.2",
        "172.17.0.1",
    ]


def test_only_a_server_that_others_can_reach_has_a_lan_address():
    assert network.lan_urls("127.0.0.1", 80) == network.lan_urls("::1", 80) == []
    assert network.lan_urls("2001:db8::1", 80) == ["http://[2001:db8::1]:80/"]


def test_a_port_that_another_program_has_on_loopback_is_not_shared():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(OSError, match=f"port {port} is in use"):
            network.listen("0.0.0.0", [port])


def test_the_terminals_code_and_the_pages_are_the_same_picture(server):
    link = "http://192.168.1.20:7282/"
    rows = server.ask("qr", {"text": link})["rows"]
    assert [[*map(int, row)] for row in rows] == [*map(list, segno.make_qr(link, error="m").matrix)]
    drawn = [
        "".join("0" if block in light else "1" for block in line)
        for line in qr.drawing(link)
        for light in ("█▀", "█▄")
    ]
    assert [row[2:-2] for row in drawn[2:-3]] == rows
