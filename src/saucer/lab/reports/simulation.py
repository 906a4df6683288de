"""The report of one experiment: who won, how long the games were, and what decided them."""

from collections import Counter

from saucer.engine.types import Json
from saucer.lab import statistics
from saucer.lab.experiment import measures_of
from saucer.lab.reports.common import rate, settings
from saucer.lab.simulation import Simulation


def report(simulation: Simulation) -> Json:
    [experiment], [tally] = simulation.experiments, simulation.tallies
    measures = measures_of(experiment.game)
    results, finished = tally.results, tally.results.total()
    seats = range(len(experiment.bots))
    wins = [sum(count for winners, count in results.items() if seat in winners) for seat in seats]
    draws, unfinished = results[()], tally.games - finished
    steps = sum(length * count for length, count in tally.lengths.items())
    return {
        **settings(simulation, experiment.bots),
        "wins": wins,
        "shared": sum(count for winners, count in results.items() if len(winners) > 1),
        "draws": draws,
        "unfinished": unfinished,
        "rates": {
            "wins": [rate(count, tally.games) for count in wins],
            "draws": rate(draws, tally.games),
            "unfinished": rate(unfinished, tally.games),
        },
        "unit": measures.unit,
        "length": _length(tally.lengths) if finished else None,
        "decided_by": {
            mark: {
                "count": tally.marks[mark],
                "share": tally.marks[mark] / max(steps, 1),
                "per_game": tally.marks[mark] / finished,
                "last": tally.last[mark] / finished,
            }
            for mark in (measures.labels if finished else ())
        },
        "per_game": {
            name: tally.totals[name] / total.per / finished
            for name, total in measures.totals.items()
            if finished
        },
    }


def standings(report: Json) -> list[tuple[str, int, Json]]:
    """Each way for a game to end, as people read it: its name, its count and its rate."""
    rates = report["rates"]
    seats = zip(report["bots"], report["wins"], rates["wins"], strict=True)
    return [
        *((f"Player {n}: {bot}", wins, share) for n, (bot, wins, share) in enumerate(seats, 1)),
        ("Draws", report["draws"], rates["draws"]),
        ("Unfinished", report["unfinished"], rates["unfinished"]),
    ]


def _length(lengths: Counter[int]) -> Json:
    low, high = statistics.mean_interval(lengths) or (None, None)
    quantiles = {"shortest": 0, "p5": 0.05, "median": 0.5, "p95": 0.95, "longest": 1}
    return {
        "mean": statistics.mean(lengths),
        "low": low,
        "high": high,
        **{name: statistics.quantile(lengths, share) for name, share in quantiles.items()},
        "counts": [[length, lengths[length]] for length in sorted(lengths)],
    }
