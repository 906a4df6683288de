"""What a sample costs, counted in copies of the same match.

    python -m benchmarks.sample_speed [--games 6]

Positions come from all through games of random play. A `first` sample of a view also checks it and
prepares for more; a `further` one is of the same view with another seed. The scanner's hard
positions come from calls that keep far apart, on the usual board and on the largest.
"""

import argparse
import random
import statistics
from collections.abc import Callable, Iterator
from typing import Any

import saucer
from benchmarks.timing import least_seconds
from saucer.games.impact_zone import sampling as scanner_sampling
from saucer.games.impact_zone.rules.board import columns

REPEATS = 5
EVERY = 10

ROWS: list[tuple[str, str, dict[str, Any], bool]] = [
    ("Impact Zone", "impact-zone", {}, False),
    ("with the scanner", "impact-zone", {"scanner": True}, False),
    ("scanner, spread calls", "impact-zone", {"scanner": True}, True),
    ("the same, 100 zones", "impact-zone", {"scanner": True, "zones": 100}, True),
    ("Hotshots", "hotshots", {}, False),
    ("four players", "hotshots", {"players": 4}, False),
    ("with a hand of 3", "hotshots", {"hand": 3}, False),
]


def positions(
    game: str, options: dict[str, Any], spread: bool, seed: int
) -> Iterator[saucer.Match]:
    match, chance = saucer.new(game, seed, **options), random.Random(seed)
    while not match.over:
        if chance.randrange(EVERY // 3 if spread else EVERY) == 0:
            yield match
        seat = match.to_act[0]
        legal = match.legal(seat)
        if spread:
            legal = spread_calls(legal, match.view(seat)["zones"]) or legal
        match.play(seat, chance.choice(legal))


def spread_calls(legal: list[str], zones: int) -> list[str]:
    """Every other zone of every other row: their numbers overlap, and settle little."""
    rows = {f"call {zone + 1}": divmod(zone, columns(zones)) for zone in range(zones)}
    return [call for call in legal if call in rows and rows[call][0] % 2 and rows[call][1] % 2]


def costs(match: saucer.Match, told: bool) -> tuple[float, float]:
    """The first sample and a further one, in copies."""
    seat = match.to_act[0]
    view, events = match.view(seat), match.events(seat) if told else None
    other = saucer.new(match.game, **view["options"]).view(None)

    def forget() -> None:
        scanner_sampling._layouts.cache_clear()
        saucer.sample(other)

    def seconds_each(work: Callable[[int], object], calls: int) -> float:
        return least_seconds(lambda: [*map(work, range(calls))], repeats=REPEATS) / calls

    first = least_seconds(lambda: saucer.sample(view, 0, events), forget, repeats=2)
    further = seconds_each(lambda seed: saucer.sample(view, seed, events), 4)
    copy = seconds_each(lambda _: match.copy(), 50)
    return first / copy, further / copy


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6)
    games = parser.parse_args().games
    print("Copies for one sample: the median position (and the worst)")
    print(f"{'':24}{'first':>16}{'further':>16}{'first, events':>16}{'further, events':>16}")
    for name, game, options, spread in ROWS:
        rows = [
            (*costs(match, False), *costs(match, True))
            for seed in range(games)
            for match in positions(game, options, spread, seed)
        ]
        cells = (f"{statistics.median(c):,.0f} ({max(c):,.0f})" for c in zip(*rows, strict=True))
        print(f"{name:24}{''.join(f'{cell:>16}' for cell in cells)}", flush=True)


if __name__ == "__main__":
    main()
