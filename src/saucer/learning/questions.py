"""Plain questions about numbers to 20, which need no game."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from saucer.engine.types import Json

_HIGHEST = 20


class Question(NamedTuple):
    kind: str
    facts: Json
    choices: list[str]
    answer: str


def parity(number: int) -> str:
    return "odd" if number % 2 else "even"


def odd_or_even(number: int) -> Question:
    return Question("odd-or-even", {"number": number}, ["odd", "even"], parity(number))


def _ask_parity(rng: Random, least: int, most: int) -> Question:
    return odd_or_even(rng.randint(least, most))


def _find_parity(rng: Random, least: int, count: int) -> Question:
    """Which of these is the odd one, or the even one?"""
    wanted = rng.randint(least, _HIGHEST)
    others = rng.sample([n for n in range(least, _HIGHEST + 1) if (n - wanted) % 2], count - 1)
    numbers = rng.sample([wanted, *others], count)
    facts = {"numbers": numbers, "parity": parity(wanted)}
    return Question("find-parity", facts, [*map(str, numbers)], str(wanted))


def _compare(rng: Random, among: range, count: int, gaps: range, either: bool = False) -> Question:
    """Which is the biggest? With `either`, it may ask for the smallest."""
    steps = [rng.choice(gaps) for _ in range(count - 1)]
    first = rng.randint(among[0], among[-1] - sum(steps))
    numbers = rng.sample([first + sum(steps[:place]) for place in range(count)], count)
    kind, pick = ("smallest", min) if either and rng.random() < 0.5 else ("biggest", max)
    return Question(kind, {"numbers": numbers}, [*map(str, numbers)], str(pick(numbers)))


def _reckon(
    rng: Random, signs: str, wholes: range, parts: range, crossing: bool = False, gap: bool = False
) -> Question:
    """A sum whose largest number is in `wholes`, and in which one of `parts` is added or taken.

    With `crossing` it goes through ten, and otherwise not. With `gap`, that part is asked for.
    """
    pairs = [(w, p) for w in wholes for p in parts if p < w and (w - p < 10 < w) == crossing]
    whole, part = rng.choice(pairs)
    sign = rng.choice(signs)
    start, result = (whole - part, whole) if sign == "+" else (whole, whole - part)
    facts: Json = {"start": start, "adds": sign == "+", "change": part, "result": result}
    answer = facts.pop("change" if gap else "result")
    count = 3 if whole <= 5 else 4
    # Where the answer lies among the choices must tell nothing.
    lowest = min(max(answer - rng.randrange(count), 0), _HIGHEST + 1 - count)
    choices = [str(number) for number in range(lowest, lowest + count)]
    return Question("missing" if gap else "sum", facts, choices, str(answer))


def _to(least: int, most: int) -> range:
    return range(least, most + 1)


# One line a level. The cues fade after the third and the sixth, so the seventh steps back a little.
_LEVELS: dict[str, list[Callable[[Random], Question]]] = {
    "comparing": [
        lambda rng: _compare(rng, _to(1, 5), 2, gaps=_to(3, 4)),
        lambda rng: _compare(rng, _to(1, 6), 2, gaps=_to(1, 2)),
        lambda rng: _compare(rng, _to(3, 10), 2, gaps=_to(2, 4)),
        lambda rng: _compare(rng, _to(5, 12), 2, gaps=_to(1, 2)),
        lambda rng: _compare(rng, _to(3, 14), 3, gaps=_to(2, 4)),
        lambda rng: _compare(rng, _to(8, 20), 3, gaps=_to(1, 4)),
        lambda rng: _compare(rng, _to(1, 20), 3, gaps=_to(3, 6)),
        lambda rng: _compare(rng, _to(6, 20), 3, gaps=_to(1, 3), either=True),
        lambda rng: _compare(rng, _to(6, 20), 4, gaps=_to(1, 3), either=True),
        lambda rng: _compare(rng, _to(9, 20), 5, gaps=_to(1, 2), either=True),
    ],
    "odd-even": [
        lambda rng: _ask_parity(rng, 1, 4),
        lambda rng: _ask_parity(rng, 3, 6),
        lambda rng: _ask_parity(rng, 5, 10),
        lambda rng: _ask_parity(rng, 3, 10),
        lambda rng: _ask_parity(rng, 7, 14),
        lambda rng: _ask_parity(rng, 11, 20),
        lambda rng: _ask_parity(rng, 1, 12),
        lambda rng: _ask_parity(rng, 11, 20),
        lambda rng: _find_parity(rng, 3, count=3),
        lambda rng: _find_parity(rng, 9, count=4),
    ],
    "adding": [
        lambda rng: _reckon(rng, "+", _to(2, 5), _to(1, 1)),
        lambda rng: _reckon(rng, "+", _to(3, 6), _to(1, 3)),
        lambda rng: _reckon(rng, "-", _to(2, 6), _to(1, 3)),
        lambda rng: _reckon(rng, "+", _to(6, 10), _to(2, 5)),
        lambda rng: _reckon(rng, "+-", _to(6, 10), _to(2, 6)),
        lambda rng: _reckon(rng, "+-", _to(12, 20), _to(1, 5)),
        lambda rng: _reckon(rng, "+-", _to(7, 20), _to(1, 5)),
        lambda rng: _reckon(rng, "+", _to(11, 18), _to(3, 9), crossing=True),
        lambda rng: _reckon(rng, "-", _to(11, 18), _to(3, 9), crossing=True),
        lambda rng: _reckon(rng, "+-", _to(11, 18), _to(3, 9), crossing=True, gap=True),
    ],
}

SKILLS = tuple(_LEVELS)
"""Those for which there are plain questions."""


def make(skill: str, level: int, rng: Random) -> Question:
    return _LEVELS[skill][level - 1](rng)
