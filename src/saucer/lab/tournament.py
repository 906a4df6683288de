"""A round robin: an experiment for each pair of bots in each order of seats, and its report."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations

from saucer import registry
from saucer.engine.chance import Seed
from saucer.engine.errors import Refusal, quote
from saucer.engine.types import Json
from saucer.lab.experiment import plan_experiment
from saucer.lab.ratings import ratings
from saucer.lab.report import rate, settings
from saucer.lab.simulation import Simulation

MOST_BOTS = 32


def plan_tournament(
    game: str, options: Mapping[str, object], bots: Sequence[str], count: int, seed: Seed, cap: int
) -> Simulation:
    """Every experiment has the same seed, and so the same deals."""
    if 2 not in registry.get(game).seats:
        raise Refusal("bad-bots", f"A tournament is played in pairs, and {game} is not for two.")
    if not 2 <= len(bots) <= MOST_BOTS:
        wanted = f"2 to {MOST_BOTS} bots, such as gentle,easy,hard"
        raise Refusal("bad-bots", f"A tournament needs {wanted}; not {len(bots)}.")
    [(commonest, times)] = Counter(bots).most_common(1)
    if times > 1:
        raise Refusal("bad-bots", f"The bot {quote(commonest)} is named twice. Name each once.")
    experiments = []
    for one, other in combinations(bots, 2):
        planned = plan_experiment(game, options, (one, other), count - count // 2, seed, cap)
        experiments += [planned, planned._replace(bots=(other, one), games=count // 2)]
    return Simulation(*experiments)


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


def scores(found: Json) -> dict[tuple[str, str], float | None]:
    """For a bot and its rival: its share of their points. None if they finished no game."""
    shares = {}
    for pair in found["pairs"]:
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
