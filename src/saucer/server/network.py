"""Listening on a port."""

import errno
import socket
import sys
from collections.abc import Iterable

from saucer.engine.errors import quote
from saucer.server.limits import CONNECTIONS

ALL_INTERFACES = ("0.0.0.0", "::")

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
    return bind(host, port)


def bind(host: str, port: int) -> socket.socket:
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
