"""The connections to a room, and the messages that keep them up to date."""

from collections.abc import Callable
from dataclasses import dataclass

from saucer.engine.types import Event, Json
from saucer.rooms import messages
from saucer.rooms.entries import Entry
from saucer.rooms.room import Room
from saucer.rooms.store import NOBODY, Presence
from saucer.rooms.waits import Wait, Waits

Send = Callable[[Json], None]


@dataclass(slots=True, eq=False)
class Viewer:
    send: Send
    holder: str | None
    """The digest of its token."""
    seats: tuple[int, ...] = ()
    # The last `room` message that it was sent, and the number of the last match.
    room: Json | None = None
    match: int = 0


class Viewers:
    def __init__(
        self, room: Room, patience: float, set_presence: Callable[[Presence], None]
    ) -> None:
        self.connected: list[Viewer] = []
        # Who is connected to this process, and who to others.
        self.local = NOBODY
        self.remote = NOBODY
        self.away: frozenset[int] = frozenset()
        self.idle: frozenset[int] = frozenset()
        """Between matches: those who are away, or have long left a rematch unanswered."""
        self.waits = Waits(patience, self.update)
        self.had_player = False
        self._room = room
        self._set_presence = set_presence
        self._playing = room.status == "playing"

    def broadcast(
        self, entry: Entry, events: list[Event], sender: Viewer | None, ref: int | None
    ) -> None:
        """Tells the viewers of an entry that was just applied. The `sender` gets its `ref` back."""
        if entry["type"] == "react":
            for viewer in self.connected:
                viewer.send(
                    {"type": "reaction", "seat": entry["seat"], "reaction": entry["reaction"]}
                )
            return
        called_off = self._playing and self._room.status == "lobby"
        self._playing = self._room.status == "playing"
        if called_off or entry["type"] in ("move", "resign", "forfeit", "stop"):
            open_view = self._room.match.view(None) if self._room.game.open_table else None
            for viewer in self.connected:
                table = messages.table(self._room, viewer.seats, events, open_view)
                if viewer is sender:
                    table["ref"] = ref
                if viewer is sender or table["events"] or entry["type"] != "move":
                    viewer.send(table)
        if entry["type"] != "move" or self._room.status == "over":
            self.update()

    def update(self) -> None:
        """Brings everybody up to date after a change of seats, presence or match."""
        room = self._room
        seats = [room.held_by(viewer.holder) for viewer in self.connected]
        here = Presence(frozenset(seat for held in seats for seat in held), seats.count(()))
        if here != self.local:
            self.local = here
            self._set_presence(here)
        presence = here.plus(self.remote)
        self.had_player |= bool(here.seats)
        self._update_waits(presence)
        for viewer, held in zip(self.connected, seats, strict=True):
            message = messages.room(room, viewer.holder, presence, self.away, self.idle)
            if message != viewer.room:
                viewer.room = message
                viewer.send(message)
            if room.status != "lobby" and (room.number, held) != (viewer.match, viewer.seats):
                viewer.send({**messages.table(room, held, room.recent), "fresh": True})
            viewer.match, viewer.seats = room.number, held

    def close(self) -> None:
        self.waits.stop()
        self._set_presence(NOBODY)

    def _update_waits(self, presence: Presence) -> None:
        room = self._room
        people = {number: seat for number, seat in enumerate(room.seats) if seat.kind == "person"}
        waits: set[Wait] = {("connection", number) for number in people.keys() - presence.seats}
        if room.status == "over" and any(seat.again for seat in people.values()):
            waits |= {("rematch", number) for number, seat in people.items() if not seat.again}
        overdue = self.waits.update(waits)
        self.away = frozenset(seat for what, seat in overdue if what == "connection")
        self.idle = frozenset(seat for _, seat in overdue if room.status != "playing")
