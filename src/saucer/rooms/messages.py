"""What a room tells a viewer. Each message is built from what that viewer's seats may know."""

from collections.abc import Sequence

from saucer.engine.errors import Refusal
from saucer.engine.types import Event, Json, View, seen_by
from saucer.rooms.room import Room
from saucer.rooms.store import NOBODY, Presence

PROTOCOL = 1


def room(
    room: Room,
    yours: tuple[int, ...],
    presence: Presence = NOBODY,
    away: frozenset[int] = frozenset(),
) -> Json:
    last = room.finished[-1] if room.status == "over" else None
    return {
        "type": "room",
        "room": room.id,
        "code": room.code,
        "game": room.game.name,
        "options": room.public_options,
        "lesson": room.lesson,
        "status": room.status,
        "match": room.number,
        "yours": [*yours],
        "spectators": presence.spectators,
        "winners": [*last.winners] if last else [],
        "resigned": last.resigned if last else None,
        "stopped": last is not None and not last.over,
        "seats": [
            {
                "kind": seat.kind,
                "name": seat.name,
                "level": seat.level,
                "connected": number in presence.seats,
                "away": number in away,
                "stand_in": seat.stand_in,
                "again": seat.again,
                "wins": seat.wins,
                "memory": seat.memory if last and yours else None,
            }
            for number, seat in enumerate(room.seats)
        ],
    }


def table(
    room: Room, yours: tuple[int, ...], events: Sequence[Event], open_view: View | None = None
) -> Json:
    """The `table` message. For a game with no secrets, all viewers can share one `open_view`."""
    # Several seats on one device share a screen, which shows only what all may know.
    viewer = yours[0] if len(yours) == 1 else None
    match, game = room.match, room.game
    view = match.view(viewer) if open_view is None else {**open_view, "seat": viewer}
    turns = []
    for seat in yours if room.status == "playing" else ():
        if seat in match.to_act:
            legal, own_view = match.legal(seat), view if seat == viewer else match.view(seat)
            aids = game.aids(own_view, legal)
            turn = {"seat": seat, "number": len(room.moves[seat]), "legal": legal, "aids": aids}
            if viewer is None and not (game.open_table or game.has_page):
                turn["view"] = own_view  # The default page shows it once the device is passed.
            turns.append(turn)
    return {
        "type": "table",
        "match": room.number,
        "events": seen_by(viewer, events),
        "view": view,
        "turns": turns,
    }


def refused(refusal: Refusal) -> Json:
    return {
        "type": "refused",
        "code": refusal.code,
        "message": str(refusal),
        "facts": refusal.facts,
    }
