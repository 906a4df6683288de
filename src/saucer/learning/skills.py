"""The four skills, and how far a child has come with each.

A rating is the level at which the child gets about three in four right. It is worked out afresh
from the child's answers, so answers from several tabs or devices can simply be put together.
"""

from collections.abc import Sequence
from math import exp, log
from random import Random
from typing import NamedTuple

from saucer.engine.puzzles import LEVELS
from saucer.engine.types import Json

SKILLS = ("comparing", "odd-even", "adding", "deducing")

RIGHT, HELPED, WRONG = 1.0, 0.5, 0.0
"""The scores of a first try. A right answer after a hint is `HELPED`."""

STAGES = (range(1, 4), range(4, 7), range(7, 11))
"""The levels with every cue, with dots alone, and with none."""
_CUES = (("colour", "dots"), ("dots",), ())

_AIM = 0.77
_SLOPE = 0.5
"""How much one level changes the log-odds of a right answer."""
_FIRST_STEP, _LAST_STEP = 4.0, 1.0
"""How far a surprise moves the rating: far at first, and less with each change of direction."""
_MARGIN = 0.5
"""How far a rating may lie beyond the levels, so that one slip does not undo the top level."""

_SURE_ANSWERS, _SURE_SHARE = 8, 0.75
"""A stage is learned with this share of the latest answers right, at its last levels or above."""


class Answer(NamedTuple):
    level: int
    score: float


def rating(answers: Sequence[Answer]) -> float:
    """Elo's update over the answers, oldest first. A newcomer starts at the first level."""
    rated, turns, was_right = float(LEVELS[0]), 0, True
    for level, score in answers:
        turns += was_right != (score == RIGHT)
        was_right = score == RIGHT
        step = max(_LAST_STEP, _FIRST_STEP / (1 + turns / 4))
        expected = 1 / (1 + exp(-_SLOPE * (rated - level) - log(_AIM / (1 - _AIM))))
        rated += step * (score - expected)
        rated = min(max(rated, LEVELS[0] - _MARGIN), LEVELS[-1] + _MARGIN)
    return rated


def next_level(answers: Sequence[Answer], rng: Random) -> int:
    """One of the two levels beside the rating, more often the nearer."""
    return min(max(int(rating(answers) + rng.random()), LEVELS[0]), LEVELS[-1])


def cues(level: int) -> tuple[str, ...]:
    """What helps at this level: "colour" tells odd from even, and "dots" can be counted."""
    return next(shown for stage, shown in zip(STAGES, _CUES, strict=True) if level in stage)


def stages_learned(answers: Sequence[Answer]) -> int:
    """From 0 to 3. A lucky rating is not enough: the answers themselves must show it."""
    for learned, stage in reversed([*enumerate(STAGES, 1)]):
        latest = [a.score for a in answers if a.level >= stage[-2]][-2 * _SURE_ANSWERS :]
        right = latest.count(RIGHT)
        is_shown = right >= _SURE_ANSWERS and right >= _SURE_SHARE * len(latest)
        if is_shown and rating(answers) >= stage[-1]:
            return learned
    return 0


def standing(answers: Sequence[Answer]) -> Json:
    """Where a child stands with one skill, as JSON data."""
    learned = stages_learned(answers)
    return {
        "answers": len(answers),
        "right": sum(answer.score == RIGHT for answer in answers),
        "level": min(max(round(rating(answers)), LEVELS[0]), LEVELS[-1]),
        "learned": learned,
        "cues": [*_CUES[min(learned, len(STAGES) - 1)]],
    }
