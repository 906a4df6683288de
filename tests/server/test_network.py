import asyncio
import socket

import pytest
import segno
from ifaddr import IP, Adapter

from saucer.server import event_loop, lan, network, qr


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
    assert lan.lan_addresses(adapters) == [
        "10.0.0.23",
        "10.8.0.2",
        "192.168.56.1",
        "172.17.0.1",
    ]


@pytest.mark.parametrize(
    ("driver", "connection", "address", "prefix"),
    [
        (
            "Microsoft Wi-Fi Direct Virtual Adapter #2",
            "Local Area Connection* 10",
            "192.168.137.9",
            24,
        ),
        ("Adaptador Wi-Fi Direct de Microsoft", "Conexión de área local* 2", "192.168.137.9", 24),
        ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)", "192.168.0.9", 20),
        ("Cisco AnyConnect Secure Mobility Client", "Ethernet 2", "192.168.0.9", 24),
        ("TAP-Windows Adapter V9", "Ethernet 3", "192.168.0.9", 24),
        ("A driver that we never heard of", "Work", "192.168.0.9", 32),
        ("A driver that we never heard of", "Ethernet 4", "192.168.0.1", 24),
        ("A driver that we never heard of", "Ethernet 5", "192.168.0.9", 24),
    ],
)
def test_on_windows_the_real_wifi_comes_first(driver, connection, address, prefix):
    wifi = Adapter("{1}", "Intel(R) Dual Band AC 8265", [IP("10.0.0.23", 24, "Wi-Fi")])
    other = Adapter("{2}", driver, [IP(address, prefix, connection)])
    assert lan.lan_addresses([other, wifi]) == ["10.0.0.23", address]


def test_a_failed_accept_is_tried_again_while_the_listener_is_open():
    outcomes = [OSError(64, "gone"), ConnectionResetError(), "a connection", OSError(9, "closed")]

    async def accept(listener):
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    with socket.socket() as listener:
        assert asyncio.run(event_loop.accept_until_it_works(accept, listener)) == "a connection"
    with pytest.raises(OSError, match="closed"):
        asyncio.run(event_loop.accept_until_it_works(accept, listener))


def test_only_a_server_that_others_can_reach_has_a_lan_address():
    assert lan.lan_urls("127.0.0.1", 80) == lan.lan_urls("::1", 80) == []
    assert lan.lan_urls("2001:db8::1", 80) == ["http://[2001:db8::1]:80/"]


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
