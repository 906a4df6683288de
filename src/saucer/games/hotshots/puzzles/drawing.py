"""Draws the cards that a sketch leaves open, so that they make a puzzle."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from random import Random
from typing import NamedTuple

from saucer.games.hotshots.puzzles.sketches import Sketch, Slot
from saucer.games.hotshots.puzzles.solving import (
    actions,
    answers,
    highest,
    secures,
    stays_in,
    without_orbits,
)
from saucer.games.hotshots.rules.cards import ALIENS, ORBIT_CARDS
from saucer.games.hotshots.rules.hands import THROW_CARD
from saucer.games.hotshots.rules.options import POWERS
from saucer.games.hotshots.rules.orbit import PASS
from saucer.games.hotshots.sure_winners import Goal, Volley, replaced, wins

_HIGHEST_SUM = 20

_CLOSENESS = 3
"""In a close puzzle, how far a card may lie from the one that wins or loses most narrowly."""


class Drawn(NamedTuple):
    volley: Volley
    answers: list[str]


def draw(sketch: Sketch, rng: Random, outright: bool = False) -> Drawn | None:
    """One try. With `outright`, each wrong choice can be beaten, and not only tied or made sick."""
    orbits = tuple(tuple(rng.choice(slot.cards) for slot in seat.orbit) for seat in sketch.seats)
    deck = _Deck(rng, [ORBIT_CARDS[card] for orbit in orbits for card in orbit])
    own = sketch.seats[sketch.solver]
    showing = tuple(deck.take(seat.shows) if seat.shows else None for seat in sketch.seats)
    hands = tuple(() if seat is own else tuple(map(deck.take, seat.hand)) for seat in sketch.seats)
    due = tuple(seat for seat, card in enumerate(showing) if card is None)
    volley = Volley(showing, due, hands, orbits, 0, POWERS.default)

    # Whether a card wins does not depend on the rest of its hand.
    reaches: Callable[[str, Goal], bool] = cache(lambda action, goal: secures(volley, action, goal))
    missed_by_wrong = stays_in if outright else wins

    def suits(card: str, starred: bool) -> bool:
        action = THROW_CARD[card]
        return reaches(action, wins) if starred else not reaches(action, missed_by_wrong)

    stars = sum(slot.starred for slot in own.hand)
    hand = _starred_hand(sketch, deck, suits) if stars else [*map(deck.take, own.hand)]
    if len(hand) < len(own.hand):
        return None
    losers = [THROW_CARD[card] for card in hand[stars:] if stars]
    rng.shuffle(hand)
    drawn = volley._replace(hands=replaced(hands, sketch.solver, tuple(hand)))

    right = [action for action in actions(drawn) if action not in losers and reaches(action, wins)]
    wrong = [action for action in actions(drawn) if action not in right]
    is_puzzle = (
        right
        and wrong
        and not (sketch.not_highest and highest(drawn) not in wrong)
        and not any(reaches(action, missed_by_wrong) for action in wrong)
        and not (sketch.needs_orbit and _orbits_are_idle(drawn, right))
    )
    return Drawn(drawn, right) if is_puzzle else None


def _orbits_are_idle(volley: Volley, right: list[str]) -> bool:
    return answers(without_orbits(volley)) == right if volley.due else PASS in right


class _Deck:
    """Prefers aliens that are not on the table yet, and whose sums stay from 0 to 20."""

    def __init__(self, rng: Random, changes: Sequence[int]) -> None:
        self._rng = rng
        self._taken: list[str] = []
        down, up = sum(c for c in changes if c < 0), sum(c for c in changes if c > 0)
        self._numbers = range(-down, _HIGHEST_SUM - up + 1)

    def take(self, slot: Slot) -> str:
        cards = self._suitable(slot)
        self._taken.append(self._rng.choice([c for c in cards if c not in self._taken] or cards))
        return self._taken[-1]

    def shuffled(self, slot: Slot, close: bool) -> list[str]:
        """If `close`, low cards tend to come first for a winner, and high ones for a loser."""
        lean = (1 if slot.starred else -1) / _CLOSENESS if close else 0
        cards = self._suitable(slot)
        return sorted(cards, key=lambda card: self._rng.random() + lean * ALIENS.get(card, 0))

    def _suitable(self, slot: Slot) -> Sequence[str]:
        within = [c for c in slot.cards if c not in ALIENS or ALIENS[c] in self._numbers]
        return within or slot.cards


def _starred_hand(sketch: Sketch, deck: _Deck, suits: Callable[[str, bool], bool]) -> list[str]:
    """A different card for each slot, the starred ones first. It stops short if none suits."""
    hand: list[str] = []
    for slot in sorted(sketch.seats[sketch.solver].hand, key=lambda slot: not slot.starred):
        cards = [card for card in deck.shuffled(slot, sketch.close) if card not in hand]
        if hand and not slot.starred:
            wants_higher = sketch.not_highest and len(hand) == 1
            cards.sort(key=partial(_turn_of_loser, hand[0], wants_higher))
        card = next((card for card in cards if suits(card, slot.starred)), None)
        if card is None:
            break
        hand.append(card)
    return hand


def _turn_of_loser(winner: str, wants_higher: bool, card: str) -> int:
    """When to try this card as one that loses. It takes long to find that a card wins."""
    lead = ALIENS[card] - ALIENS[winner] if card in ALIENS and winner in ALIENS else 0
    if lead > 0 and lead % 2 == 0:
        return 2  # No Eater can tell it from the winner, so it all but always wins too.
    return 1 if wants_higher and lead <= 0 else 0
