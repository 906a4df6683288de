"""A seat on a running server, from Python.

link = saucer.client.create("http://127.0.0.1:7282/", "hotshots")
with saucer.client.join(link, "Robo") as seat:
    seat.wait()
    while not seat.over:
        seat.play(seat.legal[0])
        seat.wait()
"""

import secrets
from typing import Any

from saucer.client._seat import Seat
from saucer.client._server import Refused, Site, read_link

__all__ = ["Refused", "Seat", "create", "join"]


def create(url: str, game: str, **options: Any) -> str:
    """Opens a room with every seat free, and returns its invite link."""
    site = Site(url)
    room = site.ask("open", {"game": game, "options": options})["room"]
    return f"{site.base}#/room/{room}"


def join(link: str, name: str, token: str | None = None) -> Seat:
    """Takes a free seat, or with its `token` the same seat again. Raises `Refused` if it may not.

    A link that hands a seat over, from a page or from `saucer games`, takes that seat.
    """
    site, room, key = read_link(link)
    if key is not None:
        return Seat(site, room, token or secrets.token_hex(16), {"type": "claim", "key": key})
    if token is not None:
        return Seat(site, room, token, None)
    return Seat(site, room, secrets.token_hex(16), {"type": "join", "name": name})
