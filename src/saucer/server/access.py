"""Who is asking, and whether they may: the Host, Origin and X-Forwarded-For headers."""

import ipaddress
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from saucer.engine.errors import Refusal, quote
from saucer.server.limits import TRAFFIC, Crowd, Limiter, Rate
from saucer.server.settings import Network

Address = ipaddress.IPv4Address | ipaddress.IPv6Address

# Nobody on the internet can own a name under these, and so nobody can point one at a home server
# to make a visitor's browser talk to it (DNS rebinding).
_PRIVATE = (
    ".localhost", ".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal", ".test",
)  # fmt: skip
_AUTHORITY = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+?)\.?)(?::([0-9]{1,5}))?")
_USUAL_PORTS = {"http": "80", "https": "443"}


@dataclass(frozen=True, slots=True)
class Client:
    """An address, with the limits that hold for it."""

    address: str | None
    """As limits count it. None for one that the host has freed of them."""
    local: bool
    """This machine's own programs could swamp it anyway, so their traffic is not counted."""
    limiter: Limiter

    @property
    def remote_address(self) -> str | None:
        return None if self.local else self.address

    def spend(self, rate: Rate, count: int = 1) -> None:
        if self.address is not None and not (self.local and rate is TRAFFIC):
            self.limiter.spend(rate, self.address, count)


class AccessControl:
    def __init__(
        self,
        names: frozenset[str],
        proxies: Sequence[Network],
        unlimited: Sequence[Network],
        crowd: Crowd,
    ) -> None:
        self.crowd = crowd
        self._names = names
        self._proxies = proxies
        self._unlimited = unlimited
        self._limiter = Limiter()

    def client(self, peer: str, forwarded_for: Iterable[str] = ()) -> Client:
        """Each proxy appends its own client, so the chain is believed only as far as ours go."""
        address = _address(peer) or ipaddress.IPv4Address(0)
        hops = [hop for header in forwarded_for for hop in header.split(",")]
        while hops and _among(address, self._proxies) and (hop := _address(hops.pop())):
            address = hop
        free = _among(address, self._unlimited)
        return Client(None if free else _household(address), address.is_loopback, self._limiter)

    def is_proxy(self, peer: str) -> bool:
        address = _address(peer)
        return address is not None and _among(address, self._proxies)

    def check(self, hosts: list[str], origins: list[str]) -> None:
        """Refuses a request for a name that is not ours, or from another site's page."""
        host = _authority(hosts[0]) if len(hosts) == 1 else None
        if host is None or not self._is_ours(host[0]):
            raise Refusal(
                "wrong-host",
                f"This server does not answer to the name {quote(', '.join(hosts))}. "
                "Its host can allow a name with --allow-host.",
            )
        for origin in origins:
            if not self._is_our_page(origin, *host):
                raise Refusal(
                    "wrong-origin",
                    f"A page from {quote(origin)} may not use the server at {quote(hosts[0])}. "
                    "A proxy must pass the Host header on unchanged.",
                )

    def _is_ours(self, name: str) -> bool:
        private = "." not in name or name.endswith(_PRIVATE)
        return private or name in self._names or _address(name) is not None

    def _is_our_page(self, origin: str, name: str, port: str | None) -> bool:
        scheme, _, rest = origin.partition("://")
        page = _authority(rest)
        if scheme not in _USUAL_PORTS or page is None:
            return False
        if page[0] != name:
            return page[0] in self._names
        # Many proxies pass the name on without its port.
        return port is None or port == (page[1] or _USUAL_PORTS[scheme])


def _authority(text: str) -> tuple[str, str | None] | None:
    found = _AUTHORITY.fullmatch(text.lower())
    return (found[1] or found[2], found[3]) if found else None


def _address(text: str) -> Address | None:
    """Some proxies add the client's port."""
    for candidate in (text.strip(), (_authority(text.strip()) or ("",))[0]):
        try:
            address = ipaddress.ip_address(candidate)
        except ValueError:
            continue
        return (address.ipv4_mapped or address) if address.version == 6 else address
    return None


def _among(address: Address, networks: Iterable[Network]) -> bool:
    return any(address in network for network in networks)


def _household(address: Address) -> str:
    """With IPv6, one home or one machine has a whole /64 to choose from."""
    return str(address) if address.version == 4 else address.packed[:8].hex()
