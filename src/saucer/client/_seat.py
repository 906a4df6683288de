"""One seat of a room, as last heard."""

from typing import Self

from saucer.client._connection import PATIENCE, Line
from saucer.client._server import Refused, Site
from saucer.engine.state import Event, Json, View
from saucer.rooms.messages import PROTOCOL

_PING = {"type": "ping"}


class Seat:
    """Get one from `saucer.client.join`. It keeps itself up to date until it is closed."""

    seat: int
    token: str
    """Gets this seat back from `join`. Whoever has it can play the seat."""
    view: View | None
    """None until the game starts."""
    room: Json
    """The protocol's latest `room` message: the game, who sits where, the winners."""
    events: list[Event]
    """Every event heard. Of those from before it joined, or while it was cut off, the last few."""

    def __init__(self, site: Site, room: str, token: str, request: Json | None) -> None:
        self.token = token
        self.view = None
        self.room = {}
        self.events = []
        self._turns: list[Json] = []
        self._news = False
        hello = {"type": "hello", "protocol": PROTOCOL, "room": room, "token": token}
        self._line = Line(site, hello, self._hear)
        try:
            if request is not None:
                self._line.ask(request)
            if not self.room["yours"]:
                raise Refused("not-your-seat", "That token has no seat in this room.")
        except BaseException:
            self.close()
            raise
        self.seat = self.room["yours"][0]

    @property
    def legal(self) -> list[str]:
        """This seat's actions; empty when it may not act."""
        turn = self._turn()
        return list(turn["legal"]) if turn else []

    @property
    def over(self) -> bool:
        return bool(self.room["status"] == "over")

    def wait(self, timeout: float | None = None) -> None:
        """Blocks until this seat may act or the game is over, else raises `TimeoutError`."""
        if not self._line.wait_for(lambda: self._turn() or self.over or self._moved(), timeout):
            raise TimeoutError(f"Seat {self.seat} still may not act, after {timeout} s.")
        if self._moved() and not self.over:
            raise Refused("not-your-seat", f"Seat {self.seat} is somebody else's now.")

    def listen(self, timeout: float | None = None) -> None:
        """Blocks until the room or table is newer than at the last call, else `TimeoutError`."""
        if not self._line.wait_for(lambda: self._news, timeout):
            raise TimeoutError(f"Nothing has happened in {timeout} s.")
        self._news = False

    def play(self, action: str) -> None:
        """Returns once the move is stored and `view` shows it. Raises `Refused` if it is not."""
        if action not in self.legal:
            # What makes it legal may be on its way, and will have come before the pong.
            self._line.ask(_PING)
        turn = self._turn()
        if turn is None:
            raise self._why_not()
        move = {"type": "move", "seat": self.seat, "number": turn["number"], "actions": [action]}
        if self._line.ask(move)["view"]["phase"] == "over":
            self._line.wait_for(lambda: self.over, PATIENCE)

    def resign(self) -> None:
        """With two players the other wins. With more, a bot takes the seat."""
        self._line.ask({"type": "resign", "seat": self.seat})

    def close(self) -> None:
        """Hangs up. The seat stays taken, and `token` gets it back."""
        self._line.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _turn(self) -> Json | None:
        return next((turn for turn in self._turns if turn["seat"] == self.seat), None)

    def _moved(self) -> bool:
        return self.seat not in self.room["yours"]

    def _why_not(self) -> Refused:
        if self.over:
            return Refused("game-over", "The game is over.")
        if self._moved():
            return Refused("not-your-seat", f"Seat {self.seat} is somebody else's now.")
        if self.view is None:
            return Refused("not-playing", "The game starts when the last seat is taken.")
        return Refused("not-your-turn", f"Seat {self.seat} may not act now.")

    def _hear(self, message: Json) -> None:
        if message["type"] == "room":
            self.room = message
        elif message["type"] == "table":
            events = message["events"]
            self.events += _unheard(self.events, events) if message.get("fresh") else events
            self.view, self._turns = message["view"], message["turns"]
        else:
            return
        self._news = True


def _unheard(heard: list[Event], recent: list[Event]) -> list[Event]:
    """A fresh table repeats the last few events, and some of them may be news."""
    for overlap in range(len(recent), 0, -1):
        if heard[-overlap:] == recent[:overlap]:
            return recent[overlap:]
    return recent
