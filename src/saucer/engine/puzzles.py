"""What a game gives, to have puzzles. This serves our own games, and is not public."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from saucer.engine.match import Match
from saucer.engine.types import Json

LEVELS = range(1, 11)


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
    def written(self, position: Json, rng: Random, skill: str) -> Puzzle:
        """The puzzle that a mission's file describes. Raises `ValueError` if it is not one."""

    @abstractmethod
    def show(self, puzzle: Puzzle) -> Json:
        """What the page needs to draw it. It holds no secret of the match, and no answer."""

    @abstractmethod
    def hints(self, puzzle: Puzzle) -> list[Json]:
        """Each tells more than the one before: a catalog key as `text`, and its `facts`."""

    @abstractmethod
    def explain(self, puzzle: Puzzle, action: str) -> Json:
        """What the page needs to show why this legal action is right or wrong."""
