"""The orbit window, in which seats use or sell Plustoids and Minusaurs, and its auction.

Each function that moves the window on returns whether it is still open.
"""

from functools import lru_cache

from saucer.games.hotshots.rules.cards import ALIENS, MOST_CARDS, ORBIT_CARDS
from saucer.games.hotshots.rules.events import Event
from saucer.games.hotshots.rules.options import MOST_PLAYERS
from saucer.games.hotshots.rules.state import THROW, Auction, Choices, HotshotsState

PASS = "pass"
USE = {card: [f"use {card} on {seat}" for seat in range(MOST_PLAYERS)] for card in ORBIT_CARDS}
SELL = {card: f"sell {card}" for card in ORBIT_CARDS}
BID = tuple(f"bid {count}" for count in range(MOST_CARDS))

USES = {action: (card, seat) for card, uses in USE.items() for seat, action in enumerate(uses)}
"""Action → the card, and the seat whose alien it goes on."""


def open_window(state: HotshotsState) -> bool:
    players = len(state.seats)
    if players - state.showing.count(None) < 2:
        return False
    state.quiet = 0
    state.auctioned = ()
    return ask(state, (state.round - 1) % players)


def act(state: HotshotsState, seat: int, action: str, events: list[Event]) -> bool:
    if state.auction is not None:
        return _bid(state, state.auction, seat, action, events)
    if action == PASS:
        events.append({"type": "passed", "seat": seat})
        state.quiet += 1
        return ask(state, (seat + 1) % len(state.seats))
    if action in USES:
        return _use(state, seat, *USES[action], events)
    card = action.removeprefix("sell ")
    events.append({"type": "offered", "seat": seat, "card": card})
    state.auctioned += (seat,)
    others = state.seats[seat + 1 :] + state.seats[:seat]
    return ask_for_bid(state, Auction(seat, card, others), events)


def ask(state: HotshotsState, seat: int) -> bool:
    """Gives the turn to the first seat from this one on that can do more than pass."""
    players = len(state.seats)
    while state.quiet < players:
        if orbit := state.orbits[seat]:
            may_sell = state.showing[seat] is None and _may_sell(state, seat)
            if choices := _choices(orbit, _aliens(*state.showing), may_sell):
                state.phase, state.to_act, state.choices = "orbit", (seat,), choices
                return True
        state.quiet += 1
        seat = (seat + 1) % players
    state.phase, state.choices, state.used = "throw", THROW, ()
    return False


@lru_cache(maxsize=4096)
def _aliens(*showing: str | None) -> tuple[int, ...]:
    """The seats that show an alien."""
    return tuple(seat for seat, card in enumerate(showing) if card in ALIENS)


@lru_cache(maxsize=4096)
def _choices(orbit: tuple[str, ...], aliens: tuple[int, ...], may_sell: bool) -> Choices:
    """Empty if the seat could only pass."""
    cards = dict.fromkeys(orbit)
    actions = [USE[card][owner] for card in cards for owner in aliens]
    actions += [SELL[card] for card in cards if may_sell]
    return ((PASS, *actions),) * MOST_PLAYERS if actions else ()


def _may_sell(state: HotshotsState, seat: int) -> bool:
    if state.count(seat) or seat in state.auctioned:
        return False
    return any(_bids(state, other, 0) for other in state.seats)


def _use(state: HotshotsState, seat: int, card: str, on: int, events: list[Event]) -> bool:
    before = state.numbers[on] or 0
    number = state.numbers[on] = before + ORBIT_CARDS[card]
    _leave_orbit(state, seat, card)
    state.centre.append(card)
    state.used += ((card, on),)
    events.append(
        {"type": "used", "seat": seat, "card": card, "on": on, "before": before, "number": number}
    )
    state.quiet = 0
    return ask(state, seat)


def _leave_orbit(state: HotshotsState, seat: int, card: str) -> None:
    cards = state.orbits[seat]
    place = cards.index(card)
    state.orbits[seat] = cards[:place] + cards[place + 1 :]


def _bids(state: HotshotsState, seat: int, best: int) -> tuple[str, ...]:
    """The seat's legal bids: more than the best bid, and fewer cards than it has."""
    return BID[best + 1 : state.count(seat)]


def _bid(
    state: HotshotsState, auction: Auction, seat: int, action: str, events: list[Event]
) -> bool:
    waiting = auction.waiting[1:]
    if action == PASS:
        events.append({"type": "left", "seat": seat})
        return ask_for_bid(state, auction._replace(waiting=waiting), events)
    count = int(action.removeprefix("bid "))
    events.append({"type": "bid", "seat": seat, "count": count})
    if auction.bidder is not None:
        players = len(state.seats)
        still_in = (*waiting, auction.bidder)
        waiting = tuple(sorted(still_in, key=lambda other: (other - seat) % players))
    return ask_for_bid(state, auction._replace(waiting=waiting, bid=count, bidder=seat), events)


def ask_for_bid(state: HotshotsState, auction: Auction, events: list[Event]) -> bool:
    seller, card, waiting, price, buyer = auction
    if waiting := tuple(seat for seat in waiting if _bids(state, seat, price)):
        state.auction = auction._replace(waiting=waiting)
        state.phase, state.to_act = "auction", waiting[:1]
        state.choices = ((PASS, *_bids(state, waiting[0], price)),) * len(state.seats)
        return True

    state.auction = None
    if buyer is None:
        events.append({"type": "unsold", "seat": seller, "card": card})
    else:
        state.won[seller] += state.give_up(price, buyer, events)
        _leave_orbit(state, seller, card)
        state.orbits[buyer] += (card,)
        state.holders = tuple(sorted({*state.holders, seller}))
        state.quiet = 0
        events.append(
            {"type": "sold", "seat": seller, "buyer": buyer, "card": card, "count": price}
        )
    return ask(state, seller)
