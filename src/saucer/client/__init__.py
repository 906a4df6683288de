"""Plays a seat on a running server, from Python.

To join a room by its invite link, and always play the first legal action:

    with saucer.client.join(link, "Robo") as seat:
        seat.wait()
        while not seat.over:
            seat.play(seat.legal[0])
            seat.wait()
"""

import secrets
from typing import Any

from saucer.client._seat import Seat
from saucer.client._server import Refused, Server, parse_link

__all__ = ["Refused", "Seat", "create", "join"]


def create(url: str, game: str, **options: Any) -> str:
    """Opens a room with every seat free, and returns its invite link."""
    server = Server(url)
    room = server.request("open", {"game": game, "options": options})["room"]
    return f"{server.url}#/room/{room}"


def join(link: str, name: str, token: str | None = None) -> Seat:
    """Takes a free seat, or returns to the seat that `token` holds. May raise `Refused`.

    With a link that hands a seat over, from a page or from `saucer games`, it takes that seat.
    """
    server, room, key = parse_link(link)
    if key is not None:
        return Seat(server, room, token or secrets.token_hex(16), {"type": "claim", "key": key})
    if token is not None:
        return Seat(server, room, token, None)
    return Seat(server, room, secrets.token_hex(16), {"type": "join", "name": name})
