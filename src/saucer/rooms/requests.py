"""What a player may ask of a room. Each request becomes entries for the log, or is refused.

A request that was already carried out makes no entry, so any request may be sent twice.
"""

import re
import time
from collections.abc import Callable

from saucer import registry
from saucer.engine.errors import Refusal, quote
from saucer.engine.types import Json, seen_by
from saucer.rooms import limits, tokens
from saucer.rooms.entries import Entry, entry
from saucer.rooms.fields import bad_message, field, optional
from saucer.rooms.names import as_name
from saucer.rooms.room import Room

REACTIONS = ("hello", "wow", "laugh", "oops", "think", "good-game")
_FACE = re.compile("[a-z-]{1,20}")

# Kept free at the end of a log, for stand-ins, for stopping the match and for leaving.
_ENTRIES_TO_WIND_UP = 500

Request = Callable[[Room, str, Json], list[Entry]]
"""Takes the room, the digest of the sender's token, and the message."""


def move(room: Room, holder: str, message: Json) -> list[Entry]:
    seat = own_seat(room, holder, message)
    number, actions = field(message, "number", int), field(message, "actions", list)
    if not 1 <= len(actions) <= limits.MOST_ACTIONS_IN_A_MOVE:
        raise bad_message(f"a move is 1 to {limits.MOST_ACTIONS_IN_A_MOVE} actions")
    if number != (due := room.next_move(seat)):
        if room.moves[seat].has(number, actions):
            return []
        raise Refusal("stale-move", f"Seat {seat} is at move {due}, not {quote(number)}.")
    _require_playing(room)
    if room.seats[seat].gave_up:
        raise Refusal("not-your-turn", f"Seat {seat} has given up this game.")
    if len(actions) > 1 or actions[0] not in room.match.legal(seat):
        _check_actions(room, seat, actions)
    return [entry("move", seat=seat, number=number, actions=actions)]


def _check_actions(room: Room, seat: int, actions: list[str]) -> None:
    """Plays the actions on a copy of the match, which raises if one is illegal."""
    trial = room.match.copy()
    for action in actions[:-1]:
        # Otherwise the refusal of a later action would tell what an earlier one had found.
        if seen_by(None, trial.play(seat, action)) or not room.game.batched_moves:
            raise bad_message("only actions that nobody else sees can share a move")
    trial.play(seat, actions[-1])


def join(room: Room, holder: str, message: Json) -> list[Entry]:
    wanted = None if message.get("seat") is None else any_seat(room, message)
    held = room.held_by(holder)
    if held and wanted in (None, *held):
        return []
    name = as_name(message.get("name"))
    face = optional(message, "face", str)
    if face is not None and not _FACE.fullmatch(face):
        raise bad_message(f"a face is 1 to 20 small letters or hyphens, not {quote(face)}")
    require_another_match(room)
    joined = entry("join", seat=_free_seat(room, wanted), name=name, holder=holder)
    return [joined if face is None else {**joined, "face": face}]


def bot(room: Room, holder: str, message: Json) -> list[Entry]:
    _require_seat(room, holder)
    seat = any_seat(room, message)
    if room.seats[seat].level == field(message, "level", str):
        return []
    require_another_match(room)
    return [seat_bot(room, _free_seat(room, seat), message)]


def seat_bot(room: Room, seat: int, request: Json) -> Entry:
    level = field(request, "level", str)
    return entry("bot", seat=seat, level=level, memory=_checked_memory(room, level, request))


def memory(room: Room, holder: str, message: Json) -> list[Entry]:
    _require_seat(room, holder)
    number = any_seat(room, message)
    if (level := room.seats[number].level) is None:
        raise bad_message(f"no bot has seat {number}")
    wanted = _checked_memory(room, level, message)
    if wanted == _checked_memory(room, level, {"memory": room.seats[number].memory}):
        return []
    if room.status == "playing":
        raise Refusal("not-over", "A bot's memory is replaced only between games.")
    require_another_match(room)
    return [entry("memory", seat=number, memory=wanted)]


def _checked_memory(room: Room, level: str, request: Json) -> Json:
    """The bot checks the memory, and its own cleaned copy is what is stored."""
    return registry.bot(room.game.name, level, 0, optional(request, "memory", dict)).memory()


def resign(room: Room, holder: str, message: Json) -> list[Entry]:
    seat = own_seat(room, holder, message)
    if room.status == "over" and room.results[-1].resigned == seat:
        return []
    _require_playing(room)
    return [entry("resign", seat=seat)]


def forfeit(room: Room, holder: str, message: Json) -> list[Entry]:
    seat = own_seat(room, holder, message)
    # A request that was delayed must not give up a later match.
    if field(message, "match", int) != room.number or room.status != "playing":
        return []
    _require_not_paused(room)
    if len(room.seats) == 2:
        return [entry("resign", seat=seat)]
    return [] if room.seats[seat].gave_up else [entry("forfeit", seat=seat)]


