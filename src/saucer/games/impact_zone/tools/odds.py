"""The exact odds of Impact Zone, when both seats hide at random.

Then no way of calling is better than another, and each seat simply meets its zones in a random
order. Finding a piece changes nobody's turn, so that order falls into two independent parts: which
of the seat's misses are hazards, which sets the turns, and where its pieces lie among the misses,
which sets the end. Everything is counted in whole numbers.
"""

from collections import Counter
from fractions import Fraction
from math import comb
from typing import NamedTuple

from saucer.engine.match import Match
from saucer.games.impact_zone import GAME
from saucer.games.impact_zone.rules.options import ZONES
from saucer.games.impact_zone.rules.pieces import HAZARDS, PIECES, UFO

_UFO, _HAZARDS = len(UFO), len(HAZARDS)


class Odds(NamedTuple):
    zones: int
    first_player_wins: Fraction
    calls: dict[int, Fraction]
    """The chance of each length of game, in calls of both seats together, shortest first."""

    @property
    def mean_calls(self) -> Fraction:
        return sum((length * chance for length, chance in self.calls.items()), Fraction())


class _Side(NamedTuple):
    first: bool
    misses: int = 0
    hazards: int = 0
    """How many of those misses were hazards."""


def odds(zones: int = ZONES.default) -> Odds:
    zones = ZONES.accept(zones)
    blanks = zones - _UFO
    first, calls = 0, Counter[int]()
    for (is_first, own, others), turns in _turns(blanks).items():
        # The caller wins here if its last piece comes before its next miss, and the rival's did not
        # come before the rival's latest.
        wins = turns * comb(own + _UFO - 1, _UFO - 1)
        for found in range(_UFO if others else 1):
            before = comb(others - 1 + found, found) if others else 1
            ways = wins * before * comb(blanks - others + _UFO - found, _UFO - found)
            calls[_UFO + own + others + found] += ways
            first += ways * is_first
    layouts = (comb(zones, _UFO) * comb(blanks, _HAZARDS)) ** 2
    lengths = {length: Fraction(calls[length], layouts) for length in sorted(+calls)}
    return Odds(zones, Fraction(first, layouts), lengths)


def _turns(blanks: int) -> Counter[tuple[bool, int, int]]:
    """(Whether the first player calls, its misses, its rival's) → in how many orders of misses."""
    after = {(guesses, hit): _after_miss(guesses, hit) for guesses in (1, 2) for hit in (0, 1)}
    turns = Counter[tuple[bool, int, int]]()
    layer = Counter({(_Side(first=True), _Side(first=False), 1): 1})
    while layer:
        following = Counter[tuple[_Side, _Side, int]]()
        for (caller, rival, guesses), paths in layer.items():
            ways = paths * _orders(caller, blanks) * _orders(rival, blanks)
            turns[caller.first, caller.misses, rival.misses] += ways
            for hit in (0, 1):
                missed = _Side(caller.first, caller.misses + 1, caller.hazards + hit)
                if _orders(missed, blanks):
                    again, left = after[guesses, hit]
                    following[(missed, rival, left) if again else (rival, missed, left)] += paths
        layer = following
    return turns


def _orders(side: _Side, blanks: int) -> int:
    """In how many orders its remaining misses could come."""
    if side.misses > blanks or side.hazards > _HAZARDS:
        return 0
    return comb(blanks - side.misses, _HAZARDS - side.hazards)


def _after_miss(guesses: int, hazard: int) -> tuple[bool, int]:
    """Plays a miss by the real rules. Returns whether the caller goes on, and the guesses left."""
    game = Match(GAME.start(0, {}))
    for seat in (0, 1):
        for zone in range(1, len(PIECES) + 1):
            game.play(seat, f"hide {zone}")
    a_hazard, an_empty = f"call {len(PIECES)}", f"call {len(PIECES) + 1}"
    if guesses == 2:
        game.play(game.to_act[0], a_hazard)
    (caller,) = game.to_act
    game.play(caller, a_hazard if hazard else an_empty)
    return game.to_act == (caller,), game.view(None)["guesses"]
