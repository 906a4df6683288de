"""An opponent's habits, read from past games: where they hide, and when they call each zone.

Each clue is weighted by how well it predicted the remembered games. So the bot also learns from a
player who never hides in the same place twice.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, pairwise
from math import sqrt
from statistics import fmean

from saucer.games.impact_zone.bots.memory import PastGame
from saucer.games.impact_zone.rules.pieces import UFO

Scores = dict[int, float]
"""By zone."""

# The weight of each past game, relative to the game after it.
_DECAY = 0.8
# The weight of a call in the current game, relative to one in a past game.
_CURRENT_GAME_WEIGHT = 3
# The prior chance that a piece lies where one lay before, and that prior's weight in calls.
_PRIOR, _PRIOR_WEIGHT = 0.6, 3
# The hit rate over all past games is the prior for each of them, with this weight in calls.
_POOLED_WEIGHT = 14
# A gap between pieces counts as a habit once it is this many standard errors above chance.
_LEAST_Z_SCORE = 1.5
# An opponent who calls the bot's last hiding places this early (0 to 1) is looking there first.
_EARLY = 0.3


def for_board(games: Sequence[PastGame], zones: int) -> list[PastGame]:
    """The games on a board of this size. If there are none, the others are stretched to fit."""
    return [game for game in games if game.zones == zones] or [
        _stretched(game, zones) for game in games
    ]


def piece_scores(games: Sequence[PastGame], zones: int, calls: dict[int, bool]) -> Scores:
    """How far above chance each zone is to hold a piece. `calls` says which did, in this game."""
    scores = dict.fromkeys(range(1, zones + 1), 0.0)
    chance = len(UFO) / zones
    clues: list[tuple[Callable[[PastGame], list[int]], float]] = [
        (lambda game: game.ufo, max(_PRIOR, (1 + chance) / 2)),
        (lambda game: game.hazards, chance / 2),
    ]
    for places, prior in clues:
        for ago, rate in enumerate(_hit_rates(games, places, prior, calls)):
            for zone in places(games[-1 - ago]):
                scores[zone] += (rate - chance) * _DECAY**ago

    clumping = _clumping(games, zones)
    for found in (zone for zone, hit in calls.items() if hit):
        for zone in scores:
            scores[zone] += clumping.get(abs(zone - found), 0)
    return scores


def call_times(games: Sequence[PastGame], zones: int) -> Scores:
    """When they are expected to call each zone, from 0 for first to 1 for last."""
    orders = [_call_order(game) for game in games]
    weights = [_DECAY**ago for ago in reversed(range(len(games)))]
    scores = {
        zone: fmean([order[zone] for order in orders], weights) if games else 0.5
        for zone in range(1, zones + 1)
    }
    looks = [
        fmean(order[zone] for zone in earlier.own)
        for order, (earlier, _) in zip(orders[1:], pairwise(games), strict=True)
        if earlier.own
    ]
    if looks and (look := fmean(looks, weights[-len(looks) :])) < _EARLY:
        scores.update(dict.fromkeys(games[-1].own, look))
    return scores


def _hit_rates(
    games: Sequence[PastGame],
    places: Callable[[PastGame], list[int]],
    prior: float,
    calls: dict[int, bool],
) -> list[float]:
    """For each past game, latest first: the chance that one of its `places` holds a piece now."""
    trials = []
    for gap in range(1, len(games) + 1):
        pairs = zip(games, games[gap:], strict=False)
        trial = [zone in later.ufo for earlier, later in pairs for zone in places(earlier)]
        trials.append(
            trial + [calls[z] for z in places(games[-gap]) if z in calls] * _CURRENT_GAME_WEIGHT
        )
    pooled = _rate([hit for trial in trials for hit in trial], prior, _PRIOR_WEIGHT)
    return [_rate(trial, pooled, _POOLED_WEIGHT) for trial in trials]


def _rate(hits: list[bool], prior: float, weight: int) -> float:
    return (sum(hits) + prior * weight) / (len(hits) + weight)


def _clumping(games: Sequence[PastGame], zones: int) -> dict[int, float]:
    """Gap → how far above chance a zone that far from a piece holds another.

    The rules have no rows or columns, but zones that are adjacent on screen show up as common gaps.
    """
    gaps = Counter(abs(a - b) for game in games for a, b in combinations(game.ufo, 2))
    pair = len(UFO) * (len(UFO) - 1) / (zones * (zones - 1))
    lifts = {}
    for gap, seen in gaps.items():
        expected = len(games) * (zones - gap) * pair
        lifts[gap] = max(0, seen - expected - _LEAST_Z_SCORE * sqrt(expected)) / (
            2 * len(UFO) * len(games)
        )
    return lifts


def _call_order(game: PastGame) -> Scores:
    """When each zone was called, from 0 to 1. Uncalled zones get the middle of what remains."""
    order = dict.fromkeys(range(1, game.zones + 1), (len(game.calls) / game.zones + 1) / 2)
    order.update({zone: (place + 0.5) / game.zones for place, zone in enumerate(game.calls)})
    return order


def _stretched(game: PastGame, zones: int) -> PastGame:
    new_zones: dict[int, list[int]] = {}
    for zone in range(1, zones + 1):
        new_zones.setdefault((zone - 1) * game.zones // zones + 1, []).append(zone)

    def moved(places: Iterable[int]) -> list[int]:
        return [zone for old in places for zone in new_zones.get(old, ())]

    return PastGame(zones, moved(game.ufo), moved(game.hazards), moved(game.calls), moved(game.own))
