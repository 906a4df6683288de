"""One seat of a room, kept up to date from the server's messages."""

from typing import NamedTuple, Self

from saucer.client._connection import TIMEOUT, Connection
from saucer.client._server import Refused, Server
from saucer.engine.types import Event, Json, View
from saucer.rooms.messages import PROTOCOL

_PING = {"type": "ping"}
_SURE_OVERLAP = 8
"""So many equal events in a row are no coincidence."""


class Seat:
    """Get one from `saucer.client.join`. It keeps itself up to date until it is closed."""

    seat: int
    token: str
    """Pass it to `join` to get this seat back. Whoever has it can play the seat."""
    view: View | None
    """None until the game starts."""
    room: Json
    """The protocol's latest `room` message: the game, who sits where, the winners."""
    events: list[Event]
    """Every event received. From before it joined or while it was offline, only the last few."""

    def __init__(self, server: Server, room: str, token: str, request: Json | None) -> None:
        self.token = token
        self.view = None
        self.room = {}
        self.events = []
        self._turns: list[Json] = []
        self._updated = False
        self._rewound = False
        self._match: int | None = None
        self._match_events: list[Event] | None = None
        self._asked_again_after: int | None = None
        hello = {"type": "hello", "protocol": PROTOCOL, "room": room, "token": token}
        self._connection = Connection(server, hello, self._on_message)
        try:
            if request is not None:
                self._connection.request(request)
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
        """Blocks until this seat may act or the game is over. May raise `TimeoutError`.

        After `again`, it waits for the rematch.
        """
        if not self._connection.wait_for(
            lambda: self._turn() or self._lost_seat() or (self.over and not self._wants_rematch()),
            timeout,
        ):
            raise TimeoutError(f"Seat {self.seat} still may not act, after {timeout} s.")
        if self._lost_seat() and not self.over:
            raise self._why_no_turn()

    def listen(self, timeout: float | None = None) -> None:
        """Blocks until there is an update since the last call. May raise `TimeoutError`."""
        if not self._connection.wait_for(lambda: self._updated, timeout):
            raise TimeoutError(f"Nothing has happened in {timeout} s.")
        self._updated = False

    def play(self, action: str) -> None:
        """Returns once the move is stored and `view` shows it. Raises `Refused` if it is not."""
        if action not in self.legal:
            # The update that makes it legal may be on its way. It will arrive before the pong.
            self._connection.request(_PING)
        turn = self._turn()
        if turn is None:
            raise self._why_no_turn()
        move = {"type": "move", "seat": self.seat, "number": turn["number"], "actions": [action]}
        if self._connection.request(move)["view"]["phase"] == "over":
            self._connection.wait_for(lambda: self.over, TIMEOUT)

    def resign(self) -> None:
        """With two players the other wins. With more, a bot takes the seat."""
        self._connection.request({"type": "resign", "seat": self.seat})

    def again(self) -> None:
        """Asks for a rematch, which starts when every person has asked."""
        room = self.room
        if room["status"] != "over":
            raise Refused("not-over", "A rematch can be asked for only when the game is over.")
        self._connection.request({"type": "again"})
        self._asked_again_after = room["match"]

    def close(self) -> None:
        """Disconnects. The seat stays taken, and `token` gets it back."""
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _turn(self) -> Json | None:
        return next((turn for turn in self._turns if turn["seat"] == self.seat), None)

    def _wants_rematch(self) -> bool:
        """Not the room's `again`, which is also set for whoever joins a finished game."""
        return bool(self.room["match"] == self._asked_again_after)

    def _lost_seat(self) -> bool:
        return self.seat not in self.room["yours"]

    def _why_no_turn(self) -> Refused:
        if self.over:
            return Refused("game-over", "The game is over.")
        if self.room.get("removed"):
            return Refused("not-your-seat", f"Another player has freed seat {self.seat}.")
        if self._lost_seat():
            return Refused("not-your-seat", f"Seat {self.seat} is somebody else's now.")
        if self.room["status"] == "lobby":
            return Refused("not-playing", "The game starts when the last seat is taken.")
        return Refused("not-your-turn", f"Seat {self.seat} may not act now.")

    def _on_message(self, message: Json) -> None:
        if message["type"] == "room":
            self.room = message
            if message["status"] == "lobby":
                self.view, self._rewound = None, False
        elif message["type"] == "table":
            # After lost moves, the fresh table's events are older than those that we have.
            events = [] if self._rewound else message["events"]
            self._rewound = False
            self.events += _new_events(self.events, events) if message.get("fresh") else events
            self._follow_match(message)
            self.view, self._turns = message["view"], message["turns"]
        elif message.get("code") == "moves-lost" and "ref" not in message:
            self._rewound, self._turns = True, []
            return
        else:
            return
        self._updated = True

    def _follow_match(self, table: Json) -> None:
        """A fresh table has only the last few events, so any before those may be unknown."""
        if self._match not in (None, table["match"]):
            self._match_events = []
        self._match = table["match"]
        known, events = self._match_events, table["events"]
        if not table.get("fresh"):
            if known is not None:
                known += events
        elif not events:
            self._match_events = []
        elif known is not None and (table["view"] != self.view or known[-len(events) :] != events):
            self._match_events = _joined(known, events)


class Snapshot(NamedTuple):
    view: View
    legal: list[str]
    events: list[Event] | None
    """Those of this match. None if the seat has missed some."""


def snapshot(seat: Seat) -> Snapshot:
    """The seat at one moment, for the terminal. It is not public."""
    with seat._connection.holding_messages():
        events = seat._match_events
        return Snapshot(seat.view or {}, seat.legal, None if events is None else [*events])


def _new_events(known: list[Event], recent: list[Event]) -> list[Event]:
    """A `fresh` table repeats the last few events. Returns those that we do not have yet."""
    for overlap in range(len(recent), 0, -1):
        if known[-overlap:] == recent[:overlap]:
            return recent[overlap:]
    return recent


def _joined(known: list[Event], recent: list[Event]) -> list[Event] | None:
    """All of a match's events, or None unless it is sure that `recent` leaves no gap."""
    if not known:
        return [*recent] if len(recent) < _SURE_OVERLAP else None
    sizes = range(min(_SURE_OVERLAP, len(known)), len(recent) + 1)
    overlaps = [size for size in sizes if known[-size:] == recent[:size]]
    return known + recent[overlaps[0] :] if len(overlaps) == 1 else None
