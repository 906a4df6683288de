"""Where every card lies, and whose turn it is."""

from collections import Counter
from itertools import combinations
from typing import NamedTuple, Self

from saucer.engine.chance import Chooser, Seed, shuffled
from saucer.engine.state import State
from saucer.games.hotshots.rules.events import Event
from saucer.games.hotshots.rules.options import MOST_PLAYERS, Options

Choices = tuple[tuple[str, ...], ...]
"""By seat: its actions, if it may act. All who may act at once have the same."""

Hand = tuple[str, ...]
"""Oldest card first."""

THROW: Choices = (("throw",),) * MOST_PLAYERS

WITHOUT = {
    seats: {seat: tuple(other for other in seats if other != seat) for seat in seats}
    for size in range(1, MOST_PLAYERS + 1)
    for seats in combinations(range(MOST_PLAYERS), size)
}
"""`WITHOUT[seats][seat]` is the other seats. Every throw needs it, so it is worked out once."""


class Auction(NamedTuple):
    seller: int
    card: str
    waiting: tuple[int, ...]
    """The seats still in, except the best bidder, in the order that they will be asked."""
    bid: int = 0
    bidder: int | None = None


class HotshotsState(State):
    __slots__ = (
        "auction",
        "auctioned",
        "centre",
        "choices",
        "due",
        "face_down",
        "gone",
        "hand_size",
        "hands",
        "holders",
        "leader",
        "nothing",
        "numbers",
        "orbits",
        "piles",
        "quiet",
        "round",
        "seats",
        "showing",
        "shuffles",
        "used",
        "wars",
        "won",
    )

    options: Options

    def setup(self) -> None:
        seed, options, players = self.chance.seed, self.options, self.options.players
        self.seats = tuple(range(players))
        self.nothing = (None,) * players

        # A pile's top card is its last. The centre holds the cards that show, too.
        self.piles = [[*reversed(pile)] for pile in options.piles or _deal(seed, options)]
        self.won: list[list[str]] = [[] for _ in self.seats]
        self.orbits: list[tuple[str, ...]] = [()] * players
        self.shuffles = [0] * players
        self.centre: list[str] = []
        self.gone = 0

        self.round = 1
        self.holders = self.seats  # Who had cards as this round began, or has sold for some since.
        self.wars = 0  # In this round.
        self.phase = "throw"
        self.to_act = self.seats
        self.choices = THROW

        # This volley: what shows, who has yet to lay a war's two cards, and (card, on whom) for
        # each orbit card used.
        self.showing: list[str | None] = [*self.nothing]
        self.numbers: list[int | None] = [*self.nothing]
        self.face_down: tuple[int, ...] = ()
        self.used: tuple[tuple[str, int], ...] = ()

        # This orbit window: how many seats in a row have done nothing, and who has held an auction.
        self.quiet = 0
        self.auctioned: tuple[int, ...] = ()
        self.auction: Auction | None = None

        # Only with a hand: who throws first in this round, and who is yet to throw, in turn.
        self.hand_size = options.hand
        self.hands: tuple[Hand, ...] = ((),) * players
        self.leader = 0
        self.due: tuple[int, ...] = ()

    def legal(self, seat: int) -> tuple[str, ...]:
        return self.choices[seat]

    def count(self, seat: int) -> int:
        """How many cards the seat has. Those in orbit are not among them."""
        return len(self.piles[seat]) + len(self.won[seat]) + len(self.hands[seat])

    def hold(self, seat: int, hand: Hand) -> None:
        self.hands = (*self.hands[:seat], hand, *self.hands[seat + 1 :])

    def draw(self, seat: int, events: list[Event]) -> str:
        """Takes a pile's top card. The rules never look at a card that is still in a pile."""
        pile = self.piles[seat]
        if not pile:
            # Each seat counts its own shuffles, so it cannot matter whose throw came first.
            self.shuffles[seat] += 1
            pile += shuffled(self.won[seat], self.chance.seed, f"{seat}.{self.shuffles[seat]}")
            self.won[seat].clear()
            events.append({"type": "shuffled", "seat": seat, "count": len(pile)})
        if self.chance.chooser is not None:
            self._choose_top_card(seat, self.chance.chooser)
        return pile.pop()

    def give_up(self, most: int, seat: int, events: list[Event]) -> list[str]:
        """Takes up to `most` cards from a seat: from its hand only when it has no others."""
        cards: list[str] = []
        while len(cards) < most and (self.piles[seat] or self.won[seat]):
            cards.append(self.draw(seat, events))
        if from_hand := self.hands[seat][: most - len(cards)]:
            self.hold(seat, self.hands[seat][len(from_hand) :])
            cards += from_hand
            events.append({"type": "gave", "seat": seat, "cards": [*from_hand]})
        return cards

    def _choose_top_card(self, seat: int, choose: Chooser) -> None:
        """Lets `choose` pick the pile's top card, for OpenSpiel's chance nodes.

        Until the seat first shuffles, that may be any undrawn card of the deal.
        """
        pile = self.piles[seat]
        dealt = [self.piles[other] for other in self.seats if not self.shuffles[other]]
        pool = [pile] if self.shuffles[seat] else dealt
        card = choose(Counter(card for cards in pool for card in cards))
        source = next(cards for cards in pool if card in cards)
        place = source.index(card)
        source[place], pile[-1] = pile[-1], source[place]

    def copy(self) -> Self:
        clone = object.__new__(type(self))
        clone.game = self.game
        clone.options = self.options
        clone.seats = self.seats
        clone.nothing = self.nothing
        clone.chance = self.chance  # Only its seed and chooser are used, so it never changes.
        clone.piles = [*map(list.copy, self.piles)]
        clone.won = [*map(list.copy, self.won)]
        clone.orbits = self.orbits.copy()
        clone.shuffles = self.shuffles.copy()
        clone.centre = self.centre.copy()
        clone.gone = self.gone
        clone.round = self.round
        clone.holders = self.holders
        clone.wars = self.wars
        clone.phase = self.phase
        clone.to_act = self.to_act
        clone.choices = self.choices
        clone.winners = self.winners
        clone.showing = self.showing.copy()
        clone.numbers = self.numbers.copy()
        clone.face_down = self.face_down
        clone.used = self.used
        clone.quiet = self.quiet
        clone.auctioned = self.auctioned
        clone.auction = self.auction
        clone.hand_size = self.hand_size
        clone.hands = self.hands
        clone.leader = self.leader
        clone.due = self.due
        return clone


def _deal(seed: Seed, options: Options) -> list[list[str]]:
    """All the cards, one at a time from seat 0. Each pile is listed from its top."""
    cards: list[str] = []
    for card, count in options.deck.items():
        cards += [card] * count
    cards = shuffled(cards, seed, "deal")
    return [cards[seat :: options.players] for seat in range(options.players)]
