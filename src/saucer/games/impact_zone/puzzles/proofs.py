"""Reasons from the scanner's numbers as a person does, with one or two of them at a time.

The solver says whether a zone must hold a piece. This says why, and how hard that is to see. Sets
of zones are bit masks here, for speed: a level's search asks for many proofs.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import permutations
from typing import NamedTuple

from saucer.games.impact_zone.rules.board import touching
from saucer.games.impact_zone.solver import Clues

ALL_MISSING = 0
"""In place of a number's zone: the count of missing pieces, a number for the whole board."""


class Step(NamedTuple):
    """One or two numbers show that some zones are empty, or that they hold pieces."""

    kind: str
    """"zero" and "shared" cross zones out. "only" and "more" find pieces."""
    numbers: tuple[int, ...]
    zones: int
    relies_on: int = 0
    """The zones that must be crossed out first."""


class Proof(NamedTuple):
    depth: int
    """0: one number shows it. 1: it does, after the 0s. Then one more for each further round."""
    steps: list[Step]
    """The last one finds the pieces."""


class _Number(NamedTuple):
    zone: int
    pieces: int
    area: int


def mask(zones: Iterable[int]) -> int:
    return sum(1 << zone for zone in zones)


def listed(zones: int) -> list[int]:
    return [zone for zone in range(zones.bit_length()) if zones >> zone & 1]


def prove(clues: Clues, zone: int | None = None) -> Proof | None:
    """The shallowest proof that this zone holds a piece, or that any does, if there is one."""
    around = _around(clues.zones)
    free = around[ALL_MISSING] & ~mask(clues.numbers)
    wanted = free if zone is None else 1 << zone
    counts = [*sorted(clues.numbers.items()), (ALL_MISSING, clues.missing)]
    every = [_Number(at, count, around[at] & free) for at, count in counts]
    numbers = [number for number in every if number.pieces]
    zeros = [Step("zero", (at,), area) for at, count, area in every if not count]

    crossings: list[Step] = []
    for depth, findings in enumerate(_rounds(numbers, zeros, crossings)):
        if found := [step for step in findings if step.zones & wanted]:
            return Proof(depth, min((_with_grounds(step, crossings) for step in found), key=len))
    return None


def _rounds(
    numbers: list[_Number], zeros: list[Step], crossings: list[Step]
) -> Iterator[Iterable[Step]]:
    """The pieces that each round finds. Between rounds, it adds to `crossings`."""
    yield _only(numbers, 0)
    pairs = [(a, b) for a, b in permutations(numbers, 2) if a.area & b.area]
    out, new = 0, zeros
    while True:
        crossings += new
        for step in new:
            out |= step.zones
        yield _only(numbers, out)
        yield _more(pairs, out)
        if not (new := [*_shared(pairs, out)]):
            return


def _only(numbers: list[_Number], out: int) -> Iterator[Step]:
    """A number has just as many zones left as it counts pieces."""
    for zone, pieces, area in numbers:
        if (area & ~out).bit_count() == pieces:
            yield Step("only", (zone,), area & ~out, area & out)


def _more(pairs: list[tuple[_Number, _Number]], out: int) -> Iterator[Step]:
    """One number counts more than another, and has just enough zones of its own for the rest."""
    for less, more in pairs:
        own = more.area & ~less.area
        if 0 < more.pieces - less.pieces == (own & ~out).bit_count():
            yield Step("more", (less.zone, more.zone), own & ~out, own & out)


def _shared(pairs: list[tuple[_Number, _Number]], out: int) -> Iterator[Step]:
    """All that one number counts, an equal number counts too. Its other zones are then empty."""
    for inner, outer in pairs:
        beyond, rest = inner.area & ~outer.area, outer.area & ~inner.area & ~out
        if inner.pieces == outer.pieces and rest and not beyond & ~out:
            yield Step("shared", (inner.zone, outer.zone), rest, beyond)


def _with_grounds(last: Step, crossings: list[Step]) -> list[Step]:
    """The step, after those of the crossings that it rests on."""
    needed: set[int] = set()
    unproved, proved = last.relies_on, 0
    while unproved:
        lowest = unproved & -unproved
        place = next(place for place, step in enumerate(crossings) if step.zones & lowest)
        needed.add(place)
        proved |= lowest
        unproved = (unproved | crossings[place].relies_on) & ~proved
    return [*(crossings[place] for place in sorted(needed)), last]


@cache
def _around(zones: int) -> dict[int, int]:
    return {ALL_MISSING: mask(range(1, zones + 1))} | {
        zone: mask(near) for zone, near in touching(zones).items()
    }
