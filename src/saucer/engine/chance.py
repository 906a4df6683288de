"""Seeds, dice and shuffles. Saved games depend on every detail here, so none may change.

Nothing uses `random`, whose results Python may change from one version to the next.
"""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from hashlib import shake_256
from struct import unpack
from typing import Any, TypeVar

from saucer.engine.errors import quote
from saucer.engine.values import LARGEST_IN_JSON, as_whole, bad_option, exact_str

Seed = int | str

Chooser = Callable[[Counter[Any]], Any]
"""Takes the possible outcomes, each with its weight, and returns one of them."""

T = TypeVar("T")

_LONGEST_SEED = 200


def check_seed(seed: object) -> Seed:
    """Returns the seed as a record stores it. For None, returns a new random seed."""
    if seed is None:
        return os.urandom(16).hex()
    number = as_whole(seed)
    if number is not None and abs(number) < 10 ** (_LONGEST_SEED - 1):
        # JavaScript would round a larger number. Its digits, as text, give the same shuffles.
        return number if abs(number) <= LARGEST_IN_JSON else str(number)
    if isinstance(seed, str) and len(seed) <= _LONGEST_SEED and seed.isprintable():
        return exact_str(seed)
    raise bad_option("seed", f"must be a whole number or a short text, not {quote(seed)}")


def shuffled(cards: Iterable[str], seed: Seed, occasion: str) -> list[str]:
    """Shuffles by the seed and `occasion`, which names this shuffle. Input order is ignored."""
    ordered = sorted(cards)
    count = len(ordered)
    keys = unpack(f"<{count}Q", shake_256(f"{occasion}/{seed}".encode()).digest(8 * count))
    ordered.sort(key=partial(next, iter(keys)))  # The first card has the first key, and so on.
    return ordered


class Chance:
    """A match's dice and draws. Each result depends on the seed and on how many came before."""

    __slots__ = ("_count", "chooser", "seed")

    def __init__(self, seed: Seed, chooser: Chooser | None = None) -> None:
        self.seed = seed
        self.chooser = chooser
        """If set, it decides each result in place of the seed. OpenSpiel's chance nodes use it."""
        self._count = 0

    def roll(self, sides: int = 6) -> int:
        """A number from 1 to `sides`."""
        return self._pick(range(1, sides + 1))

    def draw(self, cards: list[T]) -> T:
        """Removes a card from the list at random, and returns it."""
        card = self._pick(cards)
        cards.remove(card)
        return card

    def _pick(self, outcomes: Sequence[T]) -> T:
        if not outcomes:
            raise ValueError("There is nothing to draw or roll.")
        if self.chooser is not None:
            chosen: T = self.chooser(Counter(outcomes))
            return chosen
        self._count += 1
        digest = shake_256(f"pick.{self._count}/{self.seed}".encode()).digest(16)
        return outcomes[int.from_bytes(digest, "little") % len(outcomes)]
