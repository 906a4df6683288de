"""The closing check: odd or even, to 20, with no cues."""

from collections.abc import Sequence
from random import Random

from saucer.learning import questions
from saucer.learning.tasks import QuestionTask, Task

QUESTIONS = 12
TO_PASS = 9

_LEVEL = 8
"""The level of practice that asks the same."""


def numbers(seed: str) -> list[int]:
    """All different, and half of them odd. Of each half, half are above ten."""
    rng = Random(seed)
    groups = [range(first, first + 9, 2) for first in (1, 2, 11, 12)]
    chosen = [number for group in groups for number in rng.sample(group, QUESTIONS // len(groups))]
    return rng.sample(chosen, QUESTIONS)


def task(seed: str, step: int) -> Task:
    return QuestionTask(questions.odd_or_even(numbers(seed)[step]), "odd-even", _LEVEL)


def has_passed(marks: Sequence[bool]) -> bool | None:
    """None while the questions that are left could still decide it."""
    if sum(marks) >= TO_PASS:
        return True
    return False if marks.count(False) > QUESTIONS - TO_PASS else None
