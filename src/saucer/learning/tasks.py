"""A task is a plain question or a game's puzzle. Its id is all that is needed to make it again."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from saucer import registry
from saucer.engine.chance import Seed, check_seed
from saucer.engine.errors import Refusal, quote, unknown
from saucer.engine.puzzles import LEVELS, Puzzle, Puzzles
from saucer.engine.types import Json
from saucer.engine.values import check_whole
from saucer.learning import questions, skills
from saucer.learning.skills import Answer

_PLAIN_AT_FIRST = 3


class TaskId(NamedTuple):
    game: str | None
    """None for a plain question."""
    skill: str
    level: int
    seed: str


class Task(ABC):
    def __init__(self, skill: str, level: int, choices: list[str], answers: list[str]) -> None:
        self.skill = skill
        self.level = level
        self.choices = choices
        self.answers = answers

    def pose(self) -> Json:
        """What the page needs to ask it."""
        facts = {"skill": self.skill, "level": self.level, "cues": [*skills.cues(self.level)]}
        return facts | {"choices": self.choices} | self._show()

    def mark(self, choice: str) -> Json:
        if choice not in self.choices:
            raise Refusal("not-legal", f"This task has no choice {quote(choice)}.")
        right = choice in self.answers
        return {"right": right, "answers": self.answers, "why": self._explain(choice)}

    @abstractmethod
    def _show(self) -> Json: ...

    @abstractmethod
    def _explain(self, choice: str) -> Json: ...


class QuestionTask(Task):
    def __init__(self, question: questions.Question, skill: str, level: int) -> None:
        super().__init__(skill, level, question.choices, [question.answer])
        self._question = question

    def _show(self) -> Json:
        return {"game": None, "shown": {"kind": self._question.kind, **self._question.facts}}

    def _explain(self, choice: str) -> Json:
        return {"choice": choice, "answer": self._question.answer}


class PuzzleTask(Task):
    def __init__(self, puzzle: Puzzle, level: int) -> None:
        super().__init__(puzzle.skill, level, puzzle.match.legal(puzzle.seat), puzzle.answers)
        self._puzzle = puzzle
        self._puzzles = puzzles_of(puzzle.match.game)

    def _show(self) -> Json:
        return {
            "game": self._puzzle.match.game,
            "shown": self._puzzles.show(self._puzzle),
            "hints": self._puzzles.hints(self._puzzle),
        }

    def _explain(self, choice: str) -> Json:
        return self._puzzles.explain(self._puzzle, choice)


def puzzles_of(name: str) -> Puzzles:
    game = registry.get(name)
    if game.puzzles is None:
        raise Refusal("no-puzzles", f"The game {game.name!r} has no puzzles.", game=game.name)
    found: Puzzles = game.load(game.puzzles)
    return found


def puzzle(game: str, level: int, seed: Seed | None = None) -> Json:
    """A position as a `record`, the `seat` to act, and all the `answers`. Levels are 1 to 10."""
    puzzles, level = puzzles_of(game), check_level(level)
    made = puzzles.make(level, Random(f"{level}/{check_seed(seed)}"))
    return {"record": made.match.record(), "seat": made.seat, "answers": made.answers}


def check_level(level: object) -> int:
    return check_whole("level", level, LEVELS[0], LEVELS[-1])


def check_skill(skill: object) -> str:
    if not isinstance(skill, str) or skill not in skills.SKILLS:
        raise Refusal("bad-message", unknown("skill", skill, skills.SKILLS))
    return skill


def sources(skill: str) -> list[str | None]:
    """The games whose puzzles practise this skill, and None if plain questions do."""
    check_skill(skill)
    games = [game.name for game in registry.games() if game.puzzles is not None]
    plain = [None] if skill in questions.SKILLS else []
    return [*plain, *(game for game in games if skill in puzzles_of(game).skills)]


def make(task: TaskId) -> Task:
    game, skill, level, seed = task
    if game not in sources(skill):
        source = "plain questions" if game is None else f"puzzles of {quote(game)}"
        raise Refusal("bad-message", f"There are no {source} for the skill {skill!r}.")
    rng = Random(f"{check_level(level)}/{check_seed(seed)}")
    if game is None:
        return QuestionTask(questions.make(skill, level, rng), skill, level)
    return PuzzleTask(puzzles_of(game).make(level, rng, skill), level)


def choose(history: Mapping[str, Sequence[Answer]], among: Sequence[str], seed: str) -> TaskId:
    """A child's next task. Of the skills `among`, the less advanced ones come more often."""
    rng = Random(seed)
    weights = [2 * LEVELS[-1] - skills.rating(history.get(skill, ())) for skill in among]
    [skill] = rng.choices(among, weights)
    level = skills.next_level(history.get(skill, ()), rng)
    # A child meets a skill in plain questions, before a game adds its rules.
    is_new = len(history.get(skill, ())) < _PLAIN_AT_FIRST and skill in questions.SKILLS
    return TaskId(None if is_new else rng.choice(sources(skill)), skill, level, seed)
