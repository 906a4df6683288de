"""Follows every card through a match's events, as a perfect card counter would."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from saucer.engine.errors import Refusal, quote
from saucer.engine.sampling import MALFORMED, bad_events, describe_malformed
from saucer.engine.types import Event
from saucer.games.hotshots.rules.cards import MOST_CARDS
from saucer.games.hotshots.rules.state import HotshotsState
from saucer.games.hotshots.sampling.unseen import DEAL, Unseen

Card = str | int
"""A card's name, or else its number among the `Unseen`."""


class CardTracker:
    """Where each card lies after the events. It refuses those that do not lead to `position`."""

    def __init__(self, position: HotshotsState, events: list[Event]) -> None:
        seats = position.seats
        self.unseen = Unseen(position.options.deck)
        self.won: list[list[Card]] = [[] for _ in seats]
        self.centre: list[Card] = []
        self.holders = {*seats}
        self.drawn: list[Card] = []
        """Every card that left a pile, in order."""
        self._position = position
        self._stocks = [DEAL for _ in seats]
        self._showing: list[str | None] = [None for _ in seats]
        self._from_hand: list[list[str]] = [[] for _ in seats]
        self._gone, self._rounds_ended = 0, 0
        # By seat: the cards in its hand and orbit now, less those that the events put there.
        self._first_held = [Counter(position.hands[s] + position.orbits[s]) for s in seats]
        try:
            self._left = self._dealt(events)
            for event in events:
                self._follow(event)
            self._check_end()
        except Refusal:
            raise
        except MALFORMED as error:
            raise bad_events(describe_malformed(error)) from error
        self.piles: list[list[Card]] = [
            [self.unseen.draw(self._stocks[seat]) for _ in position.piles[seat]] for seat in seats
        ]
        # The first filling of the hands has no events, but what it drew was seen.
        for held in self._first_held:
            self.unseen.stocks[DEAL].seen.update(+held)

    def _dealt(self, events: list[Event]) -> list[int]:
        """How many cards each pile began with. Stacked piles are secret, so this counts back."""
        sizes = [*map(len, self._position.piles)]
        for event in events:
            if event["type"] == "shuffled":
                sizes[event["seat"]] -= event["count"]
            elif event["type"] == "gave":
                sizes[event["seat"]] -= len(event["cards"])
            elif self._turns_up(event):
                sizes[event["seat"]] += 1
            else:
                for seat, count in _given_up(event):
                    sizes[seat] += count
        if min(sizes) < 0:
            raise bad_events("they shuffle more cards than were drawn")
        return sizes

    def _turns_up(self, event: Event) -> bool:
        """Whether the event shows a card as it leaves a pile."""
        kind = event["type"]
        return kind in ("drew", "orbited") or (kind == "threw" and not self._position.hand_size)

    def _follow(self, event: Event) -> None:
        unseen = [card for seat, count in _given_up(event) for card in self._give_up(seat, count)]
        if self._turns_up(event):
            self._turn_up(event["seat"], event["card"])
        match event["type"]:
            case "threw":
                self.centre.append(event["card"])
                self._showing[event["seat"]] = event["card"]
                self._first_held[event["seat"]][event["card"]] += bool(self._position.hand_size)
            case "drew" | "orbited":
                self._first_held[event["seat"]][event["card"]] -= 1
            case "gave":
                self._from_hand[event["seat"]] = [*event["cards"]]
                self._first_held[event["seat"]].update(event["cards"])
            case "used":
                self.centre.append(event["card"])
                self._first_held[event["seat"]][event["card"]] += 1
            case "laid":
                self.centre += unseen
            case "swallowed":
                self._gone += len(unseen)
                self._showing[event["seat"]] = None
            case "sold":
                self.won[event["seat"]] += unseen
                self._first_held[event["seat"]][event["card"]] += 1
                self._first_held[event["buyer"]][event["card"]] -= 1
                self.holders.add(event["seat"])
            case "showdown":
                self._showing = [None for _ in self._showing]
            case "took":
                self.won[event["seat"]] += self.centre
                self.centre = []
                self._rounds_ended += 1
            case "stayed":
                self._rounds_ended += 1
            case "out":
                self.holders.discard(event["seat"])

    def _turn_up(self, seat: int, card: str) -> None:
        self.unseen.stocks[self._next_stock(seat)].seen[card] += 1
        self.drawn.append(card)

    def _give_up(self, seat: int, count: int) -> list[Card]:
        from_hand, self._from_hand[seat] = self._from_hand[seat], []
        cards = [self.unseen.draw(self._next_stock(seat)) for _ in range(count - len(from_hand))]
        self.drawn += cards
        return [*cards, *from_hand]

    def _next_stock(self, seat: int) -> int:
        """Counts a card off the seat's pile, and returns the stock that it comes from."""
        if not self._left[seat]:
            if not self.won[seat]:
                raise bad_events(f"seat {seat} draws a card when it has none")
            self._stocks[seat] = self.unseen.shuffle(self.won[seat])
            self._left[seat], self.won[seat] = len(self.won[seat]), []
        self._left[seat] -= 1
        return self._stocks[seat]

    def _check_end(self) -> None:
        position = self._position
        is_over = not position.to_act
        # The first filling can end the game, with no events.
        ended = self._rounds_ended or int(is_over and bool(position.hand_size))
        for name, found, shown in (
            ("round", ended + (not is_over), position.round),
            ("pile", self._left, [*map(len, position.piles)]),
            ("won", [*map(len, self.won)], [*map(len, position.won)]),
            ("center", len(self.centre), len(position.centre)),
            ("gone", self._gone, position.gone),
            ("showing", self._showing, position.showing),
        ):
            if found != shown:
                raise bad_events(f"they give {name!r} as {quote(found)}, and it has {shown}")
        counts = [*chain.from_iterable(held.values() for held in self._first_held)]
        if any(count < 0 or (count and not position.hand_size) for count in counts):
            raise bad_events("they leave other cards in the hands or orbits than it shows")
        if not is_over and not self.holders.issuperset(position.holders):
            raise bad_events("they put a seat out that is still playing")


def _given_up(event: Event) -> Iterator[tuple[int, int]]:
    """Each seat that gives up cards face down in this event, and how many."""
    match event["type"]:
        case "laid":
            counts = {event["seat"]: event["count"]}
        case "sold":
            counts = {event["buyer"]: event["count"]}
        case "swallowed":
            counts = dict(enumerate(event["lost"]))
        case _:
            return
    for seat, count in counts.items():
        if not 0 <= count <= MOST_CARDS:
            raise bad_events(f"a seat cannot give up {quote(count)} cards")
        yield seat, count
