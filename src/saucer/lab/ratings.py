"""Bradley–Terry ratings, on Elo's scale: a lead of 400 is odds of ten to one."""

from collections.abc import Mapping, Sequence
from math import exp, log, sqrt
from typing import NamedTuple

from saucer.lab.statistics import Z

_ELO = 400 / log(10)
_PRECISION = 1e-8
_MOST_STEPS = 200

Matrix = list[list[float]]


class Rating(NamedTuple):
    rating: float
    low: float
    high: float


def ratings(names: Sequence[str], points: Mapping[tuple[str, str], float]) -> dict[str, Rating]:
    """The most likely ratings, with a mean of 0. `points[a, b]` is what a has won from b.

    Each pair is given one drawn game more, so that a bot which never lost has a finite rating.
    """
    won = [[0.0 if a == b else points.get((a, b), 0) + 0.5 for b in names] for a in names]
    strengths = [0.0] * len(names)
    # Newton's method. A step is at most 1, since a longer one can overshoot.
    for _ in range(_MOST_STEPS):
        gradient, information = _derivatives(strengths, won)
        covariance = _pseudo_inverse(information)
        step = [sum(c * g for c, g in zip(row, gradient, strict=True)) for row in covariance]
        longest = max(map(abs, step))
        if longest < _PRECISION:
            break
        scale = min(1, 1 / longest)
        strengths = [now + scale * more for now, more in zip(strengths, step, strict=True)]
    found = {}
    for index, (name, strength) in enumerate(zip(names, strengths, strict=True)):
        spread = Z * sqrt(covariance[index][index])
        found[name] = Rating(*(_ELO * (strength + side * spread) for side in (0, -1, 1)))
    return found


def _derivatives(strengths: Sequence[float], won: Matrix) -> tuple[list[float], Matrix]:
    """The gradient of the log-likelihood, and the Fisher information."""
    bots = range(len(strengths))
    gradient, information = [0.0 for _ in bots], [[0.0 for _ in bots] for _ in bots]
    for a in bots:
        for b in bots:
            chance = 1 / (1 + exp(strengths[b] - strengths[a]))
            gradient[a] += won[a][b] * (1 - chance) - won[b][a] * chance
            weight = (won[a][b] + won[b][a]) * chance * (1 - chance)
            information[a][a] += weight
            information[a][b] -= weight
    return gradient, information


def _pseudo_inverse(matrix: Matrix) -> Matrix:
    """For a matrix whose rows each add up to 0, as only differences between ratings are known."""
    size = len(matrix)
    shift = matrix[0][0] / size
    rows = [
        [cell + shift for cell in row] + [float(column == index) for column in range(size)]
        for index, row in enumerate(matrix)
    ]
    for index in range(size):  # Gauss–Jordan elimination
        pivot = [cell / rows[index][index] for cell in rows[index]]
        rows = [[a - row[index] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[index] = pivot
    return [[cell - 1 / (shift * size**2) for cell in row[size:]] for row in rows]
