"""Identifies a client, and checks its Host, Origin and X-Forwarded-For headers."""

import ipaddress
import re
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from saucer.engine.errors import Refusal, quote
from saucer.server.limits import TRAFFIC, ConnectionCounter, Rate, RateLimiter
from saucer.server.settings import Network

Address = ipaddress.IPv4Address | ipaddress.IPv6Address

# Nobody on the internet can own a name with one of these endings. So nobody can point such a name
# at a home server to make a visitor's browser talk to it (DNS rebinding).
_PRIVATE_SUFFIXES = (
    ".localhost", ".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal", ".test",
)  # fmt: skip
_HOST_AND_PORT = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+?)\.?)(?::([0-9]{1,5}))?")
_DEFAULT_PORTS = {"http": "80", "https": "443"}


@dataclass(frozen=True, slots=True)
class Client:
    """The sender of a request, as the rate limits see it."""

    address: str | None
    """The key for its rate limits, or None if `--unlimited` exempts it."""
    local: bool
    """Programs on this machine could overload it anyway, so their `TRAFFIC` is not limited."""
    limiter: RateLimiter
    may_use_classes: bool
    is_forwarded: bool

    @property
    def remote_address(self) -> str | None:
        return None if self.local else self.address

    def require_classes(self) -> None:
        """A server behind a proxy is likely public, and a class holds children's marks."""
        if not self.may_use_classes:
            message = "Live classes are off behind a proxy. The host can turn them on: --classes."
            raise Refusal("classes-off", message)

    def spend(self, rate: Rate, count: int = 1) -> None:
        if self.address is not None and not (self.local and rate is TRAFFIC):
            self.limiter.spend(rate, self.address, time.monotonic(), count)


class AccessControl:
    def __init__(
        self,
        names: frozenset[str],
        proxies: Sequence[Network],
        unlimited: Sequence[Network],
        connections: ConnectionCounter,
        classes_behind_proxy: bool = False,
    ) -> None:
        self.connections = connections
        self._names = names
        self._proxies = proxies
        self._unlimited = unlimited
        self._limiter = RateLimiter()
        self._classes_behind_proxy = classes_behind_proxy

    def client(self, peer: str, forwarded_for: Iterable[str] = ()) -> Client:
        """Follows X-Forwarded-For backwards, for as long as each hop is a trusted proxy."""
        address = _parse_address(peer) or ipaddress.IPv4Address(0)
        hops = [hop for header in forwarded_for for hop in header.split(",")]
        is_forwarded = bool(self._proxies or hops)
        may_use_classes = self._classes_behind_proxy or not is_forwarded
        while hops and _in_networks(address, self._proxies) and (hop := _parse_address(hops.pop())):
            address = hop
        key = None if _in_networks(address, self._unlimited) else _limit_key(address)
        return Client(key, address.is_loopback, self._limiter, may_use_classes, is_forwarded)

    def is_proxy(self, peer: str) -> bool:
        address = _parse_address(peer)
        return address is not None and _in_networks(address, self._proxies)

    def check(self, hosts: list[str], origins: list[str]) -> None:
        """Refuses a request for an unknown host name, or one from another site's page."""
        host = _split_host_port(hosts[0]) if len(hosts) == 1 else None
        if host is None or not self._is_allowed_host(host[0]):
            raise Refusal(
                "wrong-host",
                f"This server does not answer to the name {quote(', '.join(hosts))}. "
                "Its host can allow a name with --allow-host.",
            )
        for origin in origins:
            if not self._is_allowed_origin(origin, *host):
                raise Refusal(
                    "wrong-origin",
                    f"A page from {quote(origin)} may not use the server at {quote(hosts[0])}. "
                    "A proxy must pass the Host header on unchanged.",
                )

    def _is_allowed_host(self, name: str) -> bool:
        private = "." not in name or name.endswith(_PRIVATE_SUFFIXES)
        return private or name in self._names or _parse_address(name) is not None

    def _is_allowed_origin(self, origin: str, name: str, port: str | None) -> bool:
        scheme, _, rest = origin.partition("://")
        page = _split_host_port(rest)
        if scheme not in _DEFAULT_PORTS or page is None:
            return False
        if page[0] != name:
            return page[0] in self._names
        # Many proxies leave the port out of the Host header.
        return port is None or port == (page[1] or _DEFAULT_PORTS[scheme])


def _split_host_port(text: str) -> tuple[str, str | None] | None:
    found = _HOST_AND_PORT.fullmatch(text.lower())
    return (found[1] or found[2], found[3]) if found else None


def _parse_address(text: str) -> Address | None:
    """Ignores a port after the address, which some proxies add."""
    for candidate in (text.strip(), (_split_host_port(text.strip()) or ("",))[0]):
        try:
            address = ipaddress.ip_address(candidate)
        except ValueError:
            continue
        return (address.ipv4_mapped or address) if address.version == 6 else address
    return None


def _in_networks(address: Address, networks: Iterable[Network]) -> bool:
    return any(address in network for network in networks)


def _limit_key(address: Address) -> str:
    """An IPv6 /64 counts as one address, since one home or machine can use all of it."""
    return str(address) if address.version == 4 else address.packed[:8].hex()
