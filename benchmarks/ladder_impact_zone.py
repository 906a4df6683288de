"""Impact Zone with the scanner: how often each bot beats each kind of simulated child.

    python -m benchmarks.ladder_impact_zone [--games 1000] [--seed S]

It also measures how much hiding counts, and the slowest move. Seats alternate, and no bot has a
memory unless its row says so. It exits with 1 if a figure misses its target.
"""

import argparse
import random
import secrets
import sys
import time
import timeit
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import saucer
from saucer.engine.types import Json, View
from saucer.games.impact_zone.bots.hard import zone_of
from saucer.games.impact_zone.rules.board import columns, touching
from saucer.games.impact_zone.rules.pieces import UFO
from saucer.games.impact_zone.solver import Clues
from saucer.lab.statistics import share_interval

LEVELS = ("random", "gentle", "easy", "hard")
TIME_LIMIT = 0.050

# The position on 100 zones that took the solver most steps, in a search for such positions.
TANGLE_PIECES = (19, 26, 54, 56, 79, 81, 85)
TANGLE_CALLS = (
    2, 3, 4, 9, 11, 12, 15, 17, 18, 21, 28, 30, 37, 43, 45, 47,
    53, 57, 65, 66, 70, 71, 72, 78, 82, 88, 90, 92, 94, 96,
)  # fmt: skip


class Child(saucer.Bot):
    """Hides and calls at random. A subclass scores the zones, and takes any of the best."""

    def hiding(self, zones: int, pieces: list[int]) -> Callable[[int], float]:
        return lambda zone: 0

    def calling(self, clues: Clues) -> Callable[[int], float]:
        return lambda zone: 0

    def decide(self, view: View, legal: Sequence[str]) -> str:
        if view["phase"] == "call":
            score = self.calling(Clues.from_view(view, view["seat"]))
        elif len(hidden := view["seats"][view["seat"]]["hidden"]) < len(UFO):
            score = self.hiding(view["zones"], [zone for zone, _ in hidden])
        else:
            return self.random.choice(legal)
        return max(legal, key=lambda action: (score(zone_of(action)), self.random.random()))


class AvoidsZeros(Child):
    def calling(self, clues: Clues) -> Callable[[int], float]:
        ruled_out = clues.beside_a_zero()
        return lambda zone: zone not in ruled_out


class Adder(Child):
    """Avoids the 0s, and calls where the numbers around a zone add up to most."""

    def calling(self, clues: Clues) -> Callable[[int], float]:
        ruled_out, around = clues.beside_a_zero(), touching(clues.zones)
        return lambda z: -1 if z in ruled_out else sum(clues.numbers.get(n, 0) for n in around[z])


class Pointer(Child):
    """Calls where the numbers point most: each shares itself among the zones that it may mean."""

    def calling(self, clues: Clues) -> Callable[[int], float]:
        ruled_out = clues.beside_a_zero()
        shares = dict.fromkeys(ruled_out, -1.0)
        for zone, number in clues.numbers.items():
            area = [near for near in clues.free_around(zone) if near not in ruled_out]
            for near in area:
                shares[near] = max(shares.get(near, 0), number / len(area))
        elsewhere = clues.missing / (clues.zones - len(clues.numbers) - len(ruled_out))
        return lambda zone: shares.get(zone, elsewhere)


class Distracted(Pointer):
    """Makes one call in three at random."""

    def calling(self, clues: Clues) -> Callable[[int], float]:
        return super().calling(clues) if self.random.random() > 1 / 3 else lambda zone: 0


class Clumper(Pointer):
    """Hides each piece as near as it can to the first."""

    def hiding(self, zones: int, pieces: list[int]) -> Callable[[int], float]:
        return lambda zone: -_distance(zones, zone, pieces[0]) if pieces else 0


class Spreader(Pointer):
    """Hides on the edge, with no piece touching another."""

    def hiding(self, zones: int, pieces: list[int]) -> Callable[[int], float]:
        around = touching(zones)
        return lambda zone: (len(around[zone]) < 8) - 2 * any(z in around[zone] for z in pieces)


class Suspicious(Spreader):
    """Knows how hard hides, and so leans to the edges and corners when it calls."""

    def calling(self, clues: Clues) -> Callable[[int], float]:
        share, around = super().calling(clues), touching(clues.zones)
        return lambda z: 9 if share(z) == 1 else share(z) * (1 + (8 - len(around[z])) / 5)


class SamePlaces(Pointer):
    """Hides in the same places in every game."""

    def hiding(self, zones: int, pieces: list[int]) -> Callable[[int], float]:
        return random.Random(0).sample(range(1, zones + 1), zones).index


