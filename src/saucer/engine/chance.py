"""Seeds and the shuffle. Saved games depend on every detail here, so none may change."""

import os
from collections.abc import Iterable
from hashlib import shake_256
from struct import unpack

from saucer.engine.errors import quote
from saucer.engine.options import as_whole, bad_option, plain

Seed = int | str

_EXACT_IN_JSON = 2**53
_LONGEST = 200


def settle_seed(seed: object) -> Seed:
    """The seed as a record holds it; an unguessable one for None."""
    if seed is None:
        return os.urandom(16).hex()
    number = as_whole(seed)
    if number is not None and abs(number) < 10 ** (_LONGEST - 1):
        # JavaScript would round a larger number. Its digits, as text, shuffle alike.
        return number if abs(number) < _EXACT_IN_JSON else str(number)
    if isinstance(seed, str) and len(seed) <= _LONGEST and seed.isprintable():
        return plain(seed)
    raise bad_option("seed", f"must be a whole number or a short text, not {quote(seed)}")


def shuffled(cards: Iterable[str], seed: Seed, occasion: str) -> list[str]:
    """The cards in an order that depends only on which they are, the seed and the occasion.

    There is no generator to copy, and nothing rests on `random`, which Python may change.
    """
    ordered = sorted(cards)
    count = len(ordered)
    keys = [*unpack(f"<{count}Q", shake_256(f"{occasion}/{seed}".encode()).digest(8 * count))]
    return [*map(ordered.__getitem__, sorted(range(count), key=keys.__getitem__))]
