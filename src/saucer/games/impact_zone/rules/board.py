"""Where the zones lie, and which of them touch. Only the scanner gives the board a shape."""

from collections.abc import Mapping
from functools import cache
from math import isqrt


def columns(zones: int) -> int:
    """The length of a row: the square root, rounded up. The last row may be short."""
    return isqrt(zones - 1) + 1


@cache
def touching(zones: int) -> Mapping[int, tuple[int, ...]]:
    """Zone → the zones that touch it, side by side or corner to corner, in ascending order."""
    width = columns(zones)

    def around(zone: int) -> tuple[int, ...]:
        row, column = divmod(zone - 1, width)
        block = (
            near_row * width + near_column + 1
            for near_row in range(max(row - 1, 0), row + 2)
            for near_column in range(max(column - 1, 0), min(column + 2, width))
        )
        return tuple(near for near in block if near != zone and near <= zones)

    return {zone: around(zone) for zone in range(1, zones + 1)}
