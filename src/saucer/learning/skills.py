"""The four skills, and how far a child has come with each.

A rating is the level at which the child gets about three in four right. It is worked out afresh
from the child's answers, so answers from several tabs or devices can simply be put together.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from math import exp, log
from random import Random
from typing import NamedTuple

from saucer.engine.puzzles import LEVELS
from saucer.engine.types import Json

SKILLS = ("comparing", "odd-even", "adding", "deducing")

SCORES = RIGHT, HELPED, WRONG = 1.0, 0.5, 0.0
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
_REACH = 1.5
"""How far above its own level an answer can lift a rating. Missions and games ask easy ones too."""

_SURE_RIGHT, _SURE_AMONG = 8, 10
"""To learn a stage: so many right, of the latest answers at its last two levels or above."""


class Answer(NamedTuple):
    level: int
    score: float


def _ratings(answers: Sequence[Answer]) -> Iterator[float]:
    """Elo's update: the rating after each answer."""
    rated, turns, was_right = float(LEVELS[0]), 0, True
    for level, score in answers:
        turns += was_right != (score == RIGHT)
        was_right = score == RIGHT
        step = max(_LAST_STEP, _FIRST_STEP / (1 + turns / 4))
        expected = 1 / (1 + exp(-_SLOPE * (rated - level) - log(_AIM / (1 - _AIM))))
        rated = min(rated + step * (score - expected), max(rated, level + _REACH))
        rated = min(max(rated, LEVELS[0] - _MARGIN), LEVELS[-1] + _MARGIN)
        yield rated


def rating(answers: Sequence[Answer]) -> float:
    """After these answers, oldest first. A newcomer starts at the first level."""
    return [LEVELS[0], *_ratings(answers)][-1]


def next_level(answers: Sequence[Answer], rng: Random) -> int:
    """One of the two levels beside the rating, more often the nearer."""
    return min(max(int(rating(answers) + rng.random()), LEVELS[0]), LEVELS[-1])


def cues(level: int) -> tuple[str, ...]:
    """What helps at this level: "colour" tells odd from even, and "dots" can be counted."""
    return next(shown for stage, shown in zip(STAGES, _CUES, strict=True) if level in stage)


def stages_learned(answers: Sequence[Answer]) -> int:
    """From 0 to 3. A lucky rating is not enough: the answers themselves must show it.

    Harder questions bring mistakes, so a stage stays learned until the rating falls below it.
    """
    learned = 0
    latest: list[deque[float]] = [deque(maxlen=_SURE_AMONG) for _ in STAGES]
    for (level, score), rated in zip(answers, _ratings(answers), strict=True):
        for number, (stage, scores) in enumerate(zip(STAGES, latest, strict=True), 1):
            if level >= stage[-2]:
                scores.append(score)
            if rated >= stage[-1] and scores.count(RIGHT) >= _SURE_RIGHT:
                learned = max(learned, number)
            elif rated < stage[0]:
                learned = min(learned, number - 1)
    return learned


def standing(answers: Sequence[Answer]) -> Json:
    """Where a child stands with one skill. Its `cues` are those not yet done without."""
    learned = stages_learned(answers)
    return {
        "answers": len(answers),
        "right": sum(answer.score == RIGHT for answer in answers),
        "helped": sum(answer.score == HELPED for answer in answers),
        "enough": len(answers) >= _SURE_AMONG or learned > 0,
        "level": min(max(round(rating(answers)), LEVELS[0]), LEVELS[-1]),
        "learned": learned,
        "cues": [*_CUES[max(learned - 1, 0)]],
    }
