"""The report of a tournament: each pair's score, and the bots' ratings."""

from collections import Counter, defaultdict
from itertools import combinations

from saucer.engine.types import Json
from saucer.lab.ratings import ratings
from saucer.lab.reports.common import rate, settings
from saucer.lab.simulation import Simulation


def report(simulation: Simulation) -> Json:
    names = [*dict.fromkeys(name for each in simulation.experiments for name in each.bots)]
    results = _results(simulation)
    pairs = [_pair(*pair, results[frozenset(pair)]) for pair in combinations(names, 2)]
    points = {}
    for pair in pairs:
        one, other = pair["bots"]
        points[one, other], points[other, one] = (won + pair["draws"] / 2 for won in pair["wins"])
    rated = sorted(ratings(names, points).items(), key=lambda item: -item[1].rating)
    return {
        **settings(simulation, names),
        "games_a_pair": simulation.asked // len(pairs),
        "ratings": {name: _tenths(each.rating) for name, each in rated},
        "intervals": {name: [_tenths(each.low), _tenths(each.high)] for name, each in rated},
        "pairs": pairs,
    }


def scores(report: Json) -> dict[tuple[str, str], float | None]:
    """For a bot and its rival: its share of their points. None if they finished no game."""
    shares = {}
    for pair in report["pairs"]:
        (one, other), share = pair["bots"], pair["score"]["rate"]
        shares[one, other], shares[other, one] = share, None if share is None else 1 - share
    return shares


def _results(simulation: Simulation) -> dict[frozenset[str], Counter[str | None]]:
    """For each pair, its games by winner. "" is a draw or a shared win, and None is unfinished."""
    results: dict[frozenset[str], Counter[str | None]] = defaultdict(Counter)
    for experiment, tally in zip(simulation.experiments, simulation.tallies, strict=True):
        counts = results[frozenset(experiment.bots)]
        counts[None] += tally.games - tally.results.total()
        for winners, games in tally.results.items():
            counts[experiment.bots[winners[0]] if len(winners) == 1 else ""] += games
    return results


def _pair(one: str, other: str, counts: Counter[str | None]) -> Json:
    return {
        "bots": [one, other],
        "games": counts.total(),
        "wins": [counts[one], counts[other]],
        "draws": counts[""],
        "unfinished": counts[None],
        "score": rate(counts[one] + counts[""] / 2, counts.total() - counts[None]),
    }


def _tenths(rating: float) -> float:
    return round(rating, 1) + 0.0  # Adding 0.0 turns -0.0 into 0.0.
