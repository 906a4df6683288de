"""Intervals and quantiles. Every interval is at 95%."""

from collections.abc import Mapping
from itertools import accumulate
from math import sqrt
from statistics import NormalDist

CONFIDENCE = 0.95
Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


def share_interval(count: float, total: int) -> tuple[float, float]:
    """Wilson's interval, which holds for few games and for shares near 0 or 1."""
    middle = (count + Z**2 / 2) / (total + Z**2)
    spread = Z * sqrt(count * (total - count) / max(total, 1) + Z**2 / 4) / (total + Z**2)
    return (middle - spread if count else 0.0), (middle + spread if count < total else 1.0)


def mean(counts: Mapping[int, int]) -> float:
    """`counts` maps each value to how often it came."""
    return sum(value * count for value, count in counts.items()) / sum(counts.values())


def mean_interval(counts: Mapping[int, int]) -> tuple[float, float] | None:
    """By the normal approximation. It is None for fewer than two values."""
    total, first, second = (
        sum(value**power * count for value, count in counts.items()) for power in range(3)
    )
    if total < 2:
        return None
    spread = Z * sqrt((total * second - first**2) / (total**2 * (total - 1)))
    return first / total - spread, first / total + spread


def quantile(weights: Mapping[int, float], share: float) -> int:
    """The least value with this share of the weight at or below it."""
    values = sorted(weights)
    below = list(accumulate(weights[value] for value in values))
    return next(v for v, weight in zip(values, below, strict=True) if weight >= share * below[-1])
