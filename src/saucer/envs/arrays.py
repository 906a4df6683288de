"""A game's encoding as the NumPy arrays and rewards that the environments hand out."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from saucer.engine.encoding import Encoding
from saucer.engine.errors import IllegalAction, Refusal, quote
from saucer.engine.state import State
from saucer.engine.values import as_whole

_MOST_MASKS_CACHED = 4096


class _ActionNumbers(dict[str, int]):
    """Action → its number."""

    def __missing__(self, action: str) -> int:
        message = f"The action {quote(action)} is legal, but is not among the game's `actions`."
        raise Refusal("missing-part", message)


class Arrays:
    def __init__(self, encoding: Encoding) -> None:
        self.actions = encoding.actions
        self.numbers = _ActionNumbers(
            (action, number) for number, action in enumerate(self.actions)
        )
        self._encoding = encoding
        self._blank = np.zeros(encoding.size, np.float32)
        self._masks: dict[Any, NDArray[np.int8]] = {}

    def action(self, number: object) -> str:
        index = number if type(number) is int else as_whole(number)
        if index is None and isinstance(number, np.ndarray) and number.shape == ():
            index = as_whole(number.item())
        if index is None or not 0 <= index < len(self.actions):
            most = len(self.actions) - 1
            message = f"An action is a whole number from 0 to {most}, not {quote(number)}."
            raise IllegalAction("not-legal", message)
        return self.actions[index]

    def mask(self, legal: Collection[str]) -> NDArray[np.int8]:
        """Masks for tuples are cached: a game that keeps its actions as tuples reuses them."""
        if type(legal) is not tuple:
            return self._make_mask(legal)
        if (mask := self._masks.get(legal)) is None:
            if len(self._masks) == _MOST_MASKS_CACHED:
                self._masks.clear()
            mask = self._masks[legal] = self._make_mask(legal)
        return mask.copy()

    def observe(self, state: State, seat: int) -> NDArray[np.float32]:
        values = self._blank.copy()
        # Setting one item is quicker through the buffer than through NumPy.
        self._encoding.fill(values.data, state, seat)
        return values

    def bounds(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        low, high = np.zeros((2, self._encoding.size), np.float32)
        for name, field in self._encoding.fields.items():
            part = self._encoding.slices[name]
            low[part], high[part] = field.low, field.high
        return low, high

    def _make_mask(self, legal: Collection[str]) -> NDArray[np.int8]:
        mask, numbers = bytearray(len(self.actions)), self.numbers
        for action in legal:
            mask[numbers[action]] = 1
        return np.frombuffer(mask, np.int8)


def rewards(winners: Sequence[int], players: int) -> list[float]:
    """By seat, summing to zero: a sole winner gets 1, losers pay equally, and a draw gives 0."""
    if not winners:
        return [0.0] * players
    share = (players / len(winners) - 1) / (players - 1)
    return [share if seat in winners else -1 / (players - 1) for seat in range(players)]
