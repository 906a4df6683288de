"""What the benchmarks of the bots' strength share: their flags, intervals and targets."""

import argparse
import secrets
from collections.abc import Iterator, Mapping

from saucer.lab.statistics import share_interval

Targets = Mapping[str, tuple[float, float]]
"""Level → the least and the most that it should win."""


def seed_and_scale(description: str | None) -> tuple[str, float]:
    """Reads the command line, and prints the seed, which is fresh unless given."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--seed", default=secrets.token_hex(4))
    parser.add_argument("--scale", type=float, default=1.0, help="times the usual number of games")
    given = parser.parse_args()
    print(f"Seed {given.seed}")
    return given.seed, given.scale


def win_rate(wins: int, games: int, digits: int = 0) -> str:
    """With its 95% interval, as in "57% (52 to 61)"."""
    low, high = share_interval(wins, games)
    return f"{wins / games:.{digits}%} ({100 * low:.{digits}f} to {100 * high:.{digits}f})"


def misses(results: Mapping[str, tuple[int, int]], targets: Targets) -> Iterator[str]:
    """The levels whose whole interval lies outside their target, or below the previous level's.

    `results` has each level's wins and games, the weakest level first.
    """
    floor = 0.0
    for level, (wins, games) in results.items():
        low, high = share_interval(wins, games)
        least, most = targets.get(level, (0, 1))
        if high < max(least, floor) or low > most:
            yield level
        floor = low
