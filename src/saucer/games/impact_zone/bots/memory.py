"""What the hard bot remembers: its last few games against one opponent."""

from collections.abc import Mapping
from typing import NamedTuple

from saucer.engine.bot import bad_memory
from saucer.engine.errors import quote
from saucer.engine.types import Json, View, copy_json
from saucer.games.impact_zone.rules.options import MOST_ZONES
from saucer.games.impact_zone.rules.pieces import HAZARDS, PIECES, UFO

MOST_GAMES = 8
"""Older games are forgotten, which keeps the memory small and lets a habit change."""

CLASSIC, SCANNER = "games", "scanner_games"
"""A memory's two lists. People play the two games differently, so each has habits of its own."""

# With the scanner, later calls follow the numbers, and show no habit.
_OPENING_CALLS = 3


class PastGame(NamedTuple):
    """A finished game. Browsers store these fields by name, so a change needs a new version."""

    zones: int
    ufo: list[int]
    """Where the opponent hid the pieces."""
    hazards: list[int]
    calls: list[int]
    """The opponent's, in order."""
    own: list[int]
    """Where the bot hid the pieces."""

    def as_json(self) -> Json:
        return {field: copy_json(value) for field, value in self._asdict().items()}


def from_view(view: View) -> PastGame:
    """What to remember of a seat's view of a finished game."""
    own, rival = view["seats"][view["seat"]], view["seats"][1 - view["seat"]]
    calls = [zone for zone, _ in rival["called"]]
    return PastGame(
        zones=view["zones"],
        ufo=[zone for zone, piece in rival["hidden"] if piece in UFO],
        hazards=[zone for zone, piece in rival["hidden"] if piece in HAZARDS],
        calls=calls[:_OPENING_CALLS] if "scans" in rival else calls,
        own=[zone for zone, piece in own["hidden"] if piece in UFO],
    )


def read(memory: Mapping[str, object]) -> dict[str, list[PastGame]]:
    """A memory's lists, oldest game first. It may come from a browser, so nothing is trusted."""
    for key in memory:
        if key not in ("version", CLASSIC, SCANNER):
            raise bad_memory(f"it has an unknown field, {quote(key)}")
    return {kind: _read_games(kind, memory.get(kind, [])) for kind in (CLASSIC, SCANNER)}


def _read_games(kind: str, games: object) -> list[PastGame]:
    if not isinstance(games, list) or len(games) > MOST_GAMES:
        raise bad_memory(f"its {kind!r} must be a list of {MOST_GAMES} at most, not {quote(games)}")
    name = "game" if kind == CLASSIC else "scanner game"
    return [_read_game(f"{name} {number}", game) for number, game in enumerate(games, 1)]


def _read_game(name: str, game: object) -> PastGame:
    if not isinstance(game, Mapping) or set(game) != set(PastGame._fields):
        raise bad_memory(f"{name} must have just these fields: {', '.join(PastGame._fields)}")
    zones = game["zones"]
    if type(zones) is not int or not len(PIECES) <= zones <= MOST_ZONES:
        raise bad_memory(f"{name} cannot have {quote(zones)} zones")

    def places(field: str, count: int | None = None) -> list[int]:
        given = game[field]
        if (
            not isinstance(given, list)
            or not all(type(zone) is int and 1 <= zone <= zones for zone in given)
            or len(set(given)) != len(given)
            or count not in (None, len(given))
        ):
            wanted = f"{count or 'only'} different zones from 1 to {zones}"
            raise bad_memory(f"{field!r} in {name} must list {wanted}, not {quote(given)}")
        return [*given]

    ufo, hazards = places("ufo", len(UFO)), places("hazards", len(HAZARDS))
    if shared := set(ufo) & set(hazards):
        raise bad_memory(f"{name} has two things in zone {min(shared)}")
    return PastGame(zones, ufo, hazards, places("calls"), places("own", len(UFO)))
