"""The requests that free other players' seats."""

from saucer.engine.errors import Refusal
from saucer.engine.types import Json
from saucer.rooms.entries import Entry, entry
from saucer.rooms.fields import bad_message, optional
from saucer.rooms.requests import any_seat, require_another_match
from saucer.rooms.room import Room


def remove(room: Room, holder: str, message: Json, idle: frozenset[int]) -> list[Entry]:
    """Any player may remove one who is `idle`, because that one may be the host."""
    number, for_bot = any_seat(room, message), bool(optional(message, "bot", bool))
    seat = room.seats[number]
    if seat.kind == "open" or (for_bot and seat.kind == "bot"):
        return []
    if not (number in idle and room.held_by(holder)):
        _require_host(room, holder)
    if seat.holder == holder:
        raise bad_message("a player gives up their own seat with 'leave'")
    _require_same_seating(room, message)
    return [entry("remove", seat=number, bot=for_bot)]


def reset(room: Room, holder: str, message: Json) -> list[Entry]:
    _require_host(room, holder)
    seats = [
        n for n, seat in enumerate(room.seats) if seat.kind != "open" and seat.holder != holder
    ]
    if room.status == "lobby" and not seats and not any(seat.wins for seat in room.seats):
        return []
    _require_same_seating(room, message)
    require_another_match(room)
    return [entry("reset", seats=seats)]


def _require_host(room: Room, holder: str) -> None:
    if not room.is_host(holder):
        raise Refusal("not-host", "Only the room's host may do that.")


def _require_same_seating(room: Room, message: Json) -> None:
    """So that a request which is late, or sent twice, cannot remove a newcomer."""
    if optional(message, "seating", int) not in (None, room.seating):
        raise Refusal("seats-changed", "The seats have changed since this was asked.")
