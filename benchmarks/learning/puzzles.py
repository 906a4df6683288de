"""Whether the levels of puzzles rise, how varied they are, and how long one takes to make.

Each rule of thumb is scored by the share of puzzles that it solves; where it leaves several
choices, it takes one at random. Times are CPU time, with the cache of showdowns empty.
It exits with 1 if a puzzle takes 50 ms.
"""

import sys
from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean, median

from benchmarks.timing import least_seconds
from saucer.engine.puzzles import LEVELS, Puzzle, Puzzles
from saucer.games.hotshots.puzzles import solving
from saucer.games.hotshots.rules.showdown import judge
from saucer.games.hotshots.sure_winners import Volley
from saucer.games.impact_zone.puzzles.proofs import prove
from saucer.games.impact_zone.solver import Clues
from saucer.learning.tasks import puzzles_of

PUZZLES = int(sys.argv[1]) if len(sys.argv) > 1 else 200
MOST_MS = 50
RETIME_MS = 15
"""A slower puzzle is timed again and the lesser time counts, since the machine itself stalls."""

Measures = dict[str, float]


def share(puzzle: Puzzle, choices: Sequence[str | None]) -> float:
    return fmean(choice in puzzle.answers for choice in choices)


def hotshots(puzzle: Puzzle) -> Measures:
    """`replies` counts the rivals' ways to throw, and `plies` the throws and uses that win it."""
    volley = Volley.of(puzzle.match.view(puzzle.seat))
    highest = [solving.highest(volley)]
    plain = solving.answers(solving.without_orbits(volley)) if volley.due else []
    endings = volley.after(volley.hands[puzzle.seat][0]).endings() if volley.due else [()]
    played = puzzles_of("hotshots").explain(puzzle, puzzle.answers[0])["events"]
    return {
        "highest": share(puzzle, highest),
        "no orbit": share(puzzle, plain or highest),
        "replies": len([*endings]),
        "orbit": sum(map(len, volley.orbits)),
        "plies": len(played) - 1,
    }


def impact_zone(puzzle: Puzzle) -> Measures:
    """`hottest` calls beside no 0, where the numbers around add up to most."""
    clues = Clues.from_view(puzzle.match.view(puzzle.seat), puzzle.seat)
    free = [zone for zone in range(1, clues.zones + 1) if zone not in clues.numbers]
    heat = dict.fromkeys(sorted(set(free) - clues.beside_a_zero()), 0)
    for zone, number in clues.numbers.items():
        for near in heat.keys() & clues.free_around(zone):
            heat[near] += number
    hottest = [zone for zone in heat if heat[zone] == max(heat.values())]
    proof = prove(clues)
    assert proof is not None
    return {
        "not by 0": share(puzzle, [f"call {zone}" for zone in heat]),
        "hottest": share(puzzle, [f"call {zone}" for zone in hottest]),
        "depth": proof.depth,
    }


def timed(puzzles: Puzzles, level: int, seed: int, skill: str | None) -> tuple[Puzzle, float]:
    made: list[Puzzle] = []

    def make() -> None:
        made.append(puzzles.make(level, Random(f"{level}/{seed}"), skill))

    seconds = least_seconds(make, judge.cache_clear, repeats=2, quick_enough=RETIME_MS / 1000)
    return made[0], 1000 * seconds


def ladder(game: str, skill: str | None, measure: Callable[[Puzzle], Measures]) -> float:
    """Prints a row for each level. Returns the longest time."""
    puzzles, longest = puzzles_of(game), 0.0
    print(f"\n{game}, {skill or 'saucer.puzzle'}")
    for level in LEVELS:
        times, rows, seen = [], [], set()
        for seed in range(PUZZLES):
            puzzle, ms = timed(puzzles, level, seed, skill)
            times.append(ms)
            legal = puzzle.match.legal(puzzle.seat)
            taps = {"random": share(puzzle, legal), "first": share(puzzle, legal[:1])}
            rows.append(taps | measure(puzzle))
            seen.add(repr(puzzles.show(puzzle)))
        row = {name: fmean(each[name] for each in rows) for name in rows[0]}
        row |= {"distinct": len(seen) / PUZZLES, "median ms": median(times), "max ms": max(times)}
        if level == LEVELS[0]:
            print("level", *(f"{name:>9}" for name in row))
        print(f"{level:5}", *(f"{value:9.2f}" for value in row.values()))
        longest = max(longest, *times)
    return longest


def main() -> int:
    print(f"{PUZZLES} puzzles a level.")
    ladders = [("hotshots", skill, hotshots) for skill in (None, *puzzles_of("hotshots").skills)]
    longest = max(ladder(*each) for each in [*ladders, ("impact-zone", None, impact_zone)])
    print(f"\nThe slowest took {longest:.0f} ms; the limit is {MOST_MS}.")
    return longest >= MOST_MS


if __name__ == "__main__":
    sys.exit(main())
