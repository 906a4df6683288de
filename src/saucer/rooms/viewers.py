"""Who is in a room, and telling them what changes."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from saucer.engine.state import Event, Json
from saucer.rooms import messages
from saucer.rooms.entries import Entry
from saucer.rooms.room import Room
from saucer.rooms.store import NOBODY, Presence

Send = Callable[[Json], None]


@dataclass(slots=True, eq=False)
class Viewer:
    send: Send
    holder: str | None
    seats: tuple[int, ...] = ()
    # What it was last told.
    room: Json | None = None
    match: int = 0


class Viewers:
    def __init__(self, room: Room, patience: float, attend: Callable[[Presence], None]) -> None:
        self.connected: list[Viewer] = []
        self.here = NOBODY
        self.elsewhere = NOBODY
        self.away: frozenset[int] = frozenset()
        self._room = room
        self._patience = patience
        self._attend = attend
        self._missed: dict[int, asyncio.TimerHandle] = {}

    def tell(
        self, entry: Entry, events: list[Event], asker: Viewer | None, ref: int | None
    ) -> None:
        """Tells of an entry that has just been applied. The `asker` gets its `ref` back."""
        if entry["type"] == "react":
            for viewer in self.connected:
                viewer.send(
                    {"type": "reaction", "seat": entry["seat"], "reaction": entry["reaction"]}
                )
            return
        if entry["type"] in ("move", "resign", "stop"):
            open_view = self._room.match.view(None) if self._room.game.open_table else None
            for viewer in self.connected:
                table = messages.table(self._room, viewer.seats, events, open_view)
                if viewer is asker:
                    table["ref"] = ref
                if viewer is asker or table["events"] or entry["type"] != "move":
                    viewer.send(table)
        if entry["type"] != "move" or self._room.status == "over":
            self.update()

    def update(self) -> None:
        """Brings everybody up to date after a change of seats, presence or match."""
        room = self._room
        seats = [room.held_by(viewer.holder) for viewer in self.connected]
        here = Presence(frozenset(seat for held in seats for seat in held), seats.count(()))
        if here != self.here:
            self.here = here
            self._attend(here)
        presence = here.plus(self.elsewhere)
        self._miss(presence)
        for viewer, held in zip(self.connected, seats, strict=True):
            message = messages.room(room, held, presence, self.away)
            if message != viewer.room:
                viewer.room = message
                viewer.send(message)
            if room.number and (room.number, held) != (viewer.match, viewer.seats):
                viewer.send({**messages.table(room, held, room.recent), "fresh": True})
            viewer.match, viewer.seats = room.number, held

    def close(self) -> None:
        for timer in self._missed.values():
            timer.cancel()
        self._attend(NOBODY)

    def _miss(self, presence: Presence) -> None:
        """Runs a timer for each absent person, after which that seat is away."""
        for number, seat in enumerate(self._room.seats):
            absent = seat.kind == "person" and number not in presence.seats
            if absent and number not in self._missed:
                loop = asyncio.get_running_loop()
                self._missed[number] = loop.call_later(self._patience, self._give_up_on, number)
            elif not absent and number in self._missed:
                self._missed.pop(number).cancel()
                self.away -= {number}

    def _give_up_on(self, seat: int) -> None:
        self.away |= {seat}
        self.update()
