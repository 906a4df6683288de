"""A saved game: the record of a match, with who played it. `saucer.load` reads one as it is."""

import json
from collections.abc import Sequence
from hashlib import sha256
from typing import Any, NamedTuple

from saucer import registry
from saucer.engine.errors import Refusal, quote
from saucer.engine.match import Match
from saucer.engine.record import broken
from saucer.engine.types import Json
from saucer.rooms.names import check_stored_name

VERSION = 1

_SAVED_GAME_KEYS = ("saved", "names", "bots", "resigned", "check")


class Saved(NamedTuple):
    match: Match
    names: list[str | None]
    resigned: int | None
    bots: list[str | None]
    """By seat: the level of its bot, or None for a person."""

    @property
    def over(self) -> bool:
        return self.match.over or self.resigned is not None

    @property
    def winners(self) -> tuple[int, ...]:
        return self.match.winners if self.resigned is None else (1 - self.resigned,)


def write(
    match: Match,
    names: Sequence[str | None],
    resigned: int | None = None,
    bots: Sequence[str | None] | None = None,
) -> Json:
    file = {
        "saved": VERSION,
        "names": [*names],
        "bots": [*bots] if bots else [None] * match.players,
        "resigned": resigned,
        **match.record(),
    }
    return {"check": _checksum(file), **file}


def read(text: str | bytes) -> Saved:
    """Parses a saved game, or a bare record."""
    file = _parse(text)
    if not isinstance(file, dict) or not any(key in file for key in _SAVED_GAME_KEYS):
        match = registry.load(file)
        return Saved(match, [None] * match.players, None, [None] * match.players)
    if type(file.get("saved")) is int and file["saved"] > VERSION:
        raise Refusal(
            "newer-record",
            f"This game was saved in format {quote(file['saved'])}, and this Saucer reads up to "
            f"{VERSION}. A newer Saucer will open it.",
        )
    match = registry.load(file)
    if file.pop("check", None) != _checksum(file):
        raise broken("it was changed after it was saved, so its 'check' does not match.")
    names = [
        name if name is None else check_stored_name(name) for name in _by_seat(file, "names", match)
    ]
    bots = _by_seat(file, "bots", match)
    if any(level not in (None, *registry.get(match.game).levels) for level in bots):
        raise broken(f"its 'bots' are not this game's: {quote(bots)}.")
    resigned = file.get("resigned")
    may_resign = (0, 1) if match.players == 2 and not match.over else ()
    if resigned is not None and (type(resigned) is not int or resigned not in may_resign):
        raise broken(f"seat {quote(resigned)} cannot have resigned.")
    return Saved(match, names, resigned, bots)


def _parse(text: str | bytes) -> Any:
    if not text.strip():
        raise broken("the file is empty.")
    try:
        return json.loads(text.lstrip("\ufeff") if isinstance(text, str) else text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise broken(f"it is cut off, or is not JSON ({where}).") from None
    except UnicodeDecodeError:
        raise broken("it is not text in UTF-8, as a saved game is.") from None
    except (ValueError, RecursionError):
        raise broken("it holds a number or a nesting far too large for a game.") from None


def _by_seat(file: Json, key: str, match: Match) -> list[Any]:
    values = file.get(key)
    if not isinstance(values, list) or len(values) != match.players:
        raise broken(f"its {key!r} must be a list with one item for each seat.")
    return values


def _checksum(file: Json) -> str:
    """Detects corruption or a casual edit. It is not a signature: anyone can compute it."""
    return sha256(json.dumps(file, sort_keys=True).encode()).hexdigest()[:16]
