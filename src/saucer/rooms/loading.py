"""Builds a room from a stored log, which may be damaged. What does not fit is never guessed at."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from types import NoneType
from typing import Any

from saucer.engine.errors import Refusal, quote
from saucer.engine.types import Event
from saucer.rooms import tokens
from saucer.rooms.entries import VERSION, Entry
from saucer.rooms.room import Room
from saucer.rooms.store import Damage, Store

Offload = Callable[[Callable[[], Any]], Awaitable[Any]]
"""Runs slow work in a thread, if the platform has threads."""

# A log with this many entries is replayed off the event loop.
_LONG_LOG = 500
_YEAR_3000 = 32_503_680_000

Keys = dict[str, tuple[type, ...]]
"""The types that the value of each key of an entry may have."""

_KEYS: dict[str, Keys] = {
    "open": {
        "version": (int,),
        "code": (str,),
        "game": (str,),
        "options": (dict,),
        "players": (int,),
        "lesson": (str, NoneType),
    },
    "join": {"seat": (int,), "name": (str,), "holder": (str,)},
    "bot": {"seat": (int,), "level": (str,), "memory": (dict, NoneType)},
    "start": {"seed": (int, str)},
    "move": {"seat": (int,), "number": (int,), "actions": (list,)},
    "resign": {"seat": (int,)},
    "stop": {},
    "leave": {"seat": (int,)},
    "stand-in": {"seat": (int,)},
    "back": {"seat": (int,)},
    "again": {"seats": (list,)},
    "key": {"seats": (list,), "key": (str,)},
    "claim": {"key": (str,), "holder": (str,)},
    "react": {"seat": (int,), "reaction": (str,)},
    "forfeit": {"seat": (int,)},
    "remove": {"seat": (int,), "bot": (bool,)},
    "reset": {"seats": (list,)},
    "memory": {"seat": (int,), "memory": (dict,)},
    "arrange": {"as_of": (int,), "people": (list,), "paused": (bool,), "ending": (bool,)},
}


def no_such_room() -> Refusal:
    return Refusal("no-such-room", "There is no such room: it is gone, or the link is not whole.")


async def load(store: Store, offload: Offload, room_id: object) -> tuple[Room, Entry]:
    """The room as it is stored, and its last entry."""
    if not tokens.is_room_id(room_id) or not (log := await store.read(str(room_id))):
        raise no_such_room()
    if len(log) < _LONG_LOG:
        return rebuild(str(room_id), log), log[-1]
    return await offload(lambda: rebuild(str(room_id), log)), log[-1]


def rebuild(room_id: str, log: Sequence[Entry]) -> Room:
    """Raises `Damage`, or refuses as `newer-room` or `game-not-installed`.

    Without its game a room cannot be replayed, but the form of its entries is still checked.
    """
    _check_opening(room_id, log)
    try:
        room = Room(room_id, log[0])
    except Exception as error:
        if not (isinstance(error, Refusal) and error.code == "game-not-installed"):
            raise Damage(f"entry 0 does not replay: {_cause(error)}") from None
        for number, entry in enumerate(log[1:], 1):
            _check_form(number, entry, log[0]["players"])
        raise
    if room.match.players != len(room.seats):
        raise Damage("entry 0 has the wrong number of players")
    for entry in log[1:]:
        apply_stored(room, entry)
    return room


def apply_stored(room: Room, entry: Entry) -> list[Event]:
    """`room.apply` for an entry that was read from a store."""
    number = room.length
    _check_form(number, entry, len(room.seats))
    if problem := _misfit(room, entry):
        raise Damage(f"entry {number} {problem}")
    try:
        return room.apply(entry)
    except Exception as error:
        raise Damage(f"entry {number} does not replay: {_cause(error)}") from None


def _check_opening(room_id: str, log: Sequence[Entry]) -> None:
    match log:
        case [{"type": "open", "version": int(version)}, *_] if version > VERSION:
            raise Refusal("newer-room", "A newer Saucer opened this room, and only that can go on.")
        case [{"type": "open"} as opening, *_]:
            _check_form(0, opening, 0)
        case _:
            raise Damage("its first entry does not open a room")
    code = opening["code"]
    if not tokens.is_room_id(room_id) or not code or tokens.as_code(code) != code:
        raise Damage("its id or code is not a room's")


def check_keys(number: int, entry: object, known: Mapping[str, Keys]) -> None:
    """Checks that a stored entry has a known type, a time, and that type's keys."""
    if not isinstance(entry, dict) or not isinstance(kind := entry.get("type"), str):
        raise Damage(f"entry {number} is not whole: it has no type")
    if kind not in known:
        raise Refusal("newer-room", "A newer Saucer has written to this room.", type=kind[:40])
    if type(entry.get("at")) is not int or not 0 <= entry["at"] < _YEAR_3000:
        raise Damage(f"entry {number} is not whole: it has no proper time")
    for key, types in known[kind].items():
        if type(entry.get(key, ...)) not in types:
            raise Damage(f"entry {number} is not whole: it has no proper {key!r}")


def _check_form(number: int, entry: Entry, players: int) -> None:
    """The checks that need no rules."""
    check_keys(number, entry, _KEYS)
    kind, keys = entry["type"], _KEYS[entry["type"]]
    for seat in [entry["seat"]] if "seat" in keys else entry["seats"] if "seats" in keys else ():
        if type(seat) is not int or not 0 <= seat < players:
            raise Damage(f"entry {number} is for seat {quote(seat)}, which the room does not have")
    if kind == "move" and {*map(type, entry["actions"])} != {str}:
        raise Damage(f"entry {number} is not whole: it has no proper 'actions'")


def _misfit(room: Room, entry: Entry) -> str | None:
    """What `Room.apply` would let pass, though no room could have written it."""
    match entry["type"]:
        case "open":
            return "opens the room a second time"
        case "move" | "resign" | "forfeit" | "stop" if room.status != "playing":
            return "belongs to a game, but none was being played"
        case "move" if entry["number"] != (due := room.next_move(entry["seat"])):
            return f"is move {quote(entry['number'])} of its seat, but move {due} was due"
        case "bot" if entry["level"] not in room.game.levels:
            return f"seats the unknown bot {quote(entry['level'])}"
    return None


def _cause(error: Exception) -> str:
    return str(error).rstrip(".") if isinstance(error, ValueError) else "it is not whole"