def leave(room: Room, holder: str, message: Json) -> list[Entry]:
    seat = own_seat(room, holder, message)
    if room.status != "playing":
        return [entry("leave", seat=seat)]
    if len(room.seats) > 2:
        return [entry("resign", seat=seat)]
    return [entry("resign", seat=seat), entry("leave", seat=seat)]


def stand_in(room: Room, holder: str, message: Json, away: frozenset[int]) -> list[Entry]:
    _require_seat(room, holder)
    seat = any_seat(room, message)
    if room.seats[seat].stand_in:
        return []
    if seat not in away:
        raise Refusal("not-away", f"The player of seat {seat} has not been gone for long enough.")
    if room.status != "playing":
        require_another_match(room)
    return [entry("stand-in", seat=seat)]


def again(room: Room, holder: str, message: Json) -> list[Entry]:
    seats = [seat for seat in _require_seat(room, holder) if not room.seats[seat].again]
    if not seats or room.status != "over":
        return []
    require_another_match(room)
    return [entry("again", seats=seats)]


def react(room: Room, holder: str, message: Json) -> list[Entry]:
    seat, reaction = own_seat(room, holder, message), field(message, "reaction", str)
    if reaction not in REACTIONS:
        raise bad_message(f"the reactions are {', '.join(REACTIONS)}")
    require_spare_entry(room)
    written = entry("react", seat=seat, reaction=reaction)
    # At most one a second for each seat, so that repeated taps cannot fill the log.
    return [] if written["at"] == room.seats[seat].reacted else [written]


def hand_over_own(room: Room, holder: str, message: Json, key: str) -> list[Entry]:
    seat = own_seat(room, holder, message)
    require_spare_entry(room)
    return hand_over(room, [seat], key)


def hand_over(room: Room, seats: list[int], key: str) -> list[Entry]:
    for seat in seats:
        if not 0 <= seat < len(room.seats) or room.seats[seat].kind != "person":
            raise Refusal("not-your-seat", f"No person has seat {seat}.")
    return [entry("key", seats=seats, key=tokens.digest(key))]


def claim(room: Room, holder: str, message: Json) -> list[Entry]:
    name = tokens.digest(message.get("key"))
    key = room.keys.get(name)
    if key is not None and time.time() < key.made + limits.KEY_SECONDS:
        return [entry("claim", key=name, holder=holder)]
    if room.held_by(holder):
        return []
    raise Refusal("bad-key", "This key to a seat was used already, or is too old.")


def any_seat(room: Room, message: Json) -> int:
    seat = field(message, "seat", int)
    if not 0 <= seat < len(room.seats):
        raise bad_message(f"the seats are 0 to {len(room.seats) - 1}, not {quote(seat)}")
    return seat


def own_seat(room: Room, holder: str, message: Json) -> int:
    seat = any_seat(room, message)
    if room.seats[seat].holder != holder:
        raise Refusal("not-your-seat", f"Seat {seat} is not yours.")
    return seat


def require_another_match(room: Room) -> None:
    if room.worn_out:
        raise Refusal("too-long", "This room's log is too long for another game. Open a new one.")


def require_spare_entry(room: Room) -> None:
    """For what a match can do without. Its moves are never refused, so it can always end."""
    moves_left = limits.MOST_ACTIONS_IN_A_MATCH - sum(room.played)
    reserved = _ENTRIES_TO_WIND_UP + (moves_left if room.status == "playing" else 0)
    if room.length + reserved >= limits.MOST_ENTRIES:
        raise Refusal("log-full", "This room's log has space only for the rest of its game.")


def _require_seat(room: Room, holder: str) -> tuple[int, ...]:
    if seats := room.held_by(holder):
        return seats
    raise Refusal("not-your-seat", "Only a player with a seat may do that.")


def _free_seat(room: Room, wanted: int | None) -> int:
    for number, seat in enumerate(room.seats):
        if seat.kind == "open" and wanted in (None, number):
            return number
    taken = "Every seat is" if wanted is None else f"Seat {wanted} is"
    raise Refusal("no-free-seat", f"{taken} taken.")


def _require_playing(room: Room) -> None:
    if room.status == "lobby":
        raise Refusal("not-playing", "The game starts when the last seat is taken.")
    if sum(room.played) >= limits.MOST_ACTIONS_IN_A_MATCH and not room.match.over:
        most = limits.MOST_ACTIONS_IN_A_MATCH
        raise Refusal("too-long", f"A game in a room stops after {most} actions.")
    if room.status == "over" or room.is_past_last_round:
        raise Refusal("game-over", "The game is over.")
    _require_not_paused(room)


def _require_not_paused(room: Room) -> None:
    if room.arrangement.paused:
        raise Refusal("paused", "The teacher has paused the class.")
