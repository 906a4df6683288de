"""The connections to a room, and the messages that keep them up to date."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from saucer.engine.types import Event, Json
from saucer.rooms import messages
from saucer.rooms.entries import Entry
from saucer.rooms.room import Room
from saucer.rooms.store import NOBODY, Presence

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
        self._room = room
        self._patience = patience
        self._set_presence = set_presence
        self._away_timers: dict[int, asyncio.TimerHandle] = {}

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
        if entry["type"] in ("move", "resign", "stop"):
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
        self._update_away_timers(presence)
        for viewer, held in zip(self.connected, seats, strict=True):
            message = messages.room(room, held, presence, self.away)
            if message != viewer.room:
                viewer.room = message
                viewer.send(message)
            if room.number and (room.number, held) != (viewer.match, viewer.seats):
                viewer.send({**messages.table(room, held, room.recent), "fresh": True})
            viewer.match, viewer.seats = room.number, held

    def close(self) -> None:
        for timer in self._away_timers.values():
            timer.cancel()
        self._set_presence(NOBODY)

    def _update_away_timers(self, presence: Presence) -> None:
        """Runs a timer for each absent person, after which that seat is away."""
        for number, seat in enumerate(self._room.seats):
            absent = seat.kind == "person" and number not in presence.seats
            if absent and number not in self._away_timers:
                loop = asyncio.get_running_loop()
                self._away_timers[number] = loop.call_later(self._patience, self._mark_away, number)
            elif not absent and number in self._away_timers:
                self._away_timers.pop(number).cancel()
                self.away -= {number}

    def _mark_away(self, seat: int) -> None:
        self.away |= {seat}
        self.update()
