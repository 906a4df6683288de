"""The cards that were drawn unseen, and what is known about them.

A *stock* is a set of cards that were shuffled together: the deal, or a won heap. A card that is
drawn unseen from one stock may be won, and so be *carried* into another. What is then turned up
there is evidence about it. Once the carried cards have faces, each stock's contents are known, and
its other unseen cards are simply its spare ones in random order.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from saucer.engine.errors import Refusal
from saucer.engine.sampling import bad_events

DEAL = 0


class Stock(NamedTuple):
    known: Counter[str]
    """The cards that were seen to go in."""
    carried: list[int]
    """The unseen cards that went in."""
    seen: Counter[str]
    """The cards that were seen to come out."""
    drawn: list[int]
    """The unseen cards that came out, or are yet to."""


class Unseen:
    def __init__(self, deck: Mapping[str, int]) -> None:
        self.faces = [*deck]
        self.stocks = [Stock(Counter(deck), [], Counter(), [])]
        self.sources: list[int] = []
        """By unseen card: the stock that it came from."""
        self.targets: dict[int, int] = {}
        """Each carried card → the stock that it went into, the earliest stock first."""

    def draw(self, stock: int) -> int:
        """Adds an unseen card, and returns its number."""
        self.stocks[stock].drawn.append(len(self.sources))
        self.sources.append(stock)
        return len(self.sources) - 1

    def shuffle(self, heap: Sequence[str | int]) -> int:
        """Adds a stock, and returns its number."""
        carried = [card for card in heap if isinstance(card, int)]
        known = Counter(card for card in heap if not isinstance(card, int))
        self.targets.update(dict.fromkeys(carried, len(self.stocks)))
        self.stocks.append(Stock(known, carried, Counter(), []))
        return len(self.stocks) - 1

    def spare(self) -> list[dict[str, int]]:
        """By stock and face: the known cards less the seen. Carried cards must make up any lack."""
        spare = []
        for known, carried, seen, _ in self.stocks:
            counts = {face: known.get(face, 0) - seen.get(face, 0) for face in self.faces}
            lack = -sum(count for count in counts.values() if count < 0)
            if lack > len(carried) or not seen.keys() <= counts.keys():
                raise impossible()
            spare.append(counts)
        return spare

    def complete(
        self, spare: list[dict[str, int]], carried: Mapping[int, str], random: Random
    ) -> list[str]:
        """The face of every unseen card, given `spare()` and the faces of the carried ones."""
        faces = [""] * len(self.sources)
        left = [counts.copy() for counts in spare]
        for card, face in carried.items():
            faces[card] = face
            left[self.sources[card]][face] -= 1
            left[self.targets[card]][face] += 1
        for stock, counts in zip(self.stocks, left, strict=True):
            cards = [face for face, count in counts.items() if count for _ in range(count)]
            for card in stock.drawn:
                if card not in carried:
                    faces[card] = cards.pop(int(random.random() * len(cards)))
        return faces


def impossible() -> Refusal:
    return bad_events("no deal and shuffles could turn up the cards that they show")
