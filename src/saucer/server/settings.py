"""What a host can set. docs/host/hosting.md explains each setting."""

import ipaddress
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from saucer.data_folder import data_folder
from saucer.engine.errors import quote

Network = ipaddress.IPv4Network | ipaddress.IPv6Network


@dataclass(frozen=True, kw_only=True)
class Settings:
    db: str
    host: str
    port: int | None
    """None means the port that this database was last served on, or else any free port."""
    browser: bool
    names: frozenset[str]
    proxies: tuple[Network, ...]
    unlimited: tuple[Network, ...]
    classes: bool
    """Whether live classes are on even behind a proxy."""
    keep_days: float | None
    patience: float
    heartbeat: float
    share_command: str
    """What the host would type to let other devices play. The page shows it."""


def database(given: str | None) -> str:
    """The host's choice, or else a file in the user's data folder."""
    if given:
        return given if is_url(given) else str(Path(given).expanduser())
    return str(data_folder() / "saucer.db")


def is_url(db: str) -> bool:
    return "://" in db


def networks(flag: str, given: Iterable[str]) -> tuple[Network, ...]:
    return tuple(_network(flag, text) for text in _split(given))


def host_names(given: Iterable[str]) -> frozenset[str]:
    names = frozenset(name.lower().rstrip(".") for name in _split(given))
    for name in names:
        if not re.fullmatch(r"[a-z0-9_.-]+", name):
            raise ValueError(
                f"--allow-host takes a bare name, such as games.example.org, not {quote(name)}."
            )
    return names


def _network(flag: str, text: str) -> Network:
    try:
        return ipaddress.ip_network(text, strict=False)
    except ValueError:
        raise ValueError(
            f"{flag} takes an address or a network, such as 127.0.0.1 or 10.0.0.0/8, "
            f"not {quote(text)}."
        ) from None


def _split(given: Iterable[str]) -> list[str]:
    return [part for text in given for part in text.replace(",", " ").split()]
