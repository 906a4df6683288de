"""A view read back into a state, with a blank for each card that it does not show."""

from collections.abc import Container
from itertools import chain
from random import Random
from typing import Any

from saucer.engine.errors import quote
from saucer.engine.sampling import bad_view, seats_in, whole
from saucer.engine.types import Json, View
from saucer.engine.values import LARGEST_IN_JSON
from saucer.games.hotshots.rules import hands, orbit, outcomes
from saucer.games.hotshots.rules.cards import BLACK_HOLE, MOST_CARDS, NUMBERS, ORBIT_CARDS
from saucer.games.hotshots.rules.game import Hotshots
from saucer.games.hotshots.rules.state import THROW, Auction

_BLANK = [""]


class Position:
    """Whatever follows from the rest is worked out by the rules, so a wrong value shows up."""

    def __init__(self, start: Hotshots, view: View) -> None:
        state = self.state = start.copy()
        state.round = whole(view["round"], "round", 1, state.options.rounds or LARGEST_IN_JSON)
        state.wars = whole(view["wars"], "wars", 0, MOST_CARDS)
        state.gone = whole(view["gone"], "gone", 0, MOST_CARDS)
        state.centre = _BLANK * whole(view["center"], "center", 0, MOST_CARDS)
        self._read_seats(view["seats"])
        self._read_used(view["used"])
        self.face_up = [*filter(None, state.showing), *(card for card, _ in state.used)]
        """The cards in the centre that the view shows."""
        self.unshown = self._unshown()
        """The rest of the deck, those that are gone included."""
        self._read_turn(view)

    def draw_holders(self, random: Random) -> tuple[int, ...]:
        """Who had cards as this round began. It decides only who is told `out` at its end."""
        while True:
            perhaps = [seat for seat in self.perhaps_holders if random.getrandbits(1)]
            if len(holders := sorted([*self.state.holders, *perhaps])) > 1:
                return tuple(holders)

    def _read_seats(self, places: Any) -> None:
        state = self.state
        if not isinstance(places, list) or len(places) != len(state.seats):
            raise bad_view(f"its 'seats' must list {len(state.seats)} seats, not {quote(places)}")
        for seat, place in enumerate(places):
            state.piles[seat] = _BLANK * whole(place["pile"], "pile", 0, MOST_CARDS)
            state.won[seat] = _BLANK * whole(place["won"], "won", 0, MOST_CARDS)
            state.orbits[seat] = _cards(place["orbit"], "orbit", ORBIT_CARDS)
            if (card := place["showing"]) is not None:
                [state.showing[seat]] = _cards([card], "showing", hands.THROW_CARD)
                state.numbers[seat] = NUMBERS[card]
            if state.hand_size:
                state.hold(seat, _cards(place["hand"], "hand", hands.THROW_CARD)[: state.hand_size])

    def _read_used(self, used: Any) -> None:
        state = self.state
        for card, on in used:
            number = state.numbers[whole(on, "used", 0, state.seats[-1])]
            if number is None or card not in ORBIT_CARDS:
                raise bad_view(f"its 'used' must put orbit cards on aliens: {quote(used)}")
            state.numbers[on] = number + ORBIT_CARDS[card]
            state.used += ((card, on),)

    def _unshown(self) -> list[str]:
        state, left = self.state, self.state.options.deck.copy()
        for card in chain(self.face_up, *state.orbits, *state.hands):
            if not left.get(card):
                raise bad_view(f"it shows more of the card {card!r} than the deck has")
            left[card] -= 1
        unshown: list[str] = []
        for card, count in left.items():
            unshown += [card] * count
        face_down = len(state.centre) - len(self.face_up)
        if face_down < 0:
            raise bad_view("its 'center' counts fewer cards than show there")
        if extra := face_down + state.gone + sum(map(len, state.piles + state.won)) - len(unshown):
            size = sum(state.options.deck.values())
            raise bad_view(f"it counts {size + extra} cards, and the deck has {size}")
        return unshown

    def _read_turn(self, view: View) -> None:
        state, phase = self.state, view["phase"]
        state.to_act = seats_in(view["to_act"], "to_act", state.seats)
        state.phase, state.choices, state.winners, state.due = "throw", THROW, (), ()
        if state.hand_size:
            state.leader = whole(view["leader"], "leader", 0, state.seats[-1])
        self.perhaps_holders: list[int] = []
        """The seats without cards of which the view cannot tell whether they began the round."""
        if phase == "over":
            self._end()
            return
        if phase not in ("throw", "orbit", "auction"):
            raise bad_view(f"there is no phase {quote(phase)}")
        if not state.to_act:
            raise bad_view("it is not over, yet no seat may act")
        if phase == "throw":
            self._read_throw(view)
        else:
            self._read_window(view["window"], view["auction"] if phase == "auction" else None)
        self._find_holders()

    def _read_throw(self, view: View) -> None:
        state = self.state
        if state.hand_size:
            due = state.due = hands.in_turn(seats_in(view["due"], "due", state.seats), state.leader)
        else:
            due = state.to_act = tuple(sorted(state.to_act))
            laying = seats_in(view["face_down"], "face_down", due)
            state.face_down = tuple(sorted(laying))
        if state.used or not due:
            raise bad_view("at a throw some seat is due, and no orbit card is in use")
        for seat in due:
            if state.showing[seat] or not (state.hands[seat] if state.due else state.count(seat)):
                raise bad_view(f"seat {seat} is to throw, but has thrown or has no card")
        if state.due:
            hands.ask(state)

    def _read_window(self, window: Json, sale: Json | None) -> None:
        state, last = self.state, self.state.seats[-1]
        if BLACK_HOLE in state.showing or len(state.seats) - state.showing.count(None) < 2:
            raise bad_view("an orbit window needs two cards that show, and no Black Hole")
        state.quiet = whole(window["quiet"], "quiet", 0, last)
        state.auctioned = seats_in(window["auctioned"], "auctioned", state.seats)
        if sale is None:
            is_open = orbit.ask(state, state.to_act[0])
        else:
            seller, bid = whole(sale["seller"], "seller", 0, last), sale["bid"]
            bidder = None if sale["bidder"] is None else whole(sale["bidder"], "bidder", 0, last)
            least, most = (0, 0) if bidder is None else (1, state.count(bidder) - 1)
            rest = [seat for seat in state.seats if seat not in (seller, bidder)]
            waiting = seats_in(sale["waiting"], "waiting", rest)
            if sale["card"] not in state.orbits[seller] or state.count(seller):
                raise bad_view(f"seat {seller} cannot sell {quote(sale['card'])}")
            auction = Auction(seller, sale["card"], waiting, whole(bid, "bid", least, most), bidder)
            can_bid = any(state.count(seat) > bid + 1 for seat in waiting)
            is_open = can_bid and orbit.ask_for_bid(state, auction, [])
        if not is_open:
            raise bad_view(f"seat {state.to_act[0]} is asked, but has nothing to choose")

    def _find_holders(self) -> None:
        state = self.state
        # A seat that has run out in this round has left a trace in the centre, or in an orbit.
        traces = len(state.centre) > len(self.face_up) or state.used or state.auctioned
        leader = state.leader if state.hand_size else None
        holders = []
        for seat in state.seats:
            if state.count(seat) or state.showing[seat] or state.round == 1 or seat == leader:
                holders.append(seat)
            elif traces or state.orbits[seat]:
                self.perhaps_holders.append(seat)
        if len(holders) + len(self.perhaps_holders) < 2:
            raise bad_view("it is not over, yet fewer than two seats can have begun the round")
        state.holders = tuple(holders)

    def _end(self) -> None:
        state = self.state
        state.holders = tuple(filter(state.count, state.seats))
        if len(state.holders) > 1 and state.round != state.options.rounds:
            raise bad_view("it is over, yet two seats have cards")
        state.phase, state.to_act = "over", ()
        state.winners = tuple(outcomes.ending(state)["winners"])


def _cards(cards: Any, name: str, allowed: Container[str]) -> tuple[str, ...]:
    for card in cards:
        if card not in allowed:
            raise bad_view(f"its {name!r} cannot hold {quote(card)}")
    return tuple(cards)
