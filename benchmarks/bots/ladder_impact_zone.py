"""Impact Zone with the scanner: how often each bot beats each kind of simulated child.

    python -m benchmarks.bots.ladder_impact_zone [--seed S] [--scale 1.0]

It also measures how much hiding counts, and the slowest move. Seats alternate, and no bot has a
memory unless its row says so. It exits with 1 if a figure misses its target.
"""

import sys
from collections.abc import Callable, Iterator
from functools import partial

import saucer
from benchmarks.bots.win_rates import misses, seed_and_scale, win_rate
from benchmarks.matches import duel
from benchmarks.players.scanner_children import (
    Adder,
    AvoidsZeros,
    Child,
    Clumper,
    Distracted,
    Pointer,
    SamePlaces,
    Spreader,
    Suspicious,
)
from benchmarks.timing import least_seconds
from saucer.engine.types import Json, View

LEVELS = ("random", "gentle", "easy", "hard")
GAMES = 1000
TIME_LIMIT = 0.050

# The position on 100 zones that took the solver most steps, in a search for such positions.
TANGLE_PIECES = (19, 26, 54, 56, 79, 81, 85)
TANGLE_CALLS = (
    2, 3, 4, 9, 11, 12, 15, 17, 18, 21, 28, 30, 37, 43, 45, 47,
    53, 57, 65, 66, 70, 71, 72, 78, 82, 88, 90, 92, 94, 96,
)  # fmt: skip


CHILDREN = (Child, AvoidsZeros, Distracted, Adder, Pointer, Clumper, Spreader, Suspicious)
TARGETS = {"gentle": (0, 0.1), "hard": (0.65, 1)}
"""Against `Adder` and `Pointer`, the two readings of "calls where the numbers point most"."""

Maker = Callable[[str], saucer.Bot]


def wins(player: Maker, rival: Maker, games: int, seed: str) -> int:
    return sum(
        duel(player(f"{seed} {game}"), rival(f"{game} {seed}"), game % 2, scanner=True)
        for game in range(games)
    )


def level(name: str) -> Maker:
    return partial(saucer.bot, "impact-zone", name)


def cell(won: int, games: int) -> str:
    return win_rate(won, games, 1).ljust(23)


def ladder(games: int, seed: str) -> Iterator[str]:
    """Prints the table, and yields what misses."""
    print(f"{'the bot wins against':22}" + "".join(f"{name:23}" for name in LEVELS))
    for child in CHILDREN:
        row = {name: (wins(level(name), child, games, seed), games) for name in LEVELS}
        print(f"{child.__name__:22}" + "".join(cell(*won) for won in row.values()), flush=True)
        for name in misses(row, TARGETS if child in (Adder, Pointer) else {}):
            yield f"{name} against {child.__name__}"


def hiding(games: int, seed: str) -> None:
    print("\nAgainst a Pointer, who hides at random")
    for child in (Clumper, Pointer, Spreader):
        print(f"{child.__name__:22}{cell(wins(child, Pointer, games, seed), games)}", flush=True)
    print("\nHard, remembering its earlier games")
    for child in (SamePlaces, Pointer, Suspicious):
        bot, rival = level("hard")(seed), child(seed)
        won = sum(duel(bot, rival, game % 2, scanner=True) for game in range(games))
        print(f"{child.__name__:22}{cell(won, games)}", flush=True)


def slowest_move() -> float:
    """Hard's, with a full memory, on the way into the tangle. Each is the best of three timings."""
    taught, slowest = level("hard")("taught"), 0.0
    for game in range(8):
        duel(taught, Pointer(game), 0, zones=100, scanner=True)
    match = saucer.new("impact-zone", zones=100, scanner=True)
    for seat in (0, 1):
        for zone in (*TANGLE_PIECES, 1, 10, 50, 60, 99, 100):
            match.play(seat, f"hide {zone}")
    for zone in TANGLE_CALLS:
        for seat in (0, 1):
            match.play(seat, f"call {zone}")
        move = partial(_fresh_choice, taught.memory(), match.view(0), match.legal(0))
        slowest = max(slowest, least_seconds(move))
    return slowest


def _fresh_choice(memory: Json, view: View, legal: list[str]) -> str:
    return saucer.bot("impact-zone", "hard", 0, memory).choose(view, legal)


def main() -> None:
    seed, scale = seed_and_scale(__doc__)
    games = max(1, round(GAMES * scale))
    print(f"{games} games for each figure, with 95% intervals\n")
    missed = [*ladder(games, seed)]
    hiding(games, seed)
    slowest = slowest_move()
    print(f"\nHard's slowest move in a tangle on 100 zones: {slowest * 1e3:.0f} ms")
    if slowest > TIME_LIMIT:
        missed.append("the time limit")
    sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
