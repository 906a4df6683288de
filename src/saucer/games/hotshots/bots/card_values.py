"""What each card of a deck is worth to its holder, with an average alien as 1."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from saucer.games.hotshots.rules.cards import ALIENS, BLACK_HOLE, EATERS, ORBIT_CARDS
from saucer.games.hotshots.rules.showdown import judge


class Weights(NamedTuple):
    """The constants of the hard bot's estimate, as fitted by scripts/fit_hotshots.py."""

    edge: float = 5.68
    """Added to the value of a card that beats all others, and taken off one that loses to all."""
    stacked: float = 21.77
    stacked_reach: float = 39.93
    """An orbit card in a pile or won heap is worth `stacked + stacked_reach * reach`."""
    orbiting: float = 26.4
    orbiting_reach: float = 63.39
    """The same for a card in orbit, which is ready to use."""
    shortage: float = 2.03
    """A seat with only this many cards to throw has its strength halved."""
    sharpness: float = 1.79
    """A seat's chance of winning is proportional to its strength raised to this power."""


class CardValues:
    def __init__(self, deck: Mapping[str, int], weights: Weights) -> None:
        self.weights = weights
        self._faces = {
            card: count
            for card, count in deck.items()
            if card not in ORBIT_CARDS and card != BLACK_HOLE
        }
        self._edges: dict[str, float] = {}
        reaches = _reaches(self._faces)
        self.reach = {card: reaches[abs(by)] for card, by in ORBIT_CARDS.items()}
        """The share of two-card showdowns whose result this orbit card alone would change."""
        self.orbiting = {
            card: weights.orbiting + weights.orbiting_reach * reach
            for card, reach in self.reach.items()
        }
        self._size = sum(deck.values())
        self._whole = self._size + sum(
            count * (self.stacked(card) - 1) for card, count in deck.items() if card in ORBIT_CARDS
        )

    def edge(self, card: str) -> float:
        """How much more often it wins than loses against one card of the deck, from −1 to 1."""
        if card not in self._edges:
            lead = sum(count * _duel(card, other) for other, count in self._faces.items())
            self._edges[card] = lead / sum(self._faces.values()) if card in self._faces else 0.0
        return self._edges[card]

    def stacked(self, card: str) -> float:
        """The card's value while it is in a pile or a won heap."""
        if card in ORBIT_CARDS:
            return self.weights.stacked + self.weights.stacked_reach * self.reach[card]
        return 1 + self.weights.edge * self.edge(card)

    def unseen(self, seen: list[str]) -> float:
        """The average value of all other cards. It uses the fact that a deck's edges sum to 0."""
        return (self._whole - sum(map(self.stacked, seen))) / max(1, self._size - len(seen))


@lru_cache(maxsize=16)
def values_for(deck: tuple[tuple[str, int], ...], weights: Weights) -> CardValues:
    return CardValues(dict(deck), weights)


def _duel(card: str, other: str) -> int:
    if card in ALIENS and other in ALIENS:  # Most of a large deck, so it is worth a short cut.
        return (ALIENS[card] > ALIENS[other]) - (ALIENS[card] < ALIENS[other])
    verdict = judge((card, other), (ALIENS.get(card), ALIENS.get(other)), "printed")
    return (1, -1)[verdict.seats[0]] if verdict.result == "win" else 0


def _reaches(faces: Mapping[str, int]) -> dict[int, float]:
    """The size of an orbit card → its reach. Making or breaking a tie counts half."""
    size = sum(faces.values())
    share = {ALIENS[card]: count / size for card, count in faces.items() if card in ALIENS}
    eaters = sum(faces.get(card, 0) for card in EATERS) / max(1, size)
    sizes = sorted({abs(by) for by in ORBIT_CARDS.values()})
    behind = [
        sum(part * share.get(number + gap, 0) for number, part in share.items())
        for gap in range(sizes[-1] + 1)
    ]
    # An odd card saves an alien from its Eater, or feeds it to one.
    parity = eaters * sum(share.values())
    return {
        by: sum(behind[1:by]) + (behind[0] + behind[by]) / 2 + parity * (by % 2) for by in sizes
    }
