"""Simulated children for Impact Zone with the scanner. They were not fitted to real children."""

import random
from collections.abc import Callable, Sequence

import saucer
from saucer.engine.types import View
from saucer.games.impact_zone.bots.hard import zone_of
from saucer.games.impact_zone.rules.board import columns, touching
from saucer.games.impact_zone.rules.pieces import UFO
from saucer.games.impact_zone.solver import Clues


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


def _distance(zones: int, one: int, other: int) -> int:
    (row, column), (row2, column2) = (divmod(zone - 1, columns(zones)) for zone in (one, other))
    return (row - row2) ** 2 + (column - column2) ** 2
