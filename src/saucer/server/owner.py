"""The owner is whoever started the server, and alone may share it or quit it from the page.

The right is a key, which is new at every start. A browser gets it in exchange for a ticket in the
link that is opened at launch. A link shows in the list of processes and in the browser's history,
so its ticket works only once. The owner's requests are the app's own, not public.
"""

import secrets
from collections import deque

from saucer.classroom.manager import ClassManager
from saucer.engine.errors import Refusal
from saucer.engine.types import Json
from saucer.rooms.fields import field
from saucer.rooms.manager import RoomManager
from saucer.server.access import Client
from saucer.server.listener import Listener

OWNER_ROUTES = ("owner-key", "owner-ticket", "owner-share", "owner-playing", "owner-quit")

_SECRET_BYTES = 16
_UNUSED_TICKETS_KEPT = 20


def owner_link(url: str, ticket: str) -> str:
    """A browser sends nothing after the # to a server, or in a Referer."""
    return f"{url}#/start/{ticket}"


class Owner:
    def __init__(
        self, listener: Listener, rooms: RoomManager, classes: ClassManager, *, in_browser: bool
    ) -> None:
        self.key = secrets.token_hex(_SECRET_BYTES)
        self.in_browser = in_browser
        """Whether the server was started so as to open a page for its owner."""
        self.has_arrived = False
        """Whether any browser has come for the key."""
        self._tickets: deque[str] = deque(maxlen=_UNUSED_TICKETS_KEPT)
        self._listener = listener
        self._rooms = rooms
        self._classes = classes

    def new_ticket(self) -> str:
        self._tickets.append(secrets.token_hex(_SECRET_BYTES))
        return self._tickets[-1]

    def has_sent(self, client: Client, body: Json) -> bool:
        return not client.is_forwarded and _is_same(body.get("key"), self.key)

    async def answer(self, client: Client, name: str, body: Json) -> Json:
        if name == "owner-key":
            return self._redeem(client, body.get("ticket"))
        if not self.has_sent(client, body):
            raise _not_owner()
        match name:
            case "owner-ticket":
                return {"ticket": self.new_ticket()}
            case "owner-playing":
                return {"tables": self._tables(), "pupils": self._classes.pupils_connected()}
            case "owner-share":
                await self._listener.share(field(body, "on", bool))
            case "owner-quit":
                await self._listener.quit()
        return {}

    def _redeem(self, client: Client, given: object) -> Json:
        ticket = next((each for each in self._tickets if _is_same(given, each)), None)
        if ticket is None or client.is_forwarded:
            raise _not_owner()
        self._tickets.remove(ticket)
        self.has_arrived = True
        return {"key": self.key}

    def _tables(self) -> list[Json]:
        """Those at which somebody sits now, other than a class's."""
        return [
            {
                "game": room.game.name,
                "seats": [{"kind": seat.kind, "name": seat.name} for seat in room.seats],
                "connected": sorted(connected),
            }
            for room, connected in self._rooms.connected_seats()
            if connected and room.table is None
        ]


def _is_same(given: object, secret: str) -> bool:
    return isinstance(given, str) and given.isascii() and secrets.compare_digest(given, secret)


def _not_owner() -> Refusal:
    return Refusal("not-owner", "Only the page that Saucer opened when it started may do that.")
