"""What a game gives, to have puzzles. This serves our own games, and is not public."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from saucer.engine.errors import quote, unknown
from saucer.engine.match import Match
from saucer.engine.types import Json

LEVELS = range(1, 11)

T = TypeVar("T")


class Puzzle(NamedTuple):
    match: Match
    seat: int
    answers: list[str]
    """All the legal actions that solve it, whatever is hidden. At least one, and never all."""
    skill: str


class Puzzles(ABC):
    skills: Sequence[str]
    """The skills that its puzzles can practise."""

    @abstractmethod
    def make(self, level: int, rng: Random, skill: str | None = None) -> Puzzle:
        """A puzzle at this level of this skill. With no skill, the levels go through them all."""

    @abstractmethod
    def written(self, position: Json | list[Json], rng: Random, skill: str) -> Puzzle:
        """The puzzle that a mission's file describes, or one of a list of them.

        Raises `ValueError` if it is not one.
        """

    @abstractmethod
    def show(self, puzzle: Puzzle) -> Json:
        """What the page needs to draw it. It holds no secret of the match, and no answer."""

    @abstractmethod
    def hints(self, puzzle: Puzzle) -> list[Json]:
        """Each tells more than the one before: a catalog key as `text`, and its `facts`."""

    @abstractmethod
    def explain(self, puzzle: Puzzle, action: str) -> Json:
        """What the page needs to show why this legal action is right or wrong."""


def bounded(search: Callable[[Random], T | None], rng: Random) -> T:
    """The result of a random search that gives up after a fixed amount of work.

    If it does give up, it is run with a spare seed. Each game's tests show that this one succeeds.
    """
    found = search(rng) or search(spare_rng())
    if found is None:
        raise RuntimeError("The search for a puzzle failed with the spare seed too.")
    return found


def spare_rng() -> Random:
    return Random("spare")


def alternatives(position: object) -> list[Json]:
    """A written position is a table, or a list of tables of which any one may be taken."""
    listed: list[Any] = position if isinstance(position, list) else [position]
    if not listed or not all(isinstance(each, dict) for each in listed):
        raise ValueError(f"A position is a table or a list of tables, not {quote(position)}.")
    return listed


def check_keys(table: Json, known: Sequence[str]) -> None:
    for key in table:
        if key not in known:
            raise ValueError(unknown("key", key, known))


class Marked(NamedTuple):
    """A question that a game's table has asked. A game's `quiz` is a function that makes one from
    the match's public options, the question and the choice, or raises a `Refusal`."""

    skill: str
    level: int
    asked: Json
    answers: list[str]
