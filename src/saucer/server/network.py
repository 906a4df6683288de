"""Listening on a port, and finding this machine's addresses."""

import errno
import ipaddress
import socket
import sys
from collections.abc import Iterable

import ifaddr

from saucer.engine.errors import quote
from saucer.server.limits import CONNECTIONS

ALL_INTERFACES = ("0.0.0.0", "::")

# Adapters of containers, virtual machines and VPNs, which a tablet in the house cannot reach.
_VIRTUAL_ADAPTERS = (
    "docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "lxc", "lxd", "cni", "podman",
    "tun", "tap", "utun", "wg", "zt", "tailscale", "zerotier", "wireguard", "wintun", "openvpn",
    "hyper-v", "virtualbox", "vmware",
)  # fmt: skip
_HOME_NETWORKS = [
    ipaddress.ip_network(n) for n in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
]
_SPARE_FILES = 128


def listen(host: str, ports: Iterable[int]) -> socket.socket:
    """Listens on the first of the ports that is free. Port 0 means any free port."""
    problem = "there is no port to try"
    for port in ports:
        try:
            return _listen(host, port)
        except (socket.gaierror, UnicodeError):
            raise OSError(f"Cannot listen on {quote(host)}: there is no such address.") from None
        except OSError as error:
            # Try the next after any error: Windows reports some taken ports as forbidden.
            problem = error.strerror or problem
            if error.errno == errno.EADDRINUSE:
                problem = f"port {port} is in use. Choose another with --port"
    raise OSError(f"Cannot listen on {quote(host)}: {problem}.")


def _listen(host: str, port: int) -> socket.socket:
    # macOS and Windows let one program take 127.0.0.1 and another 0.0.0.0, on the same port.
    if port and host in ("127.0.0.1", *ALL_INTERFACES) and _in_use_on_loopback(port):
        raise OSError(errno.EADDRINUSE, "in use")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
    dual_stack = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=dual_stack)
    # Accepted connections inherit this. Asyncio's own loop would not set it on them.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _in_use_on_loopback(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(0.2)
        return probe.connect_ex(("127.0.0.1", port)) == 0


def url(host: str, port: int) -> str:
    """The URL at which a browser on this machine reaches a server that listens on `host`."""
    name = "127.0.0.1" if host in ALL_INTERFACES else host
    return f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"


def lan_urls(listening: str, port: int) -> list[str]:
    """The URLs at which other devices may reach a server on this address, the likeliest first."""
    if listening in ALL_INTERFACES:
        return [url(address, port) for address in lan_addresses(ifaddr.get_adapters())]
    return [] if ipaddress.ip_address(listening).is_loopback else [url(listening, port)]


def lan_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    found = []
    for adapter in adapters:
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS)
        for text in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = ipaddress.ip_address(text)
            if not (address.is_loopback or address.is_link_local):
                found.append((virtual, [address not in home for home in _HOME_NETWORKS], text))
    return [text for *_, text in sorted(found)]


def raise_open_file_limit() -> int:
    """Raises the limit on open files, which is 256 on a Mac; returns how many connections fit."""
    if sys.platform == "win32":
        return CONNECTIONS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (CONNECTIONS + _SPARE_FILES, hard, 10_240):
        if not 0 <= soft < wanted:
            break
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        except (OSError, ValueError):
            continue
        soft = wanted
        break
    return CONNECTIONS if soft < 0 else min(CONNECTIONS, max(soft // 2, soft - _SPARE_FILES))
