"""Exact reasoning from the scanner's numbers: how many layouts fit them, and each zone's odds.

A layout is a set of zones that could hold a seat's missing pieces. Hazards play no part.

Zones that the same numbers count are interchangeable, so they form one *cell*. The cells are filled
one after another, and partial layouts that leave the same pieces to place, and the same amount for
each number to count, are merged into one state. The order finishes each connected group of numbers
before it begins the next, so independent groups add to the work and do not multiply it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from math import comb
from random import Random
from typing import Any, NamedTuple

from saucer.games.impact_zone.rules.board import touching
from saucer.games.impact_zone.rules.game import numbers_of
from saucer.games.impact_zone.rules.pieces import UFO


class Clues(NamedTuple):
    """All that one seat knows about where its missing pieces are."""

    zones: int
    numbers: Mapping[int, int]
    """Each zone that it has called, in order → the number there."""
    missing: int

    @classmethod
    def from_view(cls, view: Mapping[str, Any], seat: int) -> "Clues":
        side = view["seats"][seat]
        found = sum(thing in UFO for _, thing in side["called"])
        return cls(view["zones"], numbers_of(side), len(UFO) - found)

    def free(self) -> list[int]:
        """The uncalled zones."""
        return [zone for zone in range(1, self.zones + 1) if zone not in self.numbers]

    def free_around(self, zone: int) -> list[int]:
        """The uncalled zones that touch this one."""
        return [near for near in touching(self.zones)[zone] if near not in self.numbers]

    def beside_a_zero(self) -> set[int]:
        """The uncalled zones that touch a 0, and so hold no piece."""
        zeros = (zone for zone, number in self.numbers.items() if number == 0)
        return {near for zone in zeros for near in self.free_around(zone)}


class Layouts(NamedTuple):
    """The layouts that fit some clues, counted."""

    total: int
    holding: Mapping[int, int]
    """Each uncalled zone → how many of the layouts have a piece there."""

    def odds(self, zone: int) -> float:
        return self.holding[zone] / self.total

    def is_certain(self, zone: int) -> bool:
        return self.holding[zone] == self.total


class _Cell(NamedTuple):
    zones: list[int]
    weight: int
    room_after: dict[int, int]
    """For each number that counts these zones, by its index: how many it counts in later cells."""

    def ways(self, most: int) -> list[int]:
        """For each number of pieces up to `most`: the ways to put that many here."""
        return [comb(len(self.zones), pieces) * self.weight**pieces for pieces in range(most + 1)]


_State = tuple[int, tuple[int, ...]]
"""The pieces still to place, and how many of them each number has still to count."""

_Step = tuple[_State, int, _State]
"""A state, the pieces put in the next cell, and the state after that."""


class TooMuchWork(Exception):
    """Counting would take more steps than were allowed."""


def count_layouts(
    clues: Clues,
    weight: Callable[[int], int] = lambda zone: 1,
    *,
    ignoring: Iterable[int] = (),
    most_steps: int | None = None,
) -> Layouts:
    """Counts the layouts that fit every number, except those above 0 in the zones `ignoring`.

    A layout counts as often as the product of its zones' weights, so that a caller can believe some
    zones likelier than others.
    """
    start, cells = _begin(clues, weight, set(ignoring))
    layers = _explore(start, cells, most_steps)

    # Backwards: in how many ways each state can be finished. Dead ends drop out.
    finishes: list[dict[_State, int]] = [{(0, (0,) * len(start[1])): 1}]
    for cell, (steps, _) in zip(reversed(cells), reversed(layers), strict=True):
        later, ways, finished = (
            finishes[-1],
            cell.ways(clues.missing),
            defaultdict[_State, int](int),
        )
        for state, pieces, after in steps:
            if after in later:
                finished[state] += ways[pieces] * later[after]
        finishes.append(finished)

    holding = dict.fromkeys(clues.free(), 0)
    for cell, (steps, reached), later in zip(cells, layers, finishes[-2::-1], strict=True):
        ways = cell.ways(clues.missing)
        pieces_here = sum(
            pieces * reached[state] * ways[pieces] * later.get(after, 0)
            for state, pieces, after in steps
        )
        holding.update(dict.fromkeys(cell.zones, pieces_here // len(cell.zones)))
    return Layouts(finishes[-1].get(start, 0), holding)


class LayoutDrawer:
    """Draws layouts that fit some clues, each as often as any other."""

    def __init__(self, clues: Clues) -> None:
        start, self._cells = _begin(clues, lambda zone: 1, set())
        self._layers = _explore(start, self._cells, None)
        self._end = (0, (0,) * len(start[1]))
        self._missing = clues.missing
        ends = (after for _, _, after in self._layers[-1][0]) if self._layers else [start]
        self.is_possible = self._end in ends

    def draw(self, random: Random) -> list[int]:
        """Fills the cells from the last, choosing each step by the layouts that lead through it."""
        layout: list[int] = []
        after = self._end
        for cell, (_, reached) in zip(reversed(self._cells), reversed(self._layers), strict=True):
            left, needs = after
            states, weights = [], []
            for pieces in range(min(self._missing - left, len(cell.zones)) + 1):
                state = (left + pieces, _lowered(needs, cell.room_after, -pieces))
                states.append(state)
                weights.append(reached.get(state, 0) * comb(len(cell.zones), pieces))
            [pieces] = random.choices(range(len(states)), weights)
            layout += random.sample(cell.zones, pieces)
            after = states[pieces]
            if len(layout) == self._missing:
                break
        return layout


def _begin(
    clues: Clues, weight: Callable[[int], int], ignored: set[int]
) -> tuple[_State, list[_Cell]]:
    """The state before any piece is placed, and the cells in the order that they are filled."""
    ruled_out = clues.beside_a_zero()
    numbers = {zone: n for zone, n in clues.numbers.items() if n and zone not in ignored}
    counted = [set(clues.free_around(zone)) - ruled_out for zone in numbers]
    cells = _cells({zone: weight(zone) for zone in clues.free() if zone not in ruled_out}, counted)
    return (clues.missing, tuple(numbers.values())), cells


def _cells(weights: dict[int, int], counted: list[set[int]]) -> list[_Cell]:
    """Groups the zones into cells, in an order that keeps few numbers half counted at a time."""
    groups: dict[tuple[tuple[int, ...], int], list[int]] = {}
    for zone, weight in weights.items():
        counters = tuple(index for index, around in enumerate(counted) if zone in around)
        groups.setdefault((counters, weight), []).append(zone)
    room = [*map(len, counted)]
    cells = []
    while any(room):
        # Of the numbers already begun, if there are any, the one nearest to being finished.
        unfinished = (index for index, left in enumerate(room) if left)
        chosen = min(unfinished, key=lambda i: (room[i] == len(counted[i]), room[i]))
        for counters, weight in [key for key in groups if chosen in key[0]]:
            group = groups.pop((counters, weight))
            for index in counters:
                room[index] -= len(group)
            cells.append(_Cell(group, weight, {index: room[index] for index in counters}))
    return cells + [_Cell(uncounted, weight, {}) for (_, weight), uncounted in groups.items()]


def _explore(
    start: _State, cells: list[_Cell], most_steps: int | None
) -> list[tuple[list[_Step], dict[_State, int]]]:
    """For each cell: the steps that fill it, and in how many ways each state before it arises."""
    layers = []
    reached, work = {start: 1}, 0
    for cell in cells:
        room_after, ways = cell.room_after, cell.ways(start[0])
        steps: list[_Step] = []
        following = defaultdict[_State, int](int)
        for state, arrivals in reached.items():
            left, needs = state
            fewest, most = 0, min(left, len(cell.zones))
            for index, room in room_after.items():
                fewest, most = max(fewest, needs[index] - room), min(most, needs[index])
            for pieces in range(fewest, most + 1):
                after = (left - pieces, _lowered(needs, room_after, pieces)) if pieces else state
                steps.append((state, pieces, after))
                following[after] += arrivals * ways[pieces]
            work += max(1, most + 1 - fewest)
            if most_steps is not None and work > most_steps:
                raise TooMuchWork
        layers.append((steps, reached))
        reached = following
    return layers


def _lowered(needs: tuple[int, ...], indexes: Iterable[int], pieces: int) -> tuple[int, ...]:
    lowered = [*needs]
    for index in indexes:
        lowered[index] -= pieces
    return tuple(lowered)
