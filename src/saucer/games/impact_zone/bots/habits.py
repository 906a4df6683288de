"""An opponent's habits, read from past games: where they hide, and when they call each zone.

No clue is taken on trust. Each counts by how well it foretold the remembered games, so a player who
never hides in the same place twice is read too.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, pairwise
from math import sqrt
from statistics import fmean

from saucer.games.impact_zone.bots.memory import Past
from saucer.games.impact_zone.rules.pieces import UFO

Scores = dict[int, float]
"""By zone."""

# Each game counts this much of the next one.
_FADE = 0.8
# A call in this game is evidence worth this many from past games.
_FRESH = 3
# Before any evidence: how often a piece lies where one lay before, and what that is worth in calls.
_HUNCH, _HUNCH_CALLS = 0.6, 3
# What holds for all past games is worth this many calls in judging one of them.
_POOLED_CALLS = 14
# Pieces that lie a certain gap apart count from this many standard errors above chance.
_LUCK = 1.5
# Calling the bot's last hiding places this early, on average, shows that they look there first.
_SNOOPING = 0.3


def fitted(games: Sequence[Past], zones: int) -> list[Past]:
    """The games on a board of this size. If there are none, the others are stretched to fit."""
    return [game for game in games if game.zones == zones] or [
        _stretched(game, zones) for game in games
    ]


def promise(games: Sequence[Past], zones: int, calls: dict[int, bool]) -> Scores:
    """How far above chance each zone is to hold a piece. `calls` says which did, in this game."""
    scores = dict.fromkeys(range(1, zones + 1), 0.0)
    chance = len(UFO) / zones
    clues: list[tuple[Callable[[Past], list[int]], float]] = [
        (lambda game: game.ufo, max(_HUNCH, (1 + chance) / 2)),
        (lambda game: game.hazards, chance / 2),
    ]
    for places, hunch in clues:
        for ago, rate in enumerate(_hit_rates(games, places, hunch, calls)):
            for zone in places(games[-1 - ago]):
                scores[zone] += (rate - chance) * _FADE**ago

    clumping = _clumping(games, zones)
    for found in (zone for zone, hit in calls.items() if hit):
        for zone in scores:
            scores[zone] += clumping.get(abs(zone - found), 0)
    return scores


def lateness(games: Sequence[Past], zones: int) -> Scores:
    """When they are expected to call each zone, from 0 for first to 1 for last."""
    orders = [_order(game) for game in games]
    weights = [_FADE**ago for ago in reversed(range(len(games)))]
    scores = {
        zone: fmean([order[zone] for order in orders], weights) if games else 0.5
        for zone in range(1, zones + 1)
    }
    looks = [
        fmean(order[zone] for zone in earlier.own)
        for order, (earlier, _) in zip(orders[1:], pairwise(games), strict=True)
        if earlier.own
    ]
    if looks and (look := fmean(looks, weights[-len(looks) :])) < _SNOOPING:
        scores.update(dict.fromkeys(games[-1].own, look))
    return scores


def _hit_rates(
    games: Sequence[Past], places: Callable[[Past], list[int]], hunch: float, calls: dict[int, bool]
) -> list[float]:
    """How often these places of an earlier game hold a piece: of the last, the one before…"""
    trials = []
    for gap in range(1, len(games) + 1):
        pairs = zip(games, games[gap:], strict=False)
        trial = [zone in later.ufo for earlier, later in pairs for zone in places(earlier)]
        trials.append(trial + [calls[z] for z in places(games[-gap]) if z in calls] * _FRESH)
    pooled = _rate([hit for trial in trials for hit in trial], hunch, _HUNCH_CALLS)
    return [_rate(trial, pooled, _POOLED_CALLS) for trial in trials]


def _rate(hits: list[bool], prior: float, weight: int) -> float:
    return (sum(hits) + prior * weight) / (len(hits) + weight)


def _clumping(games: Sequence[Past], zones: int) -> dict[int, float]:
    """Gap → how far above chance a zone that far from a piece holds another.

    Rows and columns are the screen's business, but neighbours in both show up as common gaps.
    """
    gaps = Counter(abs(a - b) for game in games for a, b in combinations(game.ufo, 2))
    pair = len(UFO) * (len(UFO) - 1) / (zones * (zones - 1))
    lifts = {}
    for gap, seen in gaps.items():
        expected = len(games) * (zones - gap) * pair
        lifts[gap] = max(0, seen - expected - _LUCK * sqrt(expected)) / (2 * len(UFO) * len(games))
    return lifts


def _order(game: Past) -> Scores:
    """A zone that was never called gets the middle of the places that were left."""
    order = dict.fromkeys(range(1, game.zones + 1), (len(game.calls) / game.zones + 1) / 2)
    order.update({zone: (place + 0.5) / game.zones for place, zone in enumerate(game.calls)})
    return order


def _stretched(game: Past, zones: int) -> Past:
    heirs: dict[int, list[int]] = {}
    for zone in range(1, zones + 1):
        heirs.setdefault((zone - 1) * game.zones // zones + 1, []).append(zone)

    def moved(places: Iterable[int]) -> list[int]:
        return [zone for old in places for zone in heirs.get(old, ())]

    return Past(zones, moved(game.ufo), moved(game.hazards), moved(game.calls), moved(game.own))