CHILDREN = (Child, AvoidsZeros, Distracted, Adder, Pointer, Clumper, Spreader, Suspicious)
TARGETS = {"gentle": (0, 0.1), "hard": (0.65, 1)}
"""Against `Adder` and `Pointer`, the two readings of "calls where the numbers point most"."""

Maker = Callable[[str], saucer.Bot]


def _distance(zones: int, one: int, other: int) -> int:
    (row, column), (row2, column2) = (divmod(zone - 1, columns(zones)) for zone in (one, other))
    return (row - row2) ** 2 + (column - column2) ** 2


def duel(player: saucer.Bot, rival: saucer.Bot, seat: int, zones: int = 42) -> saucer.Match:
    """One game with `player` in this seat. Both learn from it."""
    match = saucer.new("impact-zone", zones=zones, scanner=True)
    players = (rival, player) if seat else (player, rival)
    while not match.over:
        mover = match.to_act[0]
        match.play(mover, players[mover].choose(match.view(mover), match.legal(mover)))
    for each, bot in enumerate(players):
        bot.learn(match.view(each))
    return match


def wins(player: Maker, rival: Maker, games: int, seed: str) -> int:
    return sum(
        game % 2 in duel(player(f"{seed} {game}"), rival(f"{game} {seed}"), game % 2).winners
        for game in range(games)
    )


def level(name: str) -> Maker:
    return partial(saucer.bot, "impact-zone", name)


def cell(won: int, games: int) -> str:
    low, high = share_interval(won, games)
    return f"{won / games:6.1%} ({low * 100:.1f} to {high * 100:.1f})".ljust(23)


def ladder(games: int, seed: str) -> Iterator[str]:
    """Prints the table, and yields what misses."""
    print(f"{'the bot wins against':22}" + "".join(f"{name:23}" for name in LEVELS))
    for child in CHILDREN:
        row = [wins(level(name), child, games, seed) for name in LEVELS]
        print(f"{child.__name__:22}" + "".join(cell(won, games) for won in row), flush=True)
        floor = 0.0
        for name, won in zip(LEVELS, row, strict=True):
            low, high = share_interval(won, games)
            least, most = TARGETS.get(name, (0, 1)) if child in (Adder, Pointer) else (0, 1)
            if high < max(least, floor) or low > most:
                yield f"{name} against {child.__name__}"
            floor = low


def hiding(games: int, seed: str) -> None:
    print("\nAgainst a Pointer, who hides at random")
    for child in (Clumper, Pointer, Spreader):
        print(f"{child.__name__:22}{cell(wins(child, Pointer, games, seed), games)}", flush=True)
    print("\nHard, remembering its earlier games")
    for child in (SamePlaces, Pointer, Suspicious):
        bot, rival = level("hard")(seed), child(seed)
        won = sum(game % 2 in duel(bot, rival, game % 2).winners for game in range(games))
        print(f"{child.__name__:22}{cell(won, games)}", flush=True)


def slowest_move() -> float:
    """Hard's, with a full memory, on the way into the tangle. Each is the best of three timings."""
    taught, slowest = level("hard")("taught"), 0.0
    for game in range(8):
        duel(taught, Pointer(game), 0, zones=100)
    match = saucer.new("impact-zone", zones=100, scanner=True)
    for seat in (0, 1):
        for zone in (*TANGLE_PIECES, 1, 10, 50, 60, 99, 100):
            match.play(seat, f"hide {zone}")
    for zone in TANGLE_CALLS:
        for seat in (0, 1):
            match.play(seat, f"call {zone}")
        move = partial(_fresh_choice, taught.memory(), match.view(0), match.legal(0))
        slowest = max(
            slowest, min(timeit.repeat(move, timer=time.process_time, number=1, repeat=3))
        )
    return slowest


def _fresh_choice(memory: Json, view: View, legal: list[str]) -> str:
    return saucer.bot("impact-zone", "hard", 0, memory).choose(view, legal)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    parser.add_argument("--seed", default=secrets.token_hex(4))
    given = parser.parse_args()
    print(f"Seed {given.seed}, {given.games} games for each figure, with 95% intervals\n")
    missed = [*ladder(given.games, given.seed)]
    hiding(given.games, given.seed)
    slowest = slowest_move()
    print(f"\nHard's slowest move in a tangle on 100 zones: {slowest * 1e3:.0f} ms")
    if slowest > TIME_LIMIT:
        missed.append("the time limit")
    sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
