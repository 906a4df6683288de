"""Counts over many games. They are whole numbers, so the order of adding makes no difference."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple


class Outcome(NamedTuple):
    """What is counted about one finished game."""

    winners: tuple[int, ...]
    length: int
    marks: Counter[str]
    """For each name in the game's measures: how many of its steps that decided."""
    last: frozenset[str]
    """What decided its last step."""
    totals: dict[str, int]


@dataclass(frozen=True)
class Tally:
    games: int = 0
    results: Counter[tuple[int, ...]] = field(default_factory=Counter)
    """Winners → games. This and the fields below leave out games that reached the cap."""
    lengths: Counter[int] = field(default_factory=Counter)
    marks: Counter[str] = field(default_factory=Counter)
    last: Counter[str] = field(default_factory=Counter)
    totals: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of(cls, outcomes: Sequence[Outcome | None]) -> "Tally":
        tally = cls(len(outcomes))
        for outcome in filter(None, outcomes):
            tally.results[outcome.winners] += 1
            tally.lengths[outcome.length] += 1
            tally.marks.update(outcome.marks)
            tally.last.update(outcome.last)
            tally.totals.update(outcome.totals)
        return tally

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.games + other.games,
            self.results + other.results,
            self.lengths + other.lengths,
            self.marks + other.marks,
            self.last + other.last,
            self.totals + other.totals,
        )
