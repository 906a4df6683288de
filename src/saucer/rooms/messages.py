"""What a room tells a viewer. Each message is built from what that viewer's seats may know."""

from collections.abc import Sequence

from saucer.engine.errors import Refusal
from saucer.engine.types import Event, Json, View, seen_by
from saucer.rooms.limits import MOST_RESULTS_LISTED
from saucer.rooms.room import Room
from saucer.rooms.seat import Seat
from saucer.rooms.store import NOBODY, Presence

PROTOCOL = 1


def room(
    room: Room,
    holder: str | None,
    presence: Presence = NOBODY,
    away: frozenset[int] = frozenset(),
    idle: frozenset[int] = frozenset(),
) -> Json:
    yours = room.held_by(holder)
    last = room.results[-1] if room.status == "over" else None
    players = last.players if last else room.seats if room.status == "playing" else ()
    return {
        "type": "room",
        "room": room.id,
        "code": room.code,
        "game": room.game.name,
        "options": room.public_options,
        "lesson": room.lesson,
        "mission": room.mission,
        "status": room.status,
        "match": room.number,
        "yours": [*yours],
        "spectators": presence.spectators,
        "winners": [*last.winners] if last else [],
        "resigned": last.resigned if last else None,
        "stopped": last is not None and last.stopped,
        "players": _players(room, players),
        "host": room.is_host(holder),
        "seating": room.seating,
        "removed": room.removed.get(holder) if holder and not yours else None,
        "worn_out": room.worn_out,
        "seats": [
            {
                "kind": seat.kind,
                "name": seat.name,
                "face": seat.face,
                "level": seat.level,
                "connected": number in presence.seats,
                "away": number in away,
                "idle": number in idle and room.table is None,
                "stand_in": seat.stand_in,
                "again": seat.again,
                "wins": seat.wins,
                "memory": seat.memory if last and yours else None,
            }
            for number, seat in enumerate(room.seats)
        ],
    } | _in_class(room)


def _in_class(room: Room) -> Json:
    if room.table is None:
        return {}
    arranged = room.arrangement
    return {"table": room.table, "paused": arranged.paused, "ending": arranged.ending}


def results(room: Room, holder: str | None) -> list[Json]:
    """The finished matches of this token's players, on this device or on one that they left."""
    here = {room.seats[seat].since for seat in room.held_by(holder)}
    skipped = max(0, len(room.results) - MOST_RESULTS_LISTED)
    return [
        {
            "match": number,
            "players": _players(room, result.players),
            "winners": [*result.winners],
            "stopped": result.stopped,
            "ended": result.ended,
        }
        for number, result in enumerate(room.results[skipped:], skipped + 1)
        if holder and not result.called_off
        if any(player.holder == holder or player.since in here for player in result.players)
    ]


def _players(room: Room, players: Sequence[Seat]) -> list[Json]:
    """Who played a match, which after it need not be who has the seats."""
    return [
        {
            "kind": player.kind,
            "name": player.name,
            "face": player.face,
            "level": player.level,
            "wins": player.wins,
            "gave_up": player.gave_up,
            "seated": player.since == room.seats[number].since,
        }
        for number, player in enumerate(players)
    ]


def table(
    room: Room, yours: tuple[int, ...], events: Sequence[Event], open_view: View | None = None
) -> Json:
    """The `table` message. For a game with no secrets, all viewers can share one `open_view`."""
    # Several seats on one device share a screen, which shows only what all may know.
    sharing = tuple(seat for seat in yours if not room.seats[seat].gave_up) or yours
    viewer = sharing[0] if len(sharing) == 1 else None
    match, game = room.match, room.game
    view = match.view(viewer) if open_view is None else {**open_view, "seat": viewer}
    turns = []
    for seat in yours if room.status == "playing" else ():
        if seat in match.to_act and not room.seats[seat].gave_up:
            legal, own_view = match.legal(seat), view if seat == viewer else match.view(seat)
            aids = game.aids(own_view, legal)
            turn = {"seat": seat, "number": room.next_move(seat), "legal": legal, "aids": aids}
            if viewer is None and game.needs_hand_over:
                # The default page shows these once the device has been passed.
                latest = max(seen_by(seat, room.recent), room.since_last_move[seat], key=len)
                turn |= {"view": own_view, "events": [*latest]}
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
