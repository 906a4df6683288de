"""How often the hard bots beat other programs, with 95% intervals. The ladders have the children.

    python -m benchmarks.bots.strength [--seed S] [--scale 1.0]

The seed is fresh unless given, and hard takes each seat in turn. It exits with 1 if a row misses.
"""

import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

from benchmarks.bots.win_rates import seed_and_scale, win_rate
from benchmarks.matches import simulate
from benchmarks.players.impact_zone_habits import HABITS, Player, sixth_game
from saucer.games.hotshots.rules.cards import DECK, ORBIT_CARDS
from saucer.lab.statistics import share_interval

MINIMAX = "benchmarks.players.hotshots_rivals:Minimax"
EVERY_CARD = {**{str(number): 1 for number in range(1, 41)}, **dict.fromkeys(ORBIT_CARDS, 1)}
DOUBLED = {**DECK, **{card: 2 for card in DECK if card in ORBIT_CARDS}}


class Row(NamedTuple):
    name: str
    wins: int
    games: int
    least: float | None
    """A row misses if its whole interval lies below this."""


HOTSHOTS: list[tuple[str, list[str], dict[str, Any], int, float | None]] = [
    ("easy", ["easy"], {}, 3000, 0.77),
    ("two easy", ["easy"] * 2, {}, 900, 0.45),
    ("three easy", ["easy"] * 3, {}, 800, 0.35),
    ("plain minimax", [MINIMAX], {}, 1000, 0.5),
    ("easy, powers by number", ["easy"], {"powers": "number"}, 600, None),
    ("easy, 20 rounds", ["easy"], {"rounds": 20}, 2000, None),
    ("easy, orbit cards doubled", ["easy"], {"deck": DOUBLED}, 200, None),
    ("easy, aliens 1 to 40, all 18 orbit cards", ["easy"], {"deck": EVERY_CARD}, 100, None),
]


def hotshots(seed: str, scale: float) -> Iterator[Row]:
    for name, rivals, options, games, least in HOTSHOTS:
        players = len(rivals) + 1
        wins, each = 0, max(1, round(games * scale / players))
        for seat in range(players):
            bots = [*rivals[:seat], "hard", *rivals[seat:]]
            wins += simulate("hotshots", bots, each, f"{seed}.{seat}", **options)["wins"][seat]
        yield Row(f"Hotshots: {name}", wins, each * players, least)


def impact_zone(seed: str, scale: float) -> Iterator[Row]:
    games = max(2, round(200 * scale))
    for habit in (*HABITS, Player):
        wins = sum(sixth_game(habit, f"{seed}.{trial}", trial % 2) for trial in range(games))
        least = 0.5 if habit is Player else 0.9
        yield Row(f"Impact Zone, sixth game: {habit.__name__}", wins, games, least)


def main() -> None:
    seed, scale = seed_and_scale(__doc__)
    print(f"{'hard against':52} games  {'wins (95% interval)':23}at least")
    missed = False
    for measure in (hotshots, impact_zone):
        for name, wins, games, least in measure(seed, scale):
            miss = least is not None and share_interval(wins, games)[1] < least
            missed |= miss
            bar = "" if least is None else f"{least:8.0%}{'  MISSED' * miss}"
            print(f"{name:52}{games:6}  {win_rate(wins, games, 1):23}{bar}", flush=True)
    sys.exit(missed)


if __name__ == "__main__":
    main()
