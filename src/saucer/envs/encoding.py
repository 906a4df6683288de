"""A game in numbers, as both environments need it: actions, observations and rewards."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from math import prod
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from saucer.engine.errors import IllegalAction, quote
from saucer.engine.options import as_whole
from saucer.engine.state import View

Kept = TypeVar("Kept")
"""The class in which the game keeps its state."""

Values: TypeAlias = "memoryview[Any]"
"""An observation while it is filled in."""


class Field(NamedTuple):
    """A named part of the observation, with its bounds."""

    shape: tuple[int, ...] = (1,)
    high: int = 1
    low: int = 0


class Encoding(ABC, Generic[Kept]):
    def __init__(self, actions: Iterable[str], fields: Mapping[str, Field]) -> None:
        self.actions = tuple(actions)
        self.numbers = {action: number for number, action in enumerate(self.actions)}
        self.fields = fields
        self.slices: dict[str, slice] = {}
        self.size = 0
        for name, field in fields.items():
            self.slices[name] = slice(self.size, self.size + prod(field.shape))
            self.size += prod(field.shape)
        self._at = {name: part.start for name, part in self.slices.items()}
        self._blank = np.zeros(self.size, np.float32)

    def action(self, number: object) -> str:
        place = number if type(number) is int else as_whole(number)
        if place is None and isinstance(number, np.ndarray) and number.shape == ():
            place = as_whole(number.item())
        if place is None or not 0 <= place < len(self.actions):
            most = len(self.actions) - 1
            message = f"An action is a whole number from 0 to {most}, not {quote(number)}."
            raise IllegalAction("not-legal", message)
        return self.actions[place]

    def mask(self, legal: Iterable[str]) -> NDArray[np.int8]:
        mask, numbers = bytearray(len(self.actions)), self.numbers
        for action in legal:
            mask[numbers[action]] = 1
        return np.frombuffer(mask, np.int8)

    def observe(self, state: Kept, seat: int) -> NDArray[np.float32]:
        values = self._blank.copy()
        # Setting one item is quicker through the buffer than through NumPy.
        self._fill(values.data, state, seat)
        return values

    def bounds(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        low, high = np.zeros((2, self.size), np.float32)
        for name, field in self.fields.items():
            low[self.slices[name]], high[self.slices[name]] = field.low, field.high
        return low, high

    @abstractmethod
    def _fill(self, values: Values, state: Kept, seat: int) -> None:
        """Writes what the seat's view holds, and nothing else, into an observation of zeros."""

    @abstractmethod
    def picture(self, view: View) -> str:
        """The view as a few lines of text."""


def rewards(winners: Sequence[int], players: int) -> list[float]:
    """By seat, summing to zero: a sole winner gets 1, the losers pay alike, and a draw gives 0."""
    if not winners:
        return [0.0] * players
    share = (players / len(winners) - 1) / (players - 1)
    return [share if seat in winners else -1 / (players - 1) for seat in range(players)]
