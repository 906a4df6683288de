"""Playing well with the scanner: where to call, and where to hide. The hints use it too.

The weights were chosen by simulation, against `benchmarks/players/scanner_children.py`.
"""

from collections.abc import Callable, Mapping
from math import log2

from saucer.games.impact_zone.bots.habits import Scores
from saucer.games.impact_zone.rules.board import touching
from saucer.games.impact_zone.rules.pieces import UFO
from saucer.games.impact_zone.solver import Clues, Layouts, TooMuchWork, count_layouts

# About 20 ms. Positions from real games need a few hundred steps.
MOST_STEPS = 4000
# This many numbers can always be counted quickly.
_FEW_NUMBERS = 4

# What a call's news is worth, beside the chance that it finds a piece.
_NEWS = 0.1

# In hiding, a piece's zone loses this much for each piece that it touches, and for each zone whose
# number would count both it and another piece.
_TOUCHING, _SHARED = 2.0, 1.5
# Keeping apart drives pieces to the edges, where a wary opponent looks first. This pulls them back.
_INWARD = 16.0


def estimate(clues: Clues, weight: Callable[[int], int] = lambda zone: 1) -> Layouts:
    """The layouts that fit the clues.

    If that is too much work, it heeds only the 0s and the latest few numbers. More layouts fit
    those, so whatever is certain in them is still certain.
    """
    try:
        return count_layouts(clues, weight, most_steps=MOST_STEPS)
    except TooMuchWork:
        above_zero = [zone for zone, number in clues.numbers.items() if number]
        return count_layouts(clues, ignoring=above_zero[:-_FEW_NUMBERS])


def news(clues: Clues, odds: Mapping[int, float], zone: int) -> float:
    """How much the number in this zone would tell: the doubt about the zones that it counts."""
    return sum(odds[near] * (1 - odds[near]) for near in clues.free_around(zone))


def call_scores(clues: Clues, hunches: Scores) -> Scores:
    """For each zone that is worth a call. `hunches` are how far above chance habits put a zone."""
    around, chance = touching(clues.zones), len(UFO) / clues.zones

    def weight(zone: int) -> int:
        # Powers of two, so that zones still fall into few cells. Good hiders favour the edge, and
        # expecting that costs next to nothing against the others.
        doublings = round(log2(min(max(1 + hunches[zone] / chance, 0.5), 16)))
        return 1 << (1 + doublings + (len(around[zone]) < 8))

    layouts = estimate(clues, weight)
    odds = {zone: layouts.odds(zone) for zone in layouts.holding}
    # A certain piece is a free call, so it comes before any guess.
    certain = {zone: 1.0 for zone in odds if layouts.is_certain(zone)}
    return certain or {
        zone: share + _NEWS * news(clues, odds, zone) for zone, share in odds.items() if share
    }


def hiding_scores(zones: int, hidden: Mapping[int, str]) -> Scores:
    """For each zone: the logarithm of how often to put the next thing there.

    Pieces keep apart, since one number finds a clump. Hazards go beside them, where numbers lead.
    """
    around = touching(zones)
    pieces = [zone for zone, thing in hidden.items() if thing in UFO]

    def score(near: set[int]) -> float:
        beside = len(near.intersection(pieces))
        if len(pieces) == len(UFO):
            return beside
        shared = sum(len(near.intersection(around[piece])) for piece in pieces)
        return _INWARD * len(near) / zones - _TOUCHING * beside - _SHARED * shared

    return {zone: score(set(near)) for zone, near in around.items()}
