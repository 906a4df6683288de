"""A mission, its three kinds of step, and the stars that it earns. It knows nothing of the map."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

from saucer.engine.errors import Refusal, quote
from saucer.engine.match import Match
from saucer.engine.types import Json
from saucer.learning import tasks
from saucer.learning.skills import HELPED, RIGHT, WRONG
from saucer.learning.tasks import PuzzleTask, Task, TaskId

MOST_STARS = 3
_SHARES = (2 / 3, 0.9)
"""The shares of the full score that earn the second star and the third."""
_TRIES_FOR_A_NEW_TASK = 8


class Show(NamedTuple):
    """A line from the guide, and a row of pictures that says the same."""

    line: str
    pictures: list[str]


class Ask(NamedTuple):
    """A plain question if it has no `game`. A puzzle is one of `positions`, or else generated."""

    game: str | None
    skill: str
    level: int
    positions: list[Json]

    def task(self, seed: str) -> Task:
        if self.game is None or not self.positions:
            return tasks.make(TaskId(self.game, self.skill, self.level, seed))
        rng = Random(seed)
        puzzle = tasks.puzzles_of(self.game).written(rng.choice(self.positions), rng, self.skill)
        return PuzzleTask(puzzle, self.level)


class Play(NamedTuple):
    """A real game. The child has seat 0, and robots have the others."""

    line: str
    pictures: list[str]
    options: Json
    rival: str
    opening: list[tuple[int, list[str]]]
    """Moves that are made before the child sits down: a seat, and its actions."""
    par: int | None
    """The most actions in which the child can win and get the full score."""
    worth: int
    """How many questions it counts as."""

    def score(self, match: Match, is_first_try: bool) -> float:
        if 0 not in match.winners:
            return WRONG
        opened = sum(len(actions) for _, actions in self.opening)
        own = sum(seat == 0 for seat, _ in match.record()["actions"][opened:])
        is_clean = len(match.winners) == 1 and (self.par is None or own <= self.par)
        return RIGHT if is_clean and is_first_try else HELPED


Step = Show | Ask | Play
Kind = TypeVar("Kind", Ask, Play)


class Mission(NamedTuple):
    game: str
    name: str
    picture: str
    steps: list[Step]

    @property
    def id(self) -> str:
        """Players' stars are stored under it. It is also the seed of the mission's games."""
        return f"{self.game}/{self.name}"

    def step(self, number: int, kind: type[Kind]) -> Kind:
        step = self.steps[number] if 0 <= number < len(self.steps) else None
        if not isinstance(step, kind):
            what = "task" if kind is Ask else "game"
            raise Refusal("no-such-mission", f"{self.id} has no {what} at step {quote(number)}.")
        return step

    def pose(self, seed: str) -> list[Json]:
        """What the page needs for each step. No task comes twice, if another can be drawn."""
        posed: list[Json] = []
        for number, step in enumerate(self.steps):
            if isinstance(step, Ask):
                asked = [earlier["task"]["shown"] for earlier in posed if "task" in earlier]
                posed.append({"kind": "task", "task": self._new_task(number, seed, asked)})
            else:
                kind = "show" if isinstance(step, Show) else "game"
                posed.append({"kind": kind, "line": step.line, "pictures": step.pictures})
        return posed

    def _new_task(self, number: int, seed: str, asked: Sequence[Json]) -> Json:
        for attempt in range(_TRIES_FOR_A_NEW_TASK):
            own_seed = f"{seed}/{number}/{attempt}"
            task = self.step(number, Ask).task(own_seed).pose()
            if task["shown"] not in asked:
                break
        return {"id": {"mission": self.id, "step": number, "seed": own_seed}, **task}

    def stars(self, scores: Sequence[float]) -> int:
        """For a finished mission, from a score for each step. That of a `Show` is ignored."""
        weights = [*map(_worth, self.steps)]
        earned = sum(weight * score for weight, score in zip(weights, scores, strict=True))
        return 1 + sum(earned / sum(weights) >= share for share in _SHARES)


def _worth(step: Step) -> int:
    return step.worth if isinstance(step, Play) else int(isinstance(step, Ask))
